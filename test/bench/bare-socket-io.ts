// The least that a relay on socket.io can do: stamp each message with its sender, and forward it.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const clients = [];
const server = createServer().listen(0, '127.0.0.1', () => process.send(server.address().port));
new Server(server, { transports: ['websocket'] }).on('connection', (socket) => {
  const from = clients.push(socket);
  socket.on('send', (to, message) => clients[to - 1].emit('got', from, message));
});

// The baseline: a ws server that stamps each message with its sender and forwards it in a frame.
import { WebSocketServer } from 'ws';

const clients = [];
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  process.send(server.address().port),
);
server.on('connection', (socket) => {
  const from = clients.push(socket);
  socket.on('message', (data) => {
    const { to, message } = JSON.parse(data);
    clients[to - 1].send(JSON.stringify({ from, message }));
  });
});

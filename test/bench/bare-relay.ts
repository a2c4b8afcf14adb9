// The baselines: a ws server that stamps each message with its sender and forwards it, either in a
// frame of its own or, given `batching`, in one frame for each receiver and tick, as the hub does.
import { WebSocketServer } from 'ws';

const isBatching = process.argv[2] === 'batching';
const clients = [];
const due = new Map();

function flush() {
  for (const [to, batch] of due) clients[to - 1].send(JSON.stringify(batch));
  due.clear();
}

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  process.send(server.address().port),
);
server.on('connection', (socket) => {
  const from = clients.push(socket);
  socket.on('message', (data) => {
    if (isBatching && due.size === 0) setImmediate(flush);
    for (const { to, message } of JSON.parse(data)) {
      if (!due.has(to)) due.set(to, []);
      due.get(to).push({ from, message });
    }
    if (!isBatching) flush();
  });
});

// One failover of the `democracy` package. It cannot be stopped, so each trial is its own process.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import Democracy from 'democracy';
import { sleep, timed, until } from './tools.ts';

const [size, phaseMs] = process.argv.slice(2).map(Number);

const reserved = Array.from({ length: size }, () => createSocket('udp4').bind(0, '127.0.0.1'));
await Promise.all(reserved.map((socket) => once(socket, 'listening')));
const addresses = reserved.map((socket) => `127.0.0.1:${socket.address().port}`);
await Promise.all(reserved.map((socket) => once(socket.close(), 'close')));

const nodes = addresses.map(
  (source, index) =>
    new Democracy({
      source,
      peers: [...addresses],
      id: `n${index + 1}`,
      weight: index + 1,
      interval: 100,
      timeout: 1000,
    }),
);
const areLedBy = (id) => nodes.every((node) => node.leader()?.id === id);
await until(() => areLedBy(`n${size}`));

let received = 0;
for (const { socket } of nodes) socket.on('message', () => received++);
const idleMs = await timed(() => sleep(500));
const idlePerSecond = (1000 * received) / idleMs;

const leader = nodes.pop();
const send = leader.send.bind(leader);
await new Promise((resolve) => {
  leader.send = (...args) => resolve(send(...args));
});
await sleep(phaseMs);
leader.send = () => leader;
leader.processEvent = () => leader;
const ms = await timed(() => until(() => areLedBy(`n${size - 1}`), 1));
console.log(JSON.stringify({ ms, idlePerSecond }));
process.exit();

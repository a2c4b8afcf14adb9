// Stand-ins for what lies between a phone and the hub. JavaScript, since the stand-in tunnel runs it bare.
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { connect, createServer as createTcpServer } from 'node:net';

async function listening(server, close) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return { port, url: `http://127.0.0.1:${port}/`, close };
}

/** A stretch of network, with real lag each way, that can fail. */
export async function slowLink(toPort, lagMs = 0, bytesPerMs = Infinity) {
  const ends = new Set();
  let isDown = false;
  let hold = null;
  const server = createTcpServer((near) => {
    if (isDown) return near.destroy();
    const far = connect(toPort, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      ends.add(from.setNoDelay());
      const queue = [];
      let freeAt = 0;
      from.on('data', (data) => {
        const at = hold ? data.indexOf(hold.text) : -1;
        if (at >= 0) {
          from.pause().unshift(data.subarray(at));
          hold.released.then(() => from.resume());
          hold = null;
          data = data.subarray(0, at);
        }
        queue.push(data);
        freeAt = Math.max(freeAt, performance.now()) + data.length / bytesPerMs;
        const wait = bytesPerMs === Infinity ? 0 : freeAt - performance.now();
        setTimeout(() => to.write(queue.shift()), lagMs + wait);
      });
      from.on('close', () => setTimeout(() => to.destroy(), lagMs)).on('error', () => {});
    }
  });
  const setDown = (down) => {
    isDown = down;
    if (down) for (const end of ends) end.destroy();
  };
  /** Holds up a connection from where it next carries this text. Gives the function that releases it. */
  const holdFrom = (text) => {
    const releasing = new AbortController();
    hold = { text, released: once(releasing.signal, 'abort') };
    return () => releasing.abort();
  };
  const close = () => {
    setDown(true);
    server.close();
  };
  return { ...(await listening(server, close)), setDown, holdFrom };
}

/** An HTTP proxy that adds `headers`. `webSocket` may be changed to 'refused' or 'ignored' at any time. */
export async function httpProxy(toPort, { headers = {}, webSocket = 'passed' } = {}) {
  const ends = new Set();
  const send = ({ method, url: path, headers: own }) =>
    forward({ host: '127.0.0.1', port: toPort, method, path, headers: { ...own, ...headers } });
  const server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
    const onward = request.pipe(send(request));
    onward.on('response', (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    onward.on('error', () => response.destroy());
    response.on('close', () => response.writableEnded || onward.destroy());
  });
  server.on('connection', (end) => ends.add(end.on('error', () => {})));
  server.on('upgrade', (request, near) => {
    if (proxy.webSocket === 'refused') near.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    if (proxy.webSocket !== 'passed') return;
    const far = connect(toPort, '127.0.0.1').setNoDelay();
    const lines = Object.entries({ ...request.headers, ...headers }).map((pair) => pair.join(': '));
    far.write([`GET ${request.url} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
    near.pipe(far).pipe(near);
    far.on('error', () => near.destroy());
    near.on('close', () => far.destroy());
  });
  const close = () => {
    for (const end of ends) end.destroy();
    server.close();
  };
  const proxy = { ...(await listening(server, close)), webSocket };
  return proxy;
}

// Playwright makes every tab that it touches visible and unthrottled, so this speaks CDP itself.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import WebSocket from 'ws';
import { FLAGS, findChromium } from './chromium.ts';

/** Gives the longest gap between ticks of a 100 ms timer on the page's main thread. */
export const WATCH_TIMER = `(() => {
  let last = performance.now();
  globalThis.longestGap = 0;
  setInterval(() => {
    longestGap = Math.max(longestGap, performance.now() - last);
    last = performance.now();
  }, 100);
})()`;

export async function hiddenTabs() {
  const profile = mkdtempSync(join(tmpdir(), 'hidden-tabs-'));
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const flags = [
    '--headless',
    '--remote-debugging-port=0',
    `--user-data-dir=${profile}`,
    ...FLAGS,
    ...asRoot,
  ];
  const child = spawn(findChromium(), [...flags, 'about:blank'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  const endpoint = await new Promise((resolve, reject) => {
    exited.then(() => reject(new Error('Chromium did not start.')));
    createInterface(child.stderr).on(
      'line',
      (line) => line.includes('ws://') && resolve(/ws:\S+/.exec(line)[0]),
    );
  });
  const socket = new WebSocket(endpoint);
  await once(socket, 'open');

  const waiting = new Map();
  socket.on('message', (data) => {
    const answer = JSON.parse(data);
    waiting.get(answer.id)?.(answer);
  });
  const call = async (method, params = {}, sessionId?) => {
    const id = waiting.size + 1;
    socket.send(JSON.stringify({ id, method, params, sessionId }));
    const { result, error } = await new Promise((resolve) => waiting.set(id, resolve));
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  };

  return {
    async open(url) {
      const { targetId } = await call('Target.createTarget', { url, background: true });
      const { sessionId } = await call('Target.attachToTarget', { targetId, flatten: true });
      return {
        evaluate: async (expression) =>
          (await call('Runtime.evaluate', { expression, returnByValue: true }, sessionId)).result
            .value,
        setState: (state) => call('Page.setWebLifecycleState', { state }, sessionId),
        close: () => call('Target.closeTarget', { targetId }),
      };
    },
    async close() {
      socket.send(JSON.stringify({ id: 0, method: 'Browser.close' }));
      await exited;
      rmSync(profile, { recursive: true, maxRetries: 10 });
    },
  };
}

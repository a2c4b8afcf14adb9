// The main job in real WebKit, driven over the WebDriver protocol. It needs Debian's
// webkit2gtk-driver, xvfb, xauth and dbus-x11, so it runs only when named.
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { freePort } from '../support/programs.ts';
import { figure, until, untilOneGroup } from './tools.ts';

async function openWebKit() {
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1920x1080x24', 'dbus-run-session', 'WebKitWebDriver', `--port=${port}`],
    {
      env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
      stdio: 'ignore',
      detached: true,
    },
  );
  const call = async (path, body?, method = body ? 'POST' : 'GET') => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  // Its display and its browser are in the same process group.
  const close = () => process.kill(-driver.pid);
  try {
    await until(() => call('/status').catch(() => false), 200, 20_000);
    const { sessionId, capabilities } = await call('/session', { capabilities: {} });
    const ask = (path, body?, method?) => call(`/session/${sessionId}${path}`, body, method);
    return { ask, close, version: capabilities.browserVersion };
  } catch (error) {
    close();
    throw error;
  }
}

export async function webkit(hub) {
  const { ask, close, version } = await openWebKit();
  const run = (script) => ask('/execute/sync', { script: `return ${script}`, args: [] });
  const turnTo = (handle) => ask('/window', { handle });
  const untilCrowned = (id) =>
    until(
      async () =>
        (await run(
          "[...document.querySelectorAll('.process:not(.dead) .crown')].map((crown) => crown.parentNode.dataset.id).join()",
        )) === `${id}`,
      200,
    );
  try {
    console.log(`  WebKitGTK ${version}`);
    const projector = await ask('/window');
    await ask('/window/rect', { width: 1600, height: 1000 });
    await ask('/url', { url: hub.url });
    await run(
      "[...document.querySelectorAll('button')].find((it) => it.innerText === 'Start a room').click()",
    );
    await until(async () => (await ask('/url')).includes('/room/'));
    const room = hub.roomOf((await ask('/url')).split('/').at(-1));

    const tabs = [];
    while (tabs.length < 5) {
      const { handle } = await ask('/window/new', { type: 'tab' });
      await turnTo(handle);
      await ask('/url', { url: room.joinUrl });
      await until(async () => /^\d/.test(await ask('/title')), 100);
      tabs.push(handle);
    }
    await untilOneGroup(room, 5);
    await ask('/window', undefined, 'DELETE');
    await turnTo(projector);
    await untilOneGroup(room, 4);
    await untilCrowned(4);
    const offCentre = await run(`(() => {
      const [id, body] = ['.id', '.body'].map((part) => document.querySelector('.crashed ' + part).getBoundingClientRect());
      return Math.hypot(id.x + id.width / 2 - body.x - body.width / 2, id.y + id.height / 2 - body.y - body.height / 2);
    })()`);
    figure('five tabs elect and fail over; the crashed id is off centre by', offCentre, 'px', {
      max: 2,
    });
    if (process.env.SCREENSHOT)
      writeFileSync(process.env.SCREENSHOT, await ask('/screenshot'), 'base64');

    await run(
      "Object.assign(document.querySelector('select.algorithm'), { value: 'bully' }).dispatchEvent(new Event('change'))",
    );
    await turnTo(tabs[3]);
    await ask('/refresh', {});
    await until(async () => (await ask('/title')) === '4 ♛ coordinator', 200);
    const { processes } = await room.snapshot();
    figure('after a switch to bully and a reload, seats in the room', processes.length, '', {
      max: 5,
    });
  } finally {
    close();
  }
}

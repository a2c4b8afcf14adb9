import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { apt, canUseApt, onPath } from './programs.ts';

/** Loaded on demand, since that takes most of a second and most test files need no browser. */
const chromium = () => createRequire(import.meta.url)('playwright-core').chromium;

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
  '/opt/google/chrome/chrome',
];

/** lan.test is an insecure origin on this machine. Nothing else resolves, so nothing leaves it. */
export const FLAGS = [
  '--host-resolver-rules=MAP lan.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-gpu',
  '--no-first-run',
  '--no-proxy-server',
];

export function findChromium() {
  return (
    process.env.CHROME_PATH ??
    onPath(NAMES) ??
    [...USUAL_PLACES, chromium().executablePath()].find(existsSync)
  );
}

/** The same engine without a browser around it. Its tabs cost less than half as much to open. */
export const findShell = () => process.env.CHROME_PATH ?? onPath(['chromium-headless-shell']);

export function ensureChromium() {
  if (process.env.CHROME_PATH) return;
  if (canUseApt() && !(findChromium() && findShell())) {
    console.log("Installing Debian's Chromium for the tests. CHROME_PATH can name another.");
    const packages = ['chromium', 'chromium-headless-shell', 'fonts-dejavu-core'];
    apt(['install', '-y', '--no-install-recommends', ...packages]);
  } else if (!findChromium()) {
    console.log("Downloading Playwright's Chromium for the tests. CHROME_PATH can name another.");
    execFileSync(process.execPath, ['node_modules/playwright-core/cli.js', 'install', 'chromium'], {
      stdio: 'inherit',
    });
  }
}

export function launch(executablePath = findChromium(), moreFlags = []) {
  return chromium().launch({
    executablePath,
    args: [...FLAGS, ...moreFlags],
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  });
}

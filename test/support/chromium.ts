import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { apt, canUseApt, onPath } from './programs.ts';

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
    [...USUAL_PLACES, chromium.executablePath()].find(existsSync)
  );
}

export function ensureChromium() {
  if (findChromium()) return;
  console.log('No Chrome or Chromium was found. CHROME_PATH can name one.');
  if (canUseApt()) {
    console.log("Installing Debian's Chromium for the tests.");
    apt(['install', '-y', '--no-install-recommends', 'chromium', 'fonts-dejavu-core']);
  } else {
    console.log("Downloading Playwright's Chromium for the tests.");
    execFileSync(process.execPath, ['node_modules/playwright-core/cli.js', 'install', 'chromium'], {
      stdio: 'inherit',
    });
  }
}

export function launch() {
  return chromium.launch({
    executablePath: findChromium(),
    args: FLAGS,
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  });
}

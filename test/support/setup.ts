import { ensureChromium } from './chromium.ts';
import { ensureNginx } from './nginx.ts';
import { apt, canUseApt, onPath } from './programs.ts';

/** Where it cannot be installed, the tests of `grade` fail, and say how to get it. */
function ensureBubblewrap() {
  if (!canUseApt() || onPath(['bwrap'])) return;
  console.log("Installing Debian's bubblewrap for the tests.");
  apt(['install', '-y', '--no-install-recommends', 'bubblewrap']);
}

export function setup() {
  ensureChromium();
  ensureNginx();
  ensureBubblewrap();
}

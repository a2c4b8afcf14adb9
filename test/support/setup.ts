import { ensureChromium } from './chromium.ts';
import { apt, canUseApt, onPath } from './programs.ts';

/** The programs that tests run, and their Debian packages. A minimal Debian has none of them. */
const PACKAGES = { bwrap: 'bubblewrap', ps: 'procps', openssl: 'openssl' };

function ensurePrograms() {
  const missing = Object.entries(PACKAGES).flatMap(([name, debian]) =>
    onPath([name]) ? [] : debian,
  );
  if (!canUseApt() || missing.length === 0) return;
  console.log(`Installing Debian's ${missing.join(', ')} for the tests.`);
  apt(['install', '-y', '--no-install-recommends', ...missing]);
}

export function setup() {
  ensureChromium();
  ensurePrograms();
}

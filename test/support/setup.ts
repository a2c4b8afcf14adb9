import { ensureChromium } from './chromium.ts';
import { ensureNginx } from './nginx.ts';

export function setup() {
  ensureChromium();
  ensureNginx();
}

import { canUseApt, ensureChromium, installWithApt, onPath } from './chromium.ts';

export function setup() {
  ensureChromium();
  if (!onPath(['nginx']) && canUseApt()) installWithApt('nginx-light');
}

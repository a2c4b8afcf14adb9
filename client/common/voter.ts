import { browserStore } from './storage.ts';

/** A secret that all this browser's tabs share, so that opening another gives no second vote. */
export function voterSecret(): string {
  const secret = browserStore.get('voter') ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  browserStore.set('voter', secret);
  return secret;
}

import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Id } from '../../shared/common/ids.ts';

export function newSecret(): string {
  return randomBytes(16).toString('hex');
}

export function isSameSecret(one: string, other: string): boolean {
  const digest = (secret: string): Buffer => createHash('sha256').update(secret).digest();
  return timingSafeEqual(digest(one), digest(other));
}

/** Signed with the room's key, so that a restarted hub can check it without having stored it. */
export function signSeat(key: string, identity: string, id: Id, nonce = newSecret()): string {
  const signature = createHmac('sha256', key)
    .update(`${identity} ${id} ${nonce}`)
    .digest('base64url');
  return `${nonce}.${signature}`;
}

export function isSigned(key: string, identity: string, id: Id, token: string): boolean {
  return isSameSecret(token, signSeat(key, identity, id, token.split('.')[0]));
}

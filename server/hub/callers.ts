import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import proxyAddress from 'proxy-addr';

/** Only a proxy on this machine is believed about whom it speaks for. */
const isTrustedProxy = proxyAddress.compile('loopback');

export function addressOf(request: IncomingMessage): string {
  return proxyAddress(request, isTrustedProxy);
}

/** A site that points its own name at 127.0.0.1 would otherwise pass for one of the hub's pages. */
export function isOwnHost({ headers }: IncomingMessage, publicUrl: URL | undefined): boolean {
  const name = URL.parse(`http://${headers.host ?? 'localhost'}`)?.hostname ?? '';
  const isAddress = isIP(name.replace(/^\[|\]$/g, '')) > 0;
  return isAddress || /(^|\.)localhost\.?$/.test(name) || name === publicUrl?.hostname;
}

/** Whether another site's page made the request. Programs send neither header, and are let in. */
export function isForeign({ headers }: IncomingMessage, publicUrl: URL | undefined): boolean {
  const { origin, host } = headers;
  if (origin === undefined) {
    return headers['sec-fetch-site'] === 'cross-site' && headers['sec-fetch-mode'] !== 'navigate';
  }
  return origin !== publicUrl?.origin && URL.parse(origin)?.host !== host;
}

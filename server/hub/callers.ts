import type { IncomingMessage } from 'node:http';
import proxyAddress from 'proxy-addr';

/** Only a proxy on this machine is believed about whom it speaks for. */
const isTrustedProxy = proxyAddress.compile('loopback');

export function addressOf(request: IncomingMessage): string {
  return proxyAddress(request, isTrustedProxy);
}

/** Whether another site's page made the request. Programs send neither header, and are let in. */
export function isForeign({ headers }: IncomingMessage, publicUrl: URL | undefined): boolean {
  const { origin, host } = headers;
  if (origin === undefined) {
    return headers['sec-fetch-site'] === 'cross-site' && headers['sec-fetch-mode'] !== 'navigate';
  }
  return origin !== publicUrl?.origin && URL.parse(origin)?.host !== host;
}

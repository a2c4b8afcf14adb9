// Stands in for cloudflared: a proxy on loopback that logs as a quick tunnel does. It calls no service.
// It notes its pid and port in the file STAND_IN_NOTE, and logs whatever is posted to its second port.
// Like the real one, it lets a user's config.yml win over --url, and uses UDP unless told otherwise.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { httpProxy } from './proxy.js';

const host = 'four-plain-test-words.trycloudflare.com';
const log = (line) => console.error(`2027-01-01T09:00:00Z ${line}`);
const flag = (name) => process.argv.find((_, at) => process.argv[at - 1] === name);
const stop = (line) => {
  log(line);
  process.exit(1);
};

// This user has a config.yml for another tunnel, on a campus that drops UDP.
if (!flag('--config') || readFileSync(flag('--config'), 'utf8').includes('ingress'))
  stop('ERR every request goes to the http_status:404 of config.yml');
log(`ERR Configuration file ${flag('--config')} was empty`);
if (flag('--protocol') !== 'http2') stop('ERR Failed to dial a quic connection');

const { port } = new URL(flag('--url'));
const { url } = await httpProxy(port, { headers: { host, 'x-forwarded-for': '198.51.100.7' } });
const control = createServer(async (request, response) => {
  log(await text(request));
  response.end();
});
await once(control.listen(0, '127.0.0.1'), 'listening');
const logUrl = `http://127.0.0.1:${control.address().port}/`;
writeFileSync(process.env.STAND_IN_NOTE, JSON.stringify({ pid: process.pid, url, logUrl }));

log('INF The terms of use are at https://www.cloudflare.com/website-terms/');
log('INF Requesting new quick Tunnel on trycloudflare.com...');
log(`INF |  https://${host}  |`);

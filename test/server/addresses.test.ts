import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { networkInterfaces } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { lanAddresses } from '../../server/hub/listening.ts';
import { codeIn } from '../../shared/running/protocol/codes.ts';
import { bare, HOST_HELLO } from '../support/devices.ts';
import { hubOfFile } from '../support/fixtures.ts';
import { command } from '../support/hub.ts';

const hub = hubOfFile(['--public-url', 'https://class.test/election']);

test.each([
  ['JOIN/bcdfg', 'join/BCDFG'],
  ['join/BCDFG.', 'join/BCDFG'],
  ['join/BCDFG).', 'join/BCDFG'],
  ['join/BCDFG%3E%20', 'join/BCDFG'],
  ['join/BCD%E2%80%8BFG%C2%BB', 'join/BCDFG'],
  ['/join//BCDFG/?lang=es', 'join/BCDFG?lang=es'],
  ['join/BCDFG%3Flang=es', 'join/BCDFG?lang=es'],
  ['Room/BCDFG%23key=abc', 'room/BCDFG#key=abc'],
  ['bcdfg', 'join/BCDFG'],
  ['join/', 'join'],
  ['room/', ''],
  ['Learn.', 'learn'],
])('/%s leads to /%s, also under a sub-path', async (typed, meant) => {
  const { headers } = await fetch(hub.url + typed, { redirect: 'manual' });
  const base = 'https://class.test/election/';
  expect(new URL(headers.get('location'), base + typed).href).toBe(base + meant);
});

test.each(['join/AB', 'join/BCD%E0%A4FG', 'no/such/<b>page'])(
  '/%s gets a page that leads home',
  async (typed) => {
    const response = await fetch(hub.url + typed);
    expect([response.status, response.headers.get('content-type')]).toEqual([
      404,
      'text/html; charset=utf-8',
    ]);
    const [, link] = /href="(.*?)"/.exec(await response.text());
    expect(new URL(link, response.url).href).toBe(hub.url);
  },
);

test.each([
  ' bcdfg ',
  'BCD FG',
  'bcd-fg',
  '“BCDFG”.',
  'ＢＣＤＦＧ',
  'http://192.0.2.7:3000/join/bcdfg?lang=es',
])('%j is the code BCDFG', (typed) => expect(codeIn(typed)).toBe('BCDFG'));

test.each([
  ['localhost:3000', true],
  ['192.0.2.7', true],
  ['[::1]:3000', true],
  ['CLASS.test', true],
  ['rebound.test', false],
  ['localhost.rebound.test', false],
])('on loopback, is the Host %s answered? %s', async (host, isAnswered) => {
  const room = await hub.createRoom();
  for (const url of [hub.url, `${hub.url}api/rooms/${room.code}`]) {
    const [response] = await once(get(url, { headers: { host } }), 'response');
    expect(response.resume().statusCode).toBe(isAnswered ? 200 : 403);
  }
  expect((await bare(room, HOST_HELLO, { host })).tickets !== null).toBe(isAnswered);
});

test('both addresses of localhost are the hub, or it does not start', async ({ skip }) => {
  const addresses = Object.values(networkInterfaces()).flat();
  skip(!addresses.some(({ address }) => address === '::1'), 'this machine has no IPv6');
  expect((await fetch(`http://[::1]:${hub.port}/`)).status).toBe(200);
  const other = createServer().listen(0, '::1');
  onTestFinished(() => other.close());
  await once(other, 'listening');
  expect(await command(['--port', other.address().port]).ended).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/already in use/),
  });
});

test.each([
  ['docker0', {}],
  ['VirtualBox Host-Only Network', {}],
  ['VMware Network Adapter VMnet8', {}],
  ['bridge100', {}],
  ['wg0', {}],
  ['Ethernet 2', { mac: '0a:00:27:00:00:0c' }],
  ['Ethernet 3', { mac: '00:05:9a:3c:7a:00' }],
  ['campus', { netmask: '255.255.255.255' }],
])('phones are offered the Wi-Fi before %s', (name, details) => {
  const usual = {
    family: 'IPv4',
    internal: false,
    mac: '3c:22:fb:00:00:01',
    netmask: '255.255.255.0',
  };
  const interfaces = {
    lo: [{ ...usual, address: '127.0.0.1', internal: true }],
    [name]: [{ ...usual, address: '198.51.100.1', ...details }],
    eth0: [{ ...usual, address: '169.254.1.1' }],
    'Wi-Fi': [{ ...usual, address: '192.0.2.7' }],
  };
  expect(lanAddresses(interfaces)).toEqual(['192.0.2.7', '198.51.100.1']);
});

test('the projector’s code is the same with Brotli and without', async () => {
  const { projectorUrl } = await hub.createRoom();
  const [, path] = /src="(.+?\.js)"/.exec(await (await fetch(projectorUrl)).text());
  const [small, plain] = await Promise.all(
    ['br', 'identity'].map((encoding) =>
      fetch(new URL(path, projectorUrl), { headers: { 'Accept-Encoding': encoding } }),
    ),
  );
  const size = ({ headers }) => Number(headers.get('Content-Length'));
  expect(small.headers.get('Content-Type')).toMatch(/^text\/javascript/);
  expect(size(small)).toBeGreaterThan(0);
  expect(size(small)).toBeLessThan(size(plain) / 3);
  expect(await small.text()).toBe(await plain.text());
});

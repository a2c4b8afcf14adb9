// A hall that is larger than its seats, on a network that refuses WebSocket.
import { expect, test } from 'vitest';
import { bare, HOST_HELLO, proxied, seated } from '../support/devices.ts';
import { hubWithWaysIn, LAN, ownHub, PHONE, sharedBrowser } from '../support/fixtures.ts';
import { BRISK, oneGroup } from '../support/hub.ts';
import { button, figure, idOf, openProcesses, press } from '../support/projector.ts';

const newProfile = sharedBrowser();

test('polling phones take a seat or vote from the audience, and a crashed one watches', async () => {
  const hub = await ownHub();
  const room = await hub.createRoom({ ...BRISK, seats: 1 });
  const campus = await proxied(room, { webSocket: 'refused' });
  await seated(room, 2);
  const [first] = await openProcesses(await newProfile(PHONE), campus.joinUrl, 1);
  await expect.poll(room.groups).toEqual(oneGroup(3));

  const second = await (await newProfile({ ...PHONE, viewport: { width: 320, height: 480 } })).open(
    `${campus.url}join`,
  );
  await second.locator('#code:focus').waitFor();
  expect((await second.locator('#code').boundingBox()).y).toBeLessThan(240);
  await second.keyboard.type(`${room.code}\n`);
  await second.getByText('You are in the audience').waitFor();
  await room.step({ ask: { text: 'Which?', choices: ['This', 'That'], right: 1 } });
  await press(second, 'That');
  await expect.poll(async () => (await room.snapshot()).poll.votes).toBe(1);

  for (const step of ['resume', 'dismiss', { crash: 3 }]) await room.step(step);
  await press(first, 'Watch the room');
  await first.frameLocator('iframe').locator('.process[data-id="2"] .crown').waitFor();
  await room.step({ start: 3 });
  await first.locator('iframe').waitFor({ state: 'detached' });

  await room.step({ seats: 2 });
  await second.getByRole('link', { name: 'Take a seat' }).click();
  await expect.poll(() => idOf(second)).toBe(4);
});

test('the projector lets phones join, follows the tunnel, sets the seats, marks a student’s program, and says when the tunnel has died', async () => {
  const first = await hubWithWaysIn();
  const room = await first.createRoom();
  const projector = await (await newProfile()).open(room.projectorUrl);
  await press(projector, 'On this Wi-Fi');
  await projector.getByText('Waiting for the first phone').waitFor();
  await fetch(`http://${LAN}:${first.port}/join/${room.code}`);
  await projector.getByText('Phones are getting through').waitFor();
  await first.stop();
  const hub = await hubWithWaysIn([], first.port);
  await press(projector, 'Let phones join again');
  await projector.locator('.empty .qr').waitFor();

  await press(projector, 'QR code');
  const poster = projector.getByRole('dialog');
  await poster.getByText('Change how phones join').click();
  await press(poster, 'Over the internet');
  await poster.getByText('Opening the tunnel').waitFor();
  const tunnel = await hub.tunnel();
  await tunnel.log('INF Registered tunnel connection connIndex=0');
  await poster.getByText('https://four-plain-test-words.trycloudflare.com/join/').waitFor();
  await poster.getByLabel('Seats').fill('12');
  await press(projector, 'Close');
  await expect.poll(async () => (await room.snapshot()).seats).toBe(12);

  await bare(room);
  await bare(room, { ...HOST_HELLO, isProgram: true });
  await projector.getByText('1 student’s program').waitFor();
  await figure(projector, 2).locator('.program').waitFor();
  expect(await projector.locator('.badge.program').count()).toBe(1);

  process.kill(tunnel.pid);
  await projector.getByRole('alert').getByText('The tunnel has stopped').waitFor();
  expect(await projector.locator('.qr').count()).toBe(0);
});

test('a phone asks for a tap to stay awake, has its own seat at a second scan, and is told of a removal', async () => {
  const room = await (await ownHub()).createRoom({ ...BRISK, seats: 2 });
  const phone = await newProfile(PHONE);
  // As in WebKit, the first request must follow a tap.
  await phone.addInitScript(() => {
    let wasTapped = false;
    addEventListener(
      'click',
      () => {
        wasTapped = true;
      },
      true,
    );
    const request = async () => {
      if (!wasTapped) throw new DOMException('Permission was denied', 'NotAllowedError');
      window.isKeptOn = true;
      return { released: false };
    };
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  const old = await phone.open(room.joinUrl);
  await press(old, 'Keep the screen on');
  await button(old, 'Keep the screen on').waitFor({ state: 'detached' });
  expect(await old.evaluate('isKeptOn')).toBe(true);

  const tab = await phone.open(room.joinUrl);
  await old.getByText('Your process is now in another tab').waitFor();
  await tab.getByRole('link', { name: 'Take a second seat' }).waitFor();
  expect(await idOf(tab)).toBe(1);
  await room.step({ ask: { text: 'Which?', choices: ['This', 'That'], right: 1 } });
  await tab.getByRole('alert').getByRole('heading', { name: 'Which?' }).waitFor();

  await room.step({ remove: 1 });
  await tab.reload();
  await tab.getByText('The presenter has removed this device').waitFor();
  const projector = await (await newProfile()).open(room.projectorUrl);
  await press(projector, 'QR code');
  await press(projector, 'Let P1 back in');
  await button(projector, 'Let P1 back in').waitFor({ state: 'detached' });
  await tab.reload();
  await expect.poll(() => idOf(tab)).toBe(2);
});

test('the home page asks for the hub’s password only once it is needed', async () => {
  const hub = await ownHub(['--password', 'chalk']);
  const home = await (await newProfile()).open(hub.url);
  expect(await home.getByLabel('Password').count()).toBe(0);
  await press(home, 'Start a room');
  await home.locator('[name=password]:focus').waitFor();
  await home.keyboard.type('chalk\n');
  await button(home, 'Open the first process').waitFor();
});

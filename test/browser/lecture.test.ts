import { expect, test } from 'vitest';
import { ownHub, PHONE, sharedBrowser } from '../support/fixtures.ts';
import { BRISK } from '../support/hub.ts';
import { button, captionOf, choose, crownedOn, litRuleOf, press } from '../support/projector.ts';

const newProfile = sharedBrowser();

const LECTURE = JSON.stringify({
  title: '<b>Mine</b>',
  processes: 2,
  ...BRISK,
  steps: [
    { say: '<i>Hello</i>' },
    { note: 'Secret words' },
    { rule: 1 },
    'settle',
    { gather: 1 },
    'settle',
    { expect: { coordinators: 1 } },
    { say: '{coordinator} leads.' },
    { close: 'coordinator' },
    { ask: { text: 'Who next?', about: 'coordinators' } },
    { wait: 300 },
    'settle',
    { say: 'Now {coordinator}.' },
    { say: 'Goodbye' },
  ],
});

const pageLike = async (profile, part) => {
  await expect.poll(() => profile.pages().some((page) => page.url().includes(part))).toBe(true);
  return profile.pages().find((page) => page.url().includes(part));
};

async function begin(hub) {
  const lecturer = await newProfile();
  const home = await lecturer.open(hub.url);
  await choose(home, 'processes: 2\nsteps:\n- say: Hi\n- swap-leader: 1');
  await expect.poll(() => home.getByRole('alert').innerText()).toMatch(/^Line 4: A live room/);
  await choose(home, LECTURE);
  await press(home, 'Give “<b>Mine</b>”');
  const projector = await pageLike(lecturer, '/room/');
  await expect.poll(() => captionOf(projector)).toBe('<i>Hello</i>');
  const [, code] = /room\/(\w+)/.exec(projector.url());
  /** A stop that has only just come ignores a press, and so does one in a run of presses. */
  const nextTo = (words, page = projector) =>
    expect
      .poll(
        async () => {
          const isAtStop = await projector.locator('[data-stop]').count();
          const caption = await captionOf(projector);
          if (isAtStop && !words.test(caption)) await page.keyboard.press('PageDown');
          return caption;
        },
        { interval: 1200 },
      )
      .toMatch(words);
  return { lecturer, home, projector, code, nextTo, room: hub.roomOf(code) };
}

test('a class with a phone: notes, Back, a reload, a real crash, a vote and a hub restart', async () => {
  const hub = await ownHub();
  const { lecturer, projector, code, nextTo, room } = await begin(hub);
  expect(await litRuleOf(projector)).toBe('Start alone.');
  await projector.keyboard.press('K');
  await projector.keyboard.press('C');
  await button(projector, 'Notes').focus();
  await projector.keyboard.press('Enter');
  const notes = await pageLike(lecturer, '?notes');
  await expect.poll(() => notes.locator('.note').innerText()).toBe('Secret words');
  expect(await hub.request(`api/rooms/${code}/lecture`)).toMatchObject({ status: 401 });
  expect(await hub.request(`api/rooms/${code}/moves`, {})).toMatchObject({ status: 401 });
  expect(JSON.stringify(await room.snapshot())).not.toContain('Secret');

  await nextTo(/^Now join/, notes);
  const student = await newProfile(PHONE);
  const phone = await student.open(room.joinUrl);
  await expect.poll(() => phone.title()).toMatch(/^3/);
  await nextTo(/^P3 leads\.$/);
  await notes.keyboard.press('PageUp');
  await expect.poll(() => captionOf(projector)).toMatch(/^Now join/);
  await nextTo(/^P3 leads\.$/);

  await projector.reload();
  await expect.poll(() => captionOf(projector)).toBe('P3 leads.');
  expect(await room.groups()).toEqual([[3, 1, 2]]);
  const latecomer = await (await newProfile(PHONE)).open(room.joinUrl);
  await nextTo(/^P3, you wear the crown/);
  await phone.getByText('Close this tab now').waitFor();
  await phone.close();
  await press(latecomer, 'P2');
  await notes.getByText('1 vote so far').waitFor();

  await hub.stop();
  await ownHub([], hub.port);
  await expect.poll(() => room.groups()).toEqual([[3, 1, 2]]);
  await nextTo(/^Now P2\.$/);
  await projector.getByText('Right answer').waitFor();
  await nextTo(/^Goodbye/);
  await expect.poll(() => notes.locator('room-results').innerText()).toMatch(/Who next\?/);

  await notes.goto(hub.url);
  await notes.getByText('Results of earlier classes').click();
  await notes.getByRole('link', { name: `Room ${code}` }).click();
  await notes.getByRole('heading', { name: 'Who next?' }).waitFor();
});

test('with no phones, a small window is the coordinator, and the clicker works there too', async () => {
  const { lecturer, home, projector, nextTo } = await begin(await ownHub());
  await nextTo(/^P2 leads\.$/, home);
  await nextTo(/^P3 runs in the small window/);
  await nextTo(/Take a moment/, await pageLike(lecturer, '?one'));
  await expect.poll(() => crownedOn(projector)).toEqual([]);
  await nextTo(/^Now P2\.$/);

  await projector.keyboard.press('Escape');
  await projector.locator('.desk').waitFor();
  await projector.keyboard.press('K');
  await projector.keyboard.press('C');
  await expect.poll(() => captionOf(projector)).toBe('Now P1.');
});

// The class sees the book's algorithm, and the line of it that is running.
import { expect, test } from 'vitest';
import { ALGORITHM_NAMES, GUIDES } from '../../shared/algorithms/guides.ts';
import { numberedRules } from '../../shared/algorithms/rulebook.ts';
import { rulebookOf } from '../../shared/algorithms/rulebooks.ts';
import { seated } from '../support/devices.ts';
import { PHONE, sharedBrowser, sharedHub } from '../support/fixtures.ts';
import { oneGroup } from '../support/hub.ts';
import {
  button,
  captionOf,
  crownedOn,
  frame,
  litRuleOf,
  openMore,
  openProcesses,
  openTab,
  press,
} from '../support/projector.ts';

const hub = sharedHub();
const newProfile = sharedBrowser();

/** Without the label of its rule. */
const litLineOf = (page) =>
  page
    .locator('pseudo-code .lit')
    .first()
    .evaluate(
      (line) => [...line.childNodes].findLast((node) => node instanceof Text && node.data).data,
    );

/** Notes each new caption, with what the page showed beside it. */
function noteWhatIsShown() {
  const textOf = (selector) => document.querySelector(selector)?.textContent.trim();
  window.seen = [];
  new MutationObserver(() => {
    const caption = textOf('.caption');
    if (caption === seen.at(-1)?.caption) return;
    const crowns = document.querySelectorAll('.process:not(.dead) .crown').length;
    seen.push({ caption, crowns, rule: textOf('.rule-list [aria-current=true] b') });
  }).observe(document.body, { subtree: true, characterData: true });
}

test('closing the coordinator’s tab shows four groups of one, the invitations, the refusals and one group', async () => {
  const profile = await newProfile();
  const projector = await profile.open(hub.url);
  await press(projector, 'Start a room');
  await button(projector, 'Open the first process').waitFor();
  const room = hub.roomOf(projector.url().split('/').at(-1));
  expect((await room.snapshot()).algorithm).toBe('invitation');
  await press(projector, 'Pause');
  const tabs = await openProcesses(profile, room.joinUrl, 5);
  await press(projector, 'Resume');
  await expect.poll(room.groups).toEqual(oneGroup(5));

  await projector.evaluate(noteWhatIsShown);
  await tabs[4].close();
  await expect.poll(() => captionOf(projector)).toMatch(/^P1, P2 and P3 join P4/);
  const seen = await projector.evaluate('seen');
  expect(seen).toContainEqual({
    caption: expect.stringMatching(/^P1, P2, P3 and P4 have not heard from P5/),
    crowns: 4,
    rule: 'Recover.',
  });

  // A busy machine may drop the frames of a half-second step, so each is then looked at in turn.
  await press(projector, 'Pause');
  const lookAt = async (words) => {
    await projector.keyboard.press('End');
    await openTab(projector, 'Log');
    await projector.locator('.log button', { hasText: words }).first().click();
    await openTab(projector, 'Rules');
    await expect.poll(() => captionOf(projector)).toMatch(words);
    await frame(projector);
    const time = Number(await projector.getByLabel('Timeline').inputValue());
    return { time, crowns: await crownedOn(projector), rule: await litRuleOf(projector) };
  };
  const steps = [];
  for (const words of [
    /not heard from P5/,
    /each invite/,
    /ignore/,
    /accept the invitation/,
    /Time is up/,
    /join P4/,
  ]) {
    steps.push(await lookAt(words));
  }
  expect(steps).toMatchObject([
    { crowns: [1, 2, 3, 4], rule: 'Recover.' },
    { crowns: [1, 2, 3, 4], rule: 'Invite.' },
    { crowns: [1, 2, 3, 4], rule: 'Accept.' },
    { crowns: [4], rule: 'Accept.' },
    { crowns: [4], rule: 'Announce.' },
    { crowns: [4], rule: 'Announce.' },
  ]);
  expect(steps[1].time - steps[0].time).toBeGreaterThanOrEqual(1500);
});

test('Step goes from line to line in a live room, and marks what changed', async () => {
  const room = await hub.createRoom({ elections: 'manual' });
  await seated(room, 3);
  const page = await (await newProfile({ reducedMotion: 'reduce' })).open(room.projectorUrl);
  await expect.poll(() => crownedOn(page)).toEqual([1, 2, 3]);
  await openMore(page);
  await page.keyboard.type('2');
  await expect.poll(() => page.locator('.facts').innerText()).toMatch(/heard\s+P1, P3/);
  await page.keyboard.type(' v');
  await page.keyboard.press('Escape');
  await expect.poll(() => litRuleOf(page)).toBe('Invite.');
  expect(await page.locator('.variables dt').allInnerTexts()).toEqual([
    'coordinator',
    'group',
    'members',
  ]);
  await press(page, /^Pseudo-code/);
  await expect.poll(() => litLineOf(page)).toBe('merge ← newNumber(); status ← election');
  expect(await page.locator('.variables mark').allInnerTexts()).toEqual(['election', '2', '2.2']);

  await page.locator('.message-label', { hasText: 'invite' }).click({ force: true });
  await expect
    .poll(() => page.locator('.message-card').innerText())
    .toMatch(/invite: P2 → P1[\s\S]*group\s*2\.2\s*task\s*main/);

  const lines = [];
  for (let last = await litLineOf(page); lines.length < 6; last = lines.at(-1)) {
    await page.keyboard.press('PageDown');
    await expect.poll(() => litLineOf(page)).not.toBe(last);
    await button(page, 'Resume').waitFor();
    lines.push(await litLineOf(page));
  }
  expect(lines).toEqual([
    'if invitation = none: start timer choose',
    'if priority(p) < priority(me): return',
    'upon timer choose:',
    'upon accept(g) or confirm(g) from p:',
    'adopt(g, (members − silent) ∪ newcomers)',
    'adopt(g, list)',
  ]);
});

test('a phone lights the rule that it last applied, and follows a change of algorithm', async () => {
  const room = await hub.createRoom({});
  await room.step('pause');
  const [phone] = await openProcesses(
    await newProfile({ ...PHONE, locale: 'es' }),
    room.joinUrl,
    1,
  );
  await expect.poll(() => litRuleOf(phone)).toBe('Empezar solo.');
  const projector = await (await newProfile()).open(room.projectorUrl);
  await openMore(projector);
  await projector.getByLabel('Book').selectOption('invitation-tuned');
  await phone.getByText('Su sucesor invita a los demás').waitFor();
  await projector.getByText('The next in line invites the others').waitFor();
});

test('every form’s rules fit 1024×768 at 20 px in Spanish, the longer language, with no scrolling', async () => {
  const room = await hub.createRoom({ algorithm: 'invitation' });
  await seated(room, 2);
  const viewport = { width: 1024, height: 768 };
  const page = await (await newProfile({ viewport, locale: 'es' })).open(room.projectorUrl);
  for (const algorithm of ALGORITHM_NAMES) {
    const rules = numberedRules(rulebookOf(algorithm), { hasSeveralTasks: true });
    await room.step({ settings: { algorithm } });
    if (GUIDES[algorithm].hasTasks) await room.step({ task: { name: 'b', processes: [1] } });
    await expect
      .poll(() => page.locator('.rule-list p').allInnerTexts())
      .toEqual(rules.map(({ name, text }) => `${name.es}. ${text.es}`));
    const measured = await page.locator('.rules').evaluate((list) => ({
      hidden: list.scrollHeight - list.clientHeight,
      font: getComputedStyle(list.querySelector('p')).fontSize,
    }));
    expect.soft(measured, algorithm).toEqual({ hidden: 0, font: '20px' });
  }
});

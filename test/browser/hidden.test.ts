import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { bare } from '../support/devices.ts';
import { ownHub, QUICK_PINGS, sharedHub } from '../support/fixtures.ts';
import { hiddenTabs, WATCH_TIMER } from '../support/hidden-tabs.ts';
import { oneGroup } from '../support/hub.ts';

const hub = sharedHub();

let browser = null;
beforeAll(async () => {
  browser = await hiddenTabs();
  return () => browser.close();
});

async function hiddenProcesses(room, count) {
  const tabs = [];
  onTestFinished(() => Promise.allSettled(tabs.map((tab) => tab.close())));
  while (tabs.length < count) {
    const tab = await browser.open(room.joinUrl);
    tabs.push(tab);
    await expect.poll(() => tab.evaluate('document.title')).toMatch(new RegExp(`^${tabs.length} `));
  }
  return tabs;
}

test('five hidden tabs elect 5, go on following it once it is closed, and then elect 4', async () => {
  const room = await hub.createRoom({});
  const tabs = await hiddenProcesses(room, 5);
  await tabs[0].evaluate(WATCH_TIMER);
  await expect.poll(room.groups).toEqual(oneGroup(5));
  for (const tab of tabs) expect(await tab.evaluate('document.visibilityState')).toBe('hidden');
  await expect.poll(() => tabs[0].evaluate('longestGap')).toBeGreaterThan(900);

  await tabs[4].close();
  await expect.poll(async () => (await room.snapshot()).processes[4].alive).toBe(false);
  expect(await room.groups()).toEqual([[5, 1, 2, 3, 4]]);
  await expect.poll(room.groups).toEqual(oneGroup(4));
  await expect
    .poll(() => tabs[3].evaluate('document.title'))
    .toMatch(/^4 ♛ coordinator · group 4\.\d+$/);
});

test('a frozen tab returns with its id, and answers nothing that piled up', async () => {
  const room = await (await ownHub([], 0, QUICK_PINGS)).createRoom();
  const [member] = await hiddenProcesses(room, 2);
  await expect.poll(room.groups).toEqual(oneGroup(2));
  await member.setState('frozen');
  await expect.poll(async () => (await room.snapshot()).processes[0].alive).toBe(false);

  const watcher = await bare(room, { role: 'watcher' });
  const before = watcher.events.length;
  await member.setState('active');
  await expect.poll(room.groups).toEqual(oneGroup(2));
  const kinds = () =>
    watcher.events
      .slice(before)
      .flatMap(({ id, sent = [] }) => (id === 1 ? sent.map(({ kind }) => kind) : []));
  await expect.poll(kinds).toContain('accept');
  expect(kinds().slice(0, kinds().indexOf('accept'))).not.toContain('i-am-here');
});

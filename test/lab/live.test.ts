import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sharedBrowser, sharedHub } from '../support/fixtures.ts';
import { command, oneGroup } from '../support/hub.ts';
import { captionOf, choose, crownedOn, openProcesses } from '../support/projector.ts';
import { check, edited, newFolder, program, runningIn, solution } from './support.ts';

const hub = sharedHub();
const newProfile = sharedBrowser();

test('the Python solution leads real tabs, obeys the controls, and crashes alone', async () => {
  const room = await hub.createRoom();
  const profile = await newProfile();
  const projector = await profile.open(room.projectorUrl);
  const tabs = await openProcesses(profile, room.joinUrl, 2);
  const folder = newFolder();
  const source = edited(
    solution('invitation'),
    'self.task = task',
    'print("debugging", file=sys.__stdout__)',
  );
  const terminal = command(['join', room.joinUrl, '--run', program(source, folder)]);
  onTestFinished(() => terminal.stop());
  await expect.poll(room.groups).toEqual(oneGroup(3));
  await expect.poll(() => crownedOn(projector)).toEqual([3]);
  await expect.poll(() => tabs[0].locator('body').innerText()).toMatch(/3\.\d/);

  await room.step({ freeze: 3 });
  await expect.poll(room.groups).toContainEqual([2, 1]);
  await room.step({ thaw: 3 });
  await expect.poll(room.groups).toEqual(oneGroup(3));

  await room.step('pause');
  await room.step({ crash: 3 });
  await expect.poll(() => runningIn(folder)).toEqual([]);
  await room.step({ start: 3 });
  await room.step('resume');
  await expect.poll(room.groups).toEqual(oneGroup(3));

  await room.step({ task: { name: 'backup', processes: 3 } });
  await expect
    .poll(() => terminal.output.stderr)
    .toMatch(/log to standard error.*It printed: debugging/s);
  await expect.poll(room.groups).toEqual(oneGroup(2));
  await room.step({ start: 3 });
  await expect.poll(() => runningIn(folder)).not.toEqual([]);
  await terminal.stop('SIGINT');
  await expect.poll(() => runningIn(folder)).toEqual([]);
});

test('the recording of a failure opens at the moment of the fault', async () => {
  const forgetful = edited(solution('invitation'), 'start["stored"] or 0', '0');
  const { out } = await check(program(forgetful), '--only', 'recovery');
  const page = await (await newProfile()).open(`${hub.url}learn`);
  await choose(page, readFileSync(join(out, 'recovery.jsonl')));
  await expect.poll(() => captionOf(page)).toMatch(/issued group number \d\.1, which is not new/);
});

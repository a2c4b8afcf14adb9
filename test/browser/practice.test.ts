import { expect, test } from 'vitest';
import { violationsOn } from '../support/axe.ts';
import { PHONE, sharedBrowser, sharedHub } from '../support/fixtures.ts';
import { press } from '../support/projector.ts';

const hub = sharedHub();
const newProfile = sharedBrowser();

test('Practice marks a count and a choice on a phone, and hides the solution until then', async () => {
  const page = await (await newProfile(PHONE)).open(`${hub.url}practice.html?algorithm=raft`);
  const story = await page.locator('question-card > p').first().innerText();
  const [all, dead] = story.split('. ').map((sentence) => new Set(sentence.match(/P\d+/g)).size);
  expect(await page.locator('question-card').innerText()).not.toContain('Answer:');
  await page.getByLabel('Your answer').pressSequentially('2.5');
  expect(await page.getByRole('alert').innerText()).toContain('whole number');
  await page.getByLabel('Your answer').fill(String(all - 1 + (all - dead - 1)));
  await press(page, 'Check');
  expect(await page.getByRole('alert').innerText()).toBe('✓ Right!');
  expect((await violationsOn(page)).map(({ id }) => id)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await page.reload();
  expect(await page.locator('question-card > p').first().innerText()).toBe(story);
  expect(await page.getByRole('alert').innerText()).toBe('✓ Right!');

  // After a split the old leader always goes on believing.
  await press(page, 'Next question');
  await page.locator('answer-pad').getByRole('button', { name: /^No/ }).click();
  await press(page, 'Check');
  expect(await page.getByRole('alert').innerText()).toBe('✕ Not quite');
  expect(await page.locator('question-card').innerText()).toMatch(/Right answer:?\s+P\d/);
  expect(await page.locator('.score').innerText()).toBe('1 of 2 right');
});

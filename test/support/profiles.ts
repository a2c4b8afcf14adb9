import { expect, onTestFinished, vi } from 'vitest';

/** Painting 60 frames a second in software would be most of the suite's work. */
const FEWER_FRAMES = `
  window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 250);
  window.cancelAnimationFrame = (timer) => clearTimeout(timer);`;

/**
 * A browser's profiles. Starting a renderer and compiling the pages' code is most of a short test's
 * work, so a profile is emptied after its test, and lent to the next that wants the same options.
 */
export class Profiles {
  #spare = [];

  constructor(private readonly browser) {}

  async lend(options) {
    const kind = JSON.stringify(options);
    const at = this.#spare.findIndex((profile) => profile.kind === kind);
    const profile = at < 0 ? await this.#create(options) : this.#spare.splice(at, 1)[0];
    for (const origin of profile.origins) {
      await profile.devTools.send('Storage.clearDataForOrigin', {
        origin,
        storageTypes: 'local_storage',
      });
    }
    profile.origins.clear();
    onTestFinished(async ({ task }) => {
      const isAltered = profile.alterations.some(({ mock }) => mock.calls.length > 0);
      if (isAltered || task.result.state === 'fail') await profile.context.close();
      else await this.#keep(Object.assign(profile, { kind }));
      expect(profile.errors.splice(0)).toEqual([]);
    });
    return profile.context;
  }

  async #create(options) {
    const context = await this.browser.newContext({
      viewport: { width: 1280, height: 720 },
      locale: 'en',
      ...options,
    });
    await context.addInitScript(FEWER_FRAMES);
    const [errors, origins] = [[], new Set()];
    context.on('weberror', (error) => errors.push(error.error().stack));
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) errors.push(message.text());
    });
    context.on('page', (page) => {
      const note = (frame) =>
        frame.url().startsWith('http') && origins.add(new URL(frame.url()).origin);
      note(page.on('framenavigated', note));
    });
    context.open = async (url) => {
      const page = await context.newPage();
      await page.goto(url);
      return page;
    };
    // These would outlast the test that calls them.
    const alterations = [
      vi.spyOn(context, 'addInitScript'),
      vi.spyOn(context, 'route'),
      vi.spyOn(context.clock, 'install'),
    ];
    return { context, errors, origins, alterations };
  }

  async #keep(profile) {
    const { context } = profile;
    // A renderer ends with its last tab.
    profile.blank ??= await context.newPage();
    profile.devTools ??= await context.newCDPSession(profile.blank);
    const tabs = context.pages().filter((page) => page !== profile.blank);
    await Promise.all(tabs.map((tab) => tab.close()));
    this.#spare.push(profile);
  }
}

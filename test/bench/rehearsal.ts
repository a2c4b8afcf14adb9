// A real class: a hall of phones on a slow network, a dozen seats, and an audience that dozes.
import { randomInt } from 'node:crypto';
import { dial } from '../../shared/running/protocol/dial.ts';
import { launch } from '../support/chromium.ts';
import { httpProxy, slowLink } from '../support/proxy.js';
import { range } from '../support/simulate.ts';
import { device, figure, sleep, timed, until, untilOneGroup } from './tools.ts';

const PHONES = 150;
const SEATS = 12;
const ARRIVAL_MS = 20_000;
const LAG_MS = 100;
const QUIET_MS = 120_000;
/** By order of arrival. The first gets a seat, and it and the last must poll. */
const REAL_PAGES = [1, 75, 141];
const isPolling = (n) => n % 10 === 1;

/** Shown once a page has its part: its own process, or the room and its place in the audience. */
const PART = '.badge h1, .show:has(.audience) .process';

const newPhone = (browser) =>
  browser.newPage({ viewport: { width: 390, height: 844 }, locale: 'en' });

async function visit(page, url) {
  const files = [];
  page.on('request', (request) => /\/assets\//.test(request.url()) && files.push(request.url()));
  const ms = await timed(async () => {
    await page.goto(url, { waitUntil: 'commit' });
    await page.locator(PART).first().waitFor();
  });
  return { page, ms, files };
}

/** Does what the pages do: asks for a seat, and joins the audience if there is none. */
export class ScriptedPhone {
  ballot = null;

  constructor(room, voter) {
    Object.assign(this, { room, voter });
  }

  async arrive(files) {
    await Promise.all(files.map(async (path) => (await fetch(this.room.hub + path)).arrayBuffer()));
    this.process = device({ ...this.room, voter: this.voter }, 1);
    await until(() => this.process.online || this.process.refusal?.isForAudience);
    if (this.process.online) return;
    this.process.close();
    this.process = undefined;
    this.watch();
  }

  watch() {
    const hello = () => ({ role: 'watcher', voter: this.voter, after: this.lastChunk });
    this.socket = dial(this.room.hub, this.room.code, hello)
      .on('echo', (reply) => reply())
      .on('chunk', ({ id }) => (this.lastChunk = id))
      .on('classroom', ({ ballot }) => (this.ballot = ballot));
  }

  get isAwake() {
    return this.process !== undefined || this.socket.active;
  }

  get question() {
    return this.process ? this.process.classroom?.ballot : this.ballot;
  }

  get hasBallot() {
    return Boolean(this.question);
  }

  sleepOrWake() {
    if (this.socket?.active) this.socket.disconnect();
    else this.socket?.connect();
  }

  vote(vote) {
    if (this.process) this.process.vote(vote);
    else this.socket.emit('vote', vote);
  }

  close() {
    this.process?.close();
    this.socket?.disconnect();
  }
}

/** The paths of the files that a phone in the audience fetches. */
async function filesOfAVisit(hub, browser) {
  const room = await hub.createRoom({ seats: 0 });
  const rack = device(room, 2);
  const { page, files } = await visit(await newPhone(browser), room.joinUrl);
  await page.close();
  rack.close();
  return [...new Set(files)].map((url) => url.slice(hub.url.length));
}

/** Every regrouping takes a new group number. */
async function regroupingsIn(room, ms) {
  const numbers = new Set();
  const end = performance.now() + ms;
  await until(
    async () => {
      for (const { state } of (await room.snapshot()).processes) numbers.add(state?.group);
      return performance.now() > end;
    },
    500,
    2 * ms,
  );
  return numbers.size - 1;
}

export async function rehearsal(hub) {
  const room = await hub.createRoom({ seats: SEATS });
  const firewall = await httpProxy(hub.port, { webSocket: 'refused' });
  const [open, strict] = [await slowLink(hub.port, LAG_MS), await slowLink(firewall.port, LAG_MS)];
  const browser = await launch();
  const [phones, pages] = [[], []];
  let dozing = null;
  try {
    const files = await filesOfAVisit(hub, browser);
    const projector = await browser.newPage({
      viewport: { width: 1920, height: 1080 },
      locale: 'en',
    });
    await projector.goto(room.projectorUrl);

    const unused = await Promise.all(REAL_PAGES.map(() => newPhone(browser)));
    const arrive = async (n) => {
      const { url } = isPolling(n) ? strict : open;
      if (REAL_PAGES.includes(n)) {
        pages.push({ n, ...(await visit(unused.pop(), `${url}join/${room.code}`)) });
      } else {
        phones.push(new ScriptedPhone({ hub: url, code: room.code }, `phone-${n}`));
        await phones.at(-1).arrive(files);
      }
    };
    // A script is quicker than a page, which would otherwise never get a seat.
    await arrive(1);
    const gapMs = (ARRIVAL_MS - pages[0].ms) / PHONES;
    const arrivals = range(2, PHONES).map((n) => sleep(n * gapMs).then(() => arrive(n)));
    await until(async () => (await room.snapshot()).processes.length === SEATS, 50);
    const groupMs = await timed(() => untilOneGroup(room, SEATS));
    const regroupings = regroupingsIn(room, QUIET_MS);
    await Promise.all(arrivals);
    for (const { n, page, ms } of pages) {
      const part = page.url().includes('/join/') ? 'its process' : 'the room';
      figure(`phone ${n}${isPolling(n) ? ', polling,' : ''} shows ${part} after`, ms, 'ms', {
        max: 3000,
      });
    }
    figure('one group, after the last seat is taken', groupMs / 1000, 's', { max: 30 });

    dozing = setInterval(() => phones[randomInt(phones.length)].sleepOrWake(), 200);
    figure('regroupings in the next two minutes', await regroupings, '', { max: 0 });
    clearInterval(dozing);

    await room.step({ ask: { text: 'Who will lead?', about: 'coordinators' } });
    const awake = phones.filter(({ isAwake }) => isAwake);
    await until(() => awake.every(({ hasBallot }) => hasBallot));
    const pads = pages.map(({ page }) => page.getByRole('button', { name: 'P12', exact: true }));
    for (const pad of pads) await pad.waitFor();
    const voters = awake.length + pads.length;
    const voteMs = await timed(async () => {
      for (const phone of awake) phone.vote({ number: 1, answer: [SEATS] });
      await Promise.all(pads.map((pad) => pad.dispatchEvent('click')));
      await projector.getByText(`${voters} votes`).waitFor();
    });
    figure(`the votes of all ${voters} who are awake are on the projector after`, voteMs, 'ms', {
      max: 2000,
    });
  } finally {
    clearInterval(dozing);
    for (const each of [...phones, open, strict, firewall]) each.close();
    await browser.close();
  }
}

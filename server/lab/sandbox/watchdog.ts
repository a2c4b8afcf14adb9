// A sandbox bounds neither memory, processes nor disk. So this measures them from outside it.

import { lstatSync, opendirSync, readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { killTree } from '../running/launch.ts';
import type { Workplace } from './sandbox.ts';

/** For all of one submission's running copies together. Memory and disk are in MB. */
export const LIMITS = { memory: 2000, processes: 200, disk: 500 };
const RESOURCES = ['memory', 'processes', 'disk'] as const;
const PROBLEMS = ['too-much-memory', 'too-many-processes', 'too-much-disk'] as const;
type Excess = (typeof PROBLEMS)[number];

const LOOK_EVERY_MS = 250;
/** Each file or folder counts as at least this much, so that a flood of empty ones is stopped too. */
const LEAST_BYTES = 20_000;

/** Shared with the thread that grades. Once raised, it holds a resource's index and its limit. */
export type Alarm = Int32Array;

export function excessIn(alarm?: Alarm): { problem: Excess; limit: number } | null {
  const limit = alarm && Atomics.load(alarm, 1);
  return limit ? { problem: PROBLEMS[Atomics.load(alarm, 0)] as Excess, limit } : null;
}

/** A process may end, or a file go, while it is looked at. */
function unlessGone<Value>(look: () => Value): Value | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

/** Counts no further than `most`. A folder that cannot be read may hide any amount. */
function bytesIn(folders: string[], most: number): number {
  let bytes = 0;
  for (const folder of folders) {
    try {
      const listing = opendirSync(folder);
      try {
        for (let entry = listing.readSync(); entry && bytes < most; entry = listing.readSync()) {
          const path = join(folder, entry.name);
          const { size = 0, blocks = 0 } = lstatSync(path, { throwIfNoEntry: false }) ?? {};
          bytes += Math.max(LEAST_BYTES, size, 512 * blocks);
          if (entry.isDirectory()) folders.push(path);
        }
      } finally {
        listing.closeSync();
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') return most;
    }
  }
  return bytes;
}

/** A deleted file takes up disk space for as long as it is open. */
function deletedBytesOf(pids: readonly number[]): number {
  const sizes = new Map<number, number>();
  for (const pid of pids) {
    for (const descriptor of unlessGone(() => readdirSync(`/proc/${pid}/fd`)) ?? []) {
      const file = unlessGone(() => statSync(`/proc/${pid}/fd/${descriptor}`));
      if (file?.nlink === 0) sizes.set(file.ino, file.size);
    }
  }
  return sum([...sizes.values()]);
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

export class Watchdog {
  readonly #watched = new Map<Workplace, Alarm>();
  /** Processes that are known not to be ours. They are read only once. */
  #strangers = new Set<number>();
  readonly #children = new Map<number, number[]>();
  readonly #bytes = new Map<number, number>();
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly limits = LIMITS) {}

  /** While the work lasts, ends the place's programs if they pass a limit, and raises the alarm. */
  async watch<Result>(place: Workplace, work: (alarm: Alarm) => Promise<Result>): Promise<Result> {
    const alarm = new Int32Array(new SharedArrayBuffer(8));
    this.#watched.set(place, alarm);
    this.#timer ??= setInterval(() => this.#look(), LOOK_EVERY_MS);
    try {
      return await work(alarm);
    } finally {
      this.#watched.delete(place);
      if (this.#watched.size === 0) this.#timer = void clearInterval(this.#timer);
    }
  }

  #look(): void {
    this.#readProcesses();
    // A sandbox is a child of ours whose working folder is its place's root. All that runs in it stays
    // its descendant.
    const sandboxes = (this.#children.get(process.pid) ?? []).map((pid) => ({
      pid,
      cwd: unlessGone(() => readlinkSync(`/proc/${pid}/cwd`)),
    }));
    for (const [place, alarm] of this.#watched) {
      const own = sandboxes.flatMap(({ pid, cwd }) => (cwd === place.root ? pid : []));
      if (!excessIn(alarm)) this.#measure(place, own, alarm);
      if (excessIn(alarm)) for (const pid of own) killTree(pid);
    }
  }

  #measure({ copy, temporary }: Workplace, sandboxes: readonly number[], alarm: Alarm): void {
    const family = [...sandboxes];
    for (const pid of family) family.push(...(this.#children.get(pid) ?? []));
    const used = {
      memory: () => sum(family.map((pid) => this.#bytes.get(pid) ?? 0)) / 1e6,
      processes: () => family.length,
      disk: () =>
        (bytesIn([copy, temporary], 1e6 * this.limits.disk) + deletedBytesOf(family)) / 1e6,
    };
    const passed = RESOURCES.find((resource) => used[resource]() >= this.limits[resource]);
    if (!passed) return;
    Atomics.store(alarm, 0, RESOURCES.indexOf(passed));
    Atomics.store(alarm, 1, this.limits[passed]);
  }

  /** Only Linux has /proc, so on a Mac only the disk is measured. */
  #readProcesses(): void {
    const pids = (unlessGone(() => readdirSync('/proc')) ?? []).map(Number).filter(Boolean);
    this.#strangers = new Set([0, ...pids.filter((pid) => this.#strangers.has(pid))]);
    this.#children.clear();
    this.#bytes.clear();
    for (const pid of pids) {
      if (pid === process.pid || this.#strangers.has(pid)) continue;
      const status = unlessGone(() => readFileSync(`/proc/${pid}/status`, 'latin1'));
      if (!status) continue;
      const parent = Number(/^PPid:\s+(\d+)/m.exec(status)?.[1]);
      if (this.#strangers.has(parent)) this.#strangers.add(pid);
      if (!this.#children.get(parent)?.push(pid)) this.#children.set(parent, [pid]);
      // What it shares with others, such as its language's own code, is not counted.
      const kilobytes = status.matchAll(/^(?:RssAnon|RssShmem|VmSwap):\s+(\d+)/gm);
      this.#bytes.set(pid, 1024 * sum([...kilobytes].map(([, size]) => Number(size))));
    }
  }
}

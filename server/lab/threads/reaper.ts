// The reaper for Windows. running/launch.ts says what a reaper is for.
import { createInterface } from 'node:readline';
import { killTree } from '../running/launch.ts';

let running = '';
for await (const line of createInterface(process.stdin)) running = line;
for (const pid of running.match(/\d+/g) ?? []) killTree(Number(pid));

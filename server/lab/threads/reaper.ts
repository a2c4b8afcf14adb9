// On Windows, a process of its own that outlives the command and ends the programs that it left running.
import { createInterface } from 'node:readline';
import { killTree } from '../running/launch.ts';

let running = '';
for await (const line of createInterface(process.stdin)) running = line;
for (const pid of running.match(/\d+/g) ?? []) killTree(Number(pid));

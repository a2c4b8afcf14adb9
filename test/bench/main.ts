// npm run bench [-- NAME...]. docs/figures.md describes each part.
import { spawnHub } from '../support/hub.ts';
import { algorithm } from './algorithm.ts';
import { hidden, soak } from './endurance.ts';
import { failover } from './failover.ts';
import { hall, snapshot } from './hall.ts';
import { bytes, projector, scrubbing } from './pages.ts';
import { relay } from './relay.ts';
import { exporting, simulator } from './simulator.ts';

const USUAL = {
  algorithm,
  simulator,
  exporting,
  bytes,
  projector,
  scrubbing,
  snapshot,
  relay,
  failover,
  hall,
};
const PARTS = { ...USUAL, hidden, soak };

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(USUAL)) {
  if (!PARTS[name]) throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
  console.log(name);
  const hub = await spawnHub();
  try {
    await PARTS[name](hub);
  } finally {
    await hub.stop();
  }
}

import type { Guide } from '../../shared/algorithms/guide.ts';
import type { Pseudocode } from '../../shared/algorithms/pseudocode.ts';
import type { Rulebook } from '../../shared/algorithms/rulebook.ts';
import { fetchRulebook } from './rule-list.ts';

export type GuideWithCode = Guide & {
  readonly pseudocode: Pseudocode;
  readonly rulebook: Rulebook;
};

const FILES = import.meta.glob('../../shared/algorithms/*/{guide,pseudocode}.ts', {
  import: 'default',
});

/** A page fetches only the algorithm that it shows. */
export async function fetchGuide(algorithm: string): Promise<GuideWithCode> {
  const fetch = (file: string): unknown =>
    FILES[`../../shared/algorithms/${algorithm}/${file}.ts`]?.();
  const [guide, pseudocode, rulebook] = await Promise.all([
    fetch('guide'),
    fetch('pseudocode'),
    fetchRulebook(algorithm),
  ]);
  return { ...(guide as Guide), pseudocode, rulebook } as GuideWithCode;
}

import bully from './bully/rulebook.ts';
import bullyCoulouris from './bully-coulouris/rulebook.ts';
import type { AlgorithmName } from './guides.ts';
import invitation from './invitation/rulebook.ts';
import invitation1982 from './invitation-1982/rulebook.ts';
import invitationTuned from './invitation-tuned/rulebook.ts';
import raft from './raft/rulebook.ts';
import ring from './ring/rulebook.ts';
import ringTanenbaum from './ring-tanenbaum/rulebook.ts';
import type { Rulebook } from './rulebook.ts';

/** Apart from the guides, so that a page can fetch only the rulebook of its room. */
const RULEBOOKS: Record<AlgorithmName, Rulebook> = {
  invitation,
  'invitation-tuned': invitationTuned,
  bully,
  ring,
  raft,
  'invitation-1982': invitation1982,
  'bully-coulouris': bullyCoulouris,
  'ring-tanenbaum': ringTanenbaum,
};

export function rulebookOf(algorithm: string): Rulebook {
  return RULEBOOKS[algorithm as AlgorithmName];
}

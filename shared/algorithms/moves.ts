import bully from './bully/moves.ts';
import bullyCoulouris from './bully-coulouris/moves.ts';
import type { AlgorithmName } from './guides.ts';
import invitation from './invitation/moves.ts';
import invitation1982 from './invitation-1982/moves.ts';
import invitationTuned from './invitation-tuned/moves.ts';
import type { Moves } from './move.ts';
import raft from './raft/moves.ts';
import ring from './ring/moves.ts';
import ringTanenbaum from './ring-tanenbaum/moves.ts';

const MOVES: Record<AlgorithmName, Moves> = {
  invitation,
  'invitation-tuned': invitationTuned,
  bully,
  ring,
  raft,
  'invitation-1982': invitation1982,
  'bully-coulouris': bullyCoulouris,
  'ring-tanenbaum': ringTanenbaum,
};

export function movesOf(algorithm: string): Moves {
  return MOVES[algorithm as AlgorithmName];
}

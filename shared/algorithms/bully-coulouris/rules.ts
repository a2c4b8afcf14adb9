// The bully algorithm as Coulouris gives it. Only what differs from Tanenbaum's is here.

import { type Id, without } from '../../common/ids.ts';
import bully, { type BullyState, BullyTurn, firstState } from '../bully/rules.ts';
import { type Algorithm, type Outcome, outranks } from '../contract.ts';
import { NOBODY } from '../turn.ts';
import type { CoulourisReason } from './guide.ts';

interface State extends BullyState {
  readonly foundDead: readonly Id[];
}

class CoulourisTurn extends BullyTurn<State, CoulourisReason> {
  // > procedure holdElection():
  protected override elect(reason: CoulourisReason, about = NOBODY): Outcome {
    const { me } = this;
    // > if coordinator ∉ {none, me}: foundDead ← {coordinator}
    if (me.coordinator !== null && me.coordinator !== me.id) me.foundDead = [me.coordinator];
    // > if rivals = ∅: win()
    // > else: askRivals()
    return this.toAsk.length === 0 ? this.win('wins-at-once') : super.elect(reason, about);
  }

  // > procedure askRivals():
  // > send election to rivals
  protected override get toAsk(): Id[] {
    return without(super.toAsk, this.me.foundDead);
  }

  // > if not electing: askRivals()
  protected override takeOver(from: Id): Outcome {
    return super.elect('takes-over', [from]);
  }

  // > upon coordinator from p:
  protected override onCoordinator(from: Id): Outcome {
    const { me } = this;
    // > + foundDead ← every q ∈ foundDead with priority(q) > priority(p)
    me.foundDead = me.foundDead.filter((id) => outranks(me, id, from));
    // > endElection(p)
    return super.onCoordinator(from);
  }
}

function turnOf(state: BullyState, foundDead: readonly Id[]): CoulourisTurn {
  return new CoulourisTurn({ ...state, foundDead });
}

export default {
  ...bully,
  start: (boot) => turnOf(firstState(boot), NOBODY).start(boot),
  step: (state, input) => turnOf(state, state.foundDead).on(input),
  view: (state) => ({ ...bully.view(state), variables: { foundDead: state.foundDead } }),
} satisfies Algorithm<State>;

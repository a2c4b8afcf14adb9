// Chang and Roberts' ring, as Coulouris gives it. `// >` quotes its pseudo-code.

import * as v from 'valibot';
import type { Id } from '../../common/ids.ts';
import { type Algorithm, outranks } from '../contract.ts';
import type { Heartbeat, WatchTimer } from '../watchful-turn.ts';
import type { Reason } from './guide.ts';
import {
  type Ack,
  firstState,
  OTHER_MESSAGES,
  type Outcome,
  RingTurn,
  type State,
  type Timer,
  TOKEN_FIELDS,
  view,
} from './ring-turn.ts';

const Token = v.object({ kind: v.picklist(['election', 'elected']), ...TOKEN_FIELDS });
type Token = v.InferOutput<typeof Token>;
const Message = v.variant('kind', [Token, ...OTHER_MESSAGES]);

class ChangRobertsTurn extends RingTurn<Token, Reason> {
  protected onToken({ kind, id }: Token): Outcome<Token, Reason> {
    return kind === 'election' ? this.onElection(id) : this.onElected(id);
  }

  // > procedure holdElection():
  // > takePart(election(me))
  protected elect(reason: Reason, about?: readonly Id[]): Outcome<Token, Reason> {
    return this.takePart({ kind: 'election', id: this.me.id }, reason, about);
  }

  // > upon election(id):
  private onElection(id: Id): Outcome<Token, Reason> {
    const { me } = this;
    // > if priority(id) > priority(me):
    // > takePart(election(id))
    if (outranks(me, id, me.id)) return this.takePart({ kind: 'election', id }, 'forwards', [id]);
    // > else if id ≠ me:
    // > if status = participant: return
    // > takePart(election(me))
    if (id !== me.id)
      return this.isElecting ? this.because('drops', [id]) : this.elect('substitutes', [id]);
    // > else: learn(me, elected(me))
    this.learn(id, { kind: 'elected', id });
    return this.because('wins', [id]);
  }

  // > upon elected(id):
  private onElected(id: Id): Outcome<Token, Reason> {
    const { me } = this;
    // > if id = me: endLap()
    if (id === me.id) {
      this.complete();
      return this.because('completes');
    }
    // > + else if priority(id) < priority(me): holdElection()
    if (outranks(me, me.id, id)) return this.elect('was-passed-over', [id]);
    // > else: learn(id, elected(id))
    this.learn(id, { kind: 'elected', id });
    return this.because('follows', [id]);
  }

  protected candidateIn({ id }: Token): Id {
    return id;
  }

  /** Only its candidate can end a token's trip, and one that is silent is not skipped. */
  protected endsAt(): boolean {
    return false;
  }
}

export default {
  start: (boot) => new ChangRobertsTurn(firstState(boot)).start(boot),
  step: (state, input) => new ChangRobertsTurn({ ...state }).on(input),
  view,
  isWellFormed: (message) => v.is(Message, message),
} satisfies Algorithm<State<Token>, Token | Ack | Heartbeat, Timer | WatchTimer>;

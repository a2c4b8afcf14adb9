// Chang and Roberts' ring, as Coulouris gives it. `// >` quotes its pseudo-code.

import * as v from 'valibot';
import type { Id } from '../../common/ids.ts';
import { type Outcome, outranks } from '../contract.ts';
import type { RingReason } from './guide.ts';
import { RingTurn, ringOf, TOKEN_FIELDS } from './ring-turn.ts';

const Token = v.object({ kind: v.picklist(['election', 'elected']), ...TOKEN_FIELDS });
type Token = v.InferOutput<typeof Token>;

class ChangRobertsTurn extends RingTurn<Token, RingReason> {
  protected onToken({ kind, id }: Token): Outcome {
    return kind === 'election' ? this.onElection(id) : this.onElected(id);
  }

  // > procedure holdElection():
  // > takePart(election(me))
  protected elect(reason: RingReason, about?: readonly Id[]): Outcome {
    return this.takePart({ kind: 'election', id: this.me.id }, reason, about);
  }

  // > upon election(id):
  private onElection(id: Id): Outcome {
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
  private onElected(id: Id): Outcome {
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
}

export default ringOf(ChangRobertsTurn, Token);

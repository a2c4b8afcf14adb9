// The ring as Tanenbaum gives it: a message gathers every id. `// >` quotes its pseudo-code.

import * as v from 'valibot';
import type { Id } from '../../common/ids.ts';
import { MAX_SEATS } from '../../common/limits.ts';
import { WireIds } from '../../common/wire.ts';
import { byPriority, type Outcome, outranks } from '../contract.ts';
import { ACK_WAIT, RingTurn, ringOf, TOKEN_FIELDS } from '../ring/ring-turn.ts';
import type { TanenbaumReason } from './guide.ts';

/** `id` is the process that began this lap, and `ids` the list. */
const Token = v.object({
  kind: v.picklist(['election', 'coordinator']),
  ...TOKEN_FIELDS,
  ids: WireIds,
});
type Token = v.InferOutput<typeof Token>;

class TanenbaumTurn extends RingTurn<Token, TanenbaumReason> {
  protected onToken(token: Token): Outcome {
    return token.kind === 'election' ? this.onElection(token) : this.onCoordinator(token);
  }

  // > procedure holdElection():
  protected elect(reason: TanenbaumReason, about?: readonly Id[]): Outcome {
    const { id } = this.me;
    // > takePart(election(me, [me]))
    return this.takePart({ kind: 'election', id, ids: [id] }, reason, about);
  }

  // > upon election(id, list):
  private onElection(token: Token): Outcome {
    const { id } = this.me;
    // > if me ∉ list: takePart(election(id, list + [me]))
    if (!token.ids.includes(id)) {
      // A list from another device must not make this one's message too long.
      const ids = [...token.ids, id].slice(-MAX_SEATS);
      return this.takePart({ ...token, ids }, 'adds-itself');
    }
    // > else: learn(best(list), coordinator(me, list))
    const best = this.bestOn(token);
    this.learn(best, { kind: 'coordinator', id, ids: token.ids });
    return this.because('announces', [best]);
  }

  // > upon coordinator(id, list):
  private onCoordinator(token: Token): Outcome {
    const { me } = this;
    const best = this.bestOn(token);
    // > if id = me: endLap()
    if (token.id === me.id) {
      this.complete();
      return this.because('completes');
    }
    // > + else if priority(best(list)) < priority(me): holdElection()
    if (outranks(me, me.id, best)) return this.elect('was-passed-over', [best]);
    // > + else if coordinator ≠ none and priority(best(list)) < priority(coordinator): holdElection()
    if (outranks(me, me.coordinator ?? best, best)) return this.elect('hears-old-news', [best]);
    // > else: learn(best(list), coordinator(id, list))
    this.learn(best, token);
    return best === me.id ? this.because('wins') : this.because('follows', [best]);
  }

  protected override learn(winner: Id, token: Token): void {
    const { id, ids, timing, elections } = this.me;
    super.learn(winner, token);
    // > + if winner ≠ me and not manual: start timer suspect for firstHeartbeat
    const lapMs = ACK_WAIT * ids.length * timing.maxDelay;
    if (winner !== id && elections === 'automatic')
      this.setTimer('suspect', timing.suspectAfter + lapMs);
  }

  private bestOn({ id, ids }: Token): Id {
    return byPriority(this.me, [id, ...ids])[0] as Id;
  }

  // > upon timer ackWait[id]:
  // > + if some (p, m) ∈ stuck has m.kind = coordinator and p = best(m.list): holdElection(); return
  protected candidateIn(token: Token): Id | null {
    return token.kind === 'coordinator' ? this.bestOn(token) : null;
  }

  // > for each (p, m) ∈ stuck:
  // > + if m.kind = coordinator and p = id: drop m
  // > else: pass(m, p)
  protected override endsAt({ kind, id }: Token, silent: Id): boolean {
    return kind === 'coordinator' && id === silent;
  }
}

export default ringOf(TanenbaumTurn, Token);

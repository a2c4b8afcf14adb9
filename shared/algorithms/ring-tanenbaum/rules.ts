// The ring as Tanenbaum gives it: a message gathers every id. `// >` quotes its pseudo-code.

import * as v from 'valibot';
import type { Id } from '../../common/ids.ts';
import { MAX_SEATS } from '../../common/limits.ts';
import { WireIds } from '../../common/wire.ts';
import { type Algorithm, byPriority, outranks } from '../contract.ts';
import {
  ACK_WAIT,
  type Ack,
  copyOf,
  firstState,
  OTHER_MESSAGES,
  type Outcome,
  RingTurn,
  type State,
  type Timer,
  TOKEN_FIELDS,
  view,
} from '../ring/ring-turn.ts';
import type { Heartbeat, WatchTimer } from '../watchful-turn.ts';
import type { Reason } from './guide.ts';

/** `id` is the process that began this lap, and `ids` the list. */
const Token = v.object({
  kind: v.picklist(['election', 'coordinator']),
  ...TOKEN_FIELDS,
  ids: WireIds,
});
type Token = v.InferOutput<typeof Token>;
const Message = v.variant('kind', [Token, ...OTHER_MESSAGES]);

class TanenbaumTurn extends RingTurn<Token, Reason> {
  protected onToken(token: Token): Outcome<Token, Reason> {
    return token.kind === 'election' ? this.onElection(token) : this.onCoordinator(token);
  }

  // > to begin an election (on start, or when my coordinator seems gone):
  protected elect(reason: Reason, about?: readonly Id[]): Outcome<Token, Reason> {
    const { id } = this.me;
    // > take part, and pass on election, with a list of my id alone
    return this.takePart({ kind: 'election', id, ids: [id] }, reason, about);
  }

  // > on election(list):
  private onElection(token: Token): Outcome<Token, Reason> {
    const { id } = this.me;
    // > if I am not on it: take part, add my id at its end, and pass it on
    if (!token.ids.includes(id)) {
      // A list from another device must not make this one's message too long.
      const ids = [...token.ids, id].slice(-MAX_SEATS);
      return this.takePart({ ...token, ids }, 'adds-itself');
    }
    // > if I am: I learn that the best on it has won, and pass on coordinator(list)
    const best = this.bestOn(token);
    this.learn(best, { kind: 'coordinator', id, ids: token.ids });
    return this.because('announces', [best]);
  }

  // > on coordinator(list):
  private onCoordinator(token: Token): Outcome<Token, Reason> {
    const { me } = this;
    const best = this.bestOn(token);
    // > if I sent it first, it has been round: drop it, and end my wait for it
    if (token.id === me.id) {
      this.complete();
      return this.because('completes');
    }
    // > + if I outrank all on the list, drop it and begin an election
    if (outranks(me, me.id, best)) return this.elect('was-passed-over', [best]);
    // > + if my coordinator outranks them all, it is old news: drop it; begin an election
    if (outranks(me, me.coordinator ?? best, best)) return this.elect('hears-old-news', [best]);
    // > otherwise I learn that the best on it has won, and pass it on
    this.learn(best, token);
    return best === me.id ? this.because('wins') : this.because('follows', [best]);
  }

  // > + when I learn that another has won, which may not know it yet:
  protected override learn(winner: Id, token: Token): void {
    const { id, ids, timing, elections } = this.me;
    super.learn(winner, token);
    // > + its first heartbeat may take a silence, and 2.5 trips for each id
    const lapMs = ACK_WAIT * ids.length * timing.maxDelay;
    if (winner !== id && elections === 'automatic')
      this.setTimer('suspect', timing.suspectAfter + lapMs);
  }

  private bestOn({ id, ids }: Token): Id {
    return byPriority(this.me, [id, ...ids])[0] as Id;
  }

  // > + if one of them says that its receiver has won, drop them all and begin an election
  // > otherwise give up those acks, and pass each on anew, to the id after its receiver
  protected candidateIn(token: Token): Id | null {
    return token.kind === 'coordinator' ? this.bestOn(token) : null;
  }

  // > + but drop a coordinator message that its receiver sent first
  protected endsAt({ kind, id }: Token, silent: Id): boolean {
    return kind === 'coordinator' && id === silent;
  }
}

export default {
  start: (boot) => new TanenbaumTurn(firstState(boot)).start(boot),
  step: (state, input) => new TanenbaumTurn(copyOf(state)).on(input),
  view,
  isWellFormed: (message) => v.is(Message, message),
} satisfies Algorithm<State<Token>, Token | Ack | Heartbeat, Timer | WatchTimer>;

// García-Molina's bully algorithm, as Tanenbaum gives it. `// >` quotes its pseudo-code.

import type { Id } from '../../common/ids.ts';
import { type Algorithm, type Boot, type Outcome, outranks } from '../contract.ts';
import { NOBODY } from '../turn.ts';
import { type Watchful, WatchfulTurn } from '../watchful-turn.ts';
import type { BullyReason } from './guide.ts';

const KINDS = ['election', 'answer', 'coordinator'] as const;
type Message = { readonly kind: (typeof KINDS)[number] };

export interface BullyState extends Watchful {
  /** In `election` it waits for an answer, and once `answered` for the winner. */
  readonly status: 'normal' | 'election' | 'answered';
}

// In multiples of `maxDelay`. An answer takes a round trip, and the winner needs its own election too.
const ANSWER_WAIT = 2.5;
const WINNER_WAIT = 5;

type Timer = 'answer' | 'winner';

/** Coulouris's form extends it, with its `Own` state and `More` reasons. */
export class BullyTurn<Own extends BullyState, More extends string = never> extends WatchfulTurn<
  Own,
  Message,
  BullyReason | More,
  Timer
> {
  protected onElectionMessage(from: Id, { kind }: Message): Outcome {
    if (kind === 'election') return this.onElection(from);
    return kind === 'answer' ? this.onAnswer(from) : this.onCoordinator(from);
  }

  protected onElectionTimer(name: Timer): Outcome {
    return name === 'winner' ? this.onNoWinner() : this.win('wins');
  }

  // > procedure holdElection():
  // > status ← election
  protected elect(reason: BullyReason | More, about = NOBODY): Outcome {
    this.become('election');
    // > send election to every p ∈ ids with priority(p) > priority(me)
    this.send(this.toAsk, { kind: 'election' });
    // > start timer answerWait
    this.setTimerInTrips('answer', ANSWER_WAIT);
    // > + forgetCoordinator()
    this.forgetCoordinator();
    return this.because(reason, about);
  }

  // > upon election from p:
  private onElection(from: Id): Outcome {
    // > send answer to p
    this.send([from], { kind: 'answer' });
    // > if not electing: holdElection()
    return this.isElecting ? this.because('answers', [from]) : this.takeOver(from);
  }

  protected takeOver(from: Id): Outcome {
    return this.elect('takes-over', [from]);
  }

  // > upon answer from p:
  // > if status ≠ election: return
  private onAnswer(from: Id): Outcome {
    if (this.me.status !== 'election') return this.because('ignores');
    // > status ← waiting
    // > stop timer answerWait; start timer winnerWait
    this.become('answered');
    this.cancelTimer('answer');
    this.setTimerInTrips('winner', WINNER_WAIT);
    return this.because('stands-down', [from]);
  }

  // > upon timer winnerWait:
  // > holdElection()
  private onNoWinner(): Outcome {
    return this.elect('no-winner');
  }

  // > upon timer answerWait:
  // > win()
  // > procedure win():
  protected win(reason: BullyReason | More): Outcome {
    const { me } = this;
    // > endElection(me)
    this.endElection(me.id);
    // > send coordinator to every p ∈ ids with priority(p) < priority(me)
    const outranked = me.ids.filter((id) => outranks(me, me.id, id));
    this.send(outranked, { kind: 'coordinator' });
    return this.because(reason);
  }

  // > upon coordinator from p:
  // > endElection(p)
  protected onCoordinator(from: Id): Outcome {
    this.endElection(from);
    return this.because('follows', [from]);
  }

  // > procedure endElection(winner):
  // > status ← normal
  // > stop timer answerWait; stop timer winnerWait
  // > follow(winner)
  private endElection(winner: Id): void {
    this.become('normal');
    this.cancelTimer('answer');
    this.cancelTimer('winner');
    this.follow(winner);
  }

  private become(status: BullyState['status']): void {
    Object.assign(this.me, { status });
  }

  protected get toAsk(): Id[] {
    const { me } = this;
    return me.ids.filter((id) => outranks(me, id, me.id));
  }

  protected get isElecting(): boolean {
    return this.me.status !== 'normal';
  }
}

export function firstState({ id, ids, priority, timing, elections }: Boot): BullyState {
  return { id, ids, priority, timing, elections, coordinator: null, status: 'normal' };
}

export default {
  start: (boot) => new BullyTurn(firstState(boot)).start(boot),
  step: (state, input) => new BullyTurn({ ...state }).on(input),
  view: ({ coordinator, status }) => ({ belief: { coordinator, status }, variables: {} }),
  isWellFormed: ({ kind }) => kind === 'heartbeat' || KINDS.some((known) => known === kind),
} satisfies Algorithm<BullyState>;

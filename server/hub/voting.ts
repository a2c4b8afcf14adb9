import { type Id, packIds } from '../../shared/common/ids.ts';
import { isMapping } from '../../shared/common/wire.ts';
import type { Ballot, Classroom } from '../../shared/running/protocol/socket-events.ts';
import type { VoteCount } from '../../shared/running/room/events.ts';
import {
  type Answer,
  idsInAnswer,
  isSameAnswer,
  MAX_IDS_IN_VOTE,
  type Totals,
  tidyAnswer,
} from '../../shared/running/room/poll.ts';
import type { RequestedStep } from '../../shared/running/room/steps.ts';
import type { Trace } from '../../shared/running/room/trace.ts';
import { guideIn, hasCuts, type World } from '../../shared/running/room/world.ts';
import type { Connection } from './connection.ts';
import { type Electorate, MAX_VOTERS } from './electorate.ts';
import type { RoomRecord } from './records.ts';
import { type Player, Tracing } from './tracing.ts';

/** A hall that votes all at once costs a few events and writes, and not one for each vote. */
const BATCH_MS = 150;

interface Student {
  readonly voter: string | undefined;
  readonly seat: Id | undefined;
  /** What its screen shows that has nothing to do with the vote. */
  besides(): Partial<Classroom>;
  /** What it was last sent. */
  shown?: { readonly common: string; readonly own: string };
}

function totalsOf(votes: Iterable<Answer>): Totals {
  const totals = new Map<string, [Answer, number]>();
  for (const answer of votes) {
    const key = JSON.stringify(answer);
    totals.set(key, [answer, (totals.get(key)?.[1] ?? 0) + 1]);
  }
  return [...totals.values()].sort(([, one], [, other]) => other - one);
}

function isUndivided(world: World): boolean {
  const running = [...world.seats.values()].filter(({ alive }) => alive);
  const parts = new Set(running.map(({ side, state }) => `${side} ${state?.task}`));
  return parts.size <= 1 && !hasCuts(world);
}

/** Counts the votes on a room's question, and keeps each student's screen up with it. */
export class Voting {
  readonly #votes: Map<string, Answer>;
  readonly #students = new Map<Connection, Student>();
  #right: number | null;
  #tracing: Tracing | undefined;
  #wasLocked: boolean;
  #hasNewVotes = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly world: World,
    private readonly electorate: Electorate,
    { votes, right, tracing }: RoomRecord['ballotBox'],
    private readonly announce: (count: VoteCount) => void,
  ) {
    this.#votes = new Map(votes);
    this.#right = right;
    this.#tracing = tracing && new Tracing(tracing.traces, tracing.attempts);
    this.#wasLocked = world.locked;
    // The record may have been written between a vote and its count.
    this.#hasNewVotes = votes.length > 0 || tracing !== undefined;
  }

  get ballotBox(): RoomRecord['ballotBox'] {
    return { votes: [...this.#votes], right: this.#right, tracing: this.#tracing?.record };
  }

  admit(
    connection: Connection,
    voter: string | undefined,
    seat?: Id,
    besides = (): Partial<Classroom> => ({}),
  ): void {
    const student = { voter, seat, besides };
    this.#students.set(connection, student);
    if (voter && !this.world.locked) this.electorate.see(voter);
    connection.on('disconnect', () => this.#students.delete(connection));
    if (voter)
      connection.on('vote', (input: unknown) => this.#cast(voter, this.#playerOf(student), input));
    this.publishSoon();
  }

  /** No projector knows the right one of an author's choices, so the hub passes it on. */
  withAuthorsAnswer(step: RequestedStep): RequestedStep {
    if (step.name !== 'reveal' || this.#right === null) return step;
    return { ...step, value: { ...step.value, answer: this.#right } };
  }

  /** To be called once the room has taken the step. */
  follow(step: RequestedStep, traces: readonly Trace[] | undefined): void {
    if (step.name === 'ask' || step.name === 'dismiss') {
      this.#votes.clear();
      this.#right = step.name === 'ask' ? (step.value.right ?? null) : null;
      this.#tracing = traces && new Tracing(traces);
    }
    // Whoever is here as the room is locked is known, however many have come and gone since.
    for (const { voter } of this.world.locked && !this.#wasLocked ? this.#students.values() : [])
      if (voter) this.electorate.see(voter);
    this.#wasLocked = this.world.locked;
    this.#publish();
  }

  /** The owner of a removed seat also loses a vote that is still open. */
  takeBackVoteOf(id: Id): void {
    const voter = this.electorate.ownerOf(id) ?? '';
    if (!this.world.poll?.isOpen || !this.world.barred.includes(id)) return;
    for (const player of [id, voter]) this.#tracing?.attempts.delete(player);
    this.#votes.delete(voter);
    this.#hasNewVotes = true;
  }

  publishSoon(): void {
    this.#timer ??= setTimeout(() => this.#publish(), BATCH_MS);
  }

  close(): void {
    this.#students.clear();
    this.#publish();
  }

  /**
   * Each process's tab has a trace of its own, although its browser has only one vote. Where seats
   * are limited, a student who takes or loses one goes on with the trace that they have begun.
   */
  #playerOf({ voter = '', seat }: Student): Player {
    const own = this.world.seatLimit === null ? [] : [voter, ...this.electorate.seatsOf(voter)];
    return own.find((player) => this.#tracing?.attempts.has(player)) ?? seat ?? voter;
  }

  /** A bad vote is dropped in silence: to turn its device away would crash a process. */
  #cast(voter: string, player: Player, input: unknown): void {
    const { poll } = this.world;
    if (!poll?.isOpen || !isMapping(input) || input.number !== poll.number) return;
    if (!this.electorate.mayVote(voter)) return;
    const isTaken = this.#tracing
      ? this.#tracing.take(player, input.answer)
      : this.#take(voter, tidyAnswer(poll.question, input.answer));
    if (!isTaken) return;
    this.#hasNewVotes = true;
    this.publishSoon();
  }

  #take(voter: string, answer: Answer | null): boolean {
    if (answer === null || isSameAnswer(answer, this.#votes.get(voter) ?? null)) return false;
    const ids = idsInAnswer(answer);
    if (ids.length > MAX_IDS_IN_VOTE || !ids.every((id) => this.world.seats.has(id))) return false;
    if (this.#votes.size >= MAX_VOTERS && !this.#votes.has(voter)) return false;
    this.#votes.set(voter, answer);
    return true;
  }

  #publish(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#count();
    const { hasCrashButton } = this.world;
    const ballot = this.#blankBallot();
    const common = JSON.stringify([ballot, hasCrashButton]);
    for (const [connection, student] of this.#students) {
      const { voter = '' } = student;
      const player = this.#playerOf(student);
      const vote = this.#tracing?.attempts.get(player) ?? this.#votes.get(voter) ?? null;
      const standing = {
        isShutOut: !this.electorate.mayVote(voter),
        isRemoved: this.electorate.isRemoved(voter),
        ...student.besides(),
      };
      const own = JSON.stringify([vote, standing]);
      if (student.shown?.common === common && student.shown.own === own) continue;
      student.shown = { common, own };
      const trace = this.#tracing?.traceOf(player);
      connection.emit('classroom', {
        ballot: ballot && !standing.isShutOut ? { ...ballot, vote, trace } : null,
        hasCrashButton,
        ...standing,
      });
    }
  }

  #count(): void {
    const { poll } = this.world;
    if (!poll) return;
    const isShown = !poll.isOpen || poll.showsBars;
    const totals = isShown ? totalsOf(this.#votes.values()) : [];
    const marks = this.#tracing?.marks(isShown);
    const isAsShown =
      totals.length === poll.totals.length && marks?.lines.length === poll.marks?.lines.length;
    if (!this.#hasNewVotes && isAsShown) return;
    this.#hasNewVotes = false;
    this.announce({ votes: (this.#tracing?.attempts ?? this.#votes).size, totals, marks });
  }

  #blankBallot(): Omit<Ballot, 'vote'> | null {
    const { poll, seats, settings } = this.world;
    if (!poll) return null;
    const { number, question, isOpen, answer } = poll;
    return {
      number,
      question,
      ids: isOpen ? packIds([...seats.keys()]) : '',
      favoursHighest: guideIn(this.world).hasPriority && settings.priority === 'highest-id',
      isUndivided: isUndivided(this.world),
      isOpen,
      answer,
    };
  }
}

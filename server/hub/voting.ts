import { type Id, packIds } from '../../shared/common/ids.ts';
import { isMapping } from '../../shared/common/wire.ts';
import type { Ballot, Classroom } from '../../shared/running/protocol/socket-events.ts';
import type { VoteCount } from '../../shared/running/room/events.ts';
import {
  type Answer,
  idsInAnswer,
  isSameAnswer,
  MAX_IDS_IN_VOTE,
  type Occasion,
  type Result,
  sumOf,
  type Totals,
  tidyAnswer,
} from '../../shared/running/room/poll.ts';
import type { RequestedStep, Step } from '../../shared/running/room/steps.ts';
import type { Trace } from '../../shared/running/room/trace.ts';
import { guideIn, hasCuts, type World } from '../../shared/running/room/world.ts';
import { type Player, Tracing } from './ballot-box.ts';
import { Batch } from './batch.ts';
import type { Connection } from './connection.ts';
import { type Electorate, MAX_VOTERS } from './electorate.ts';
import type { RoomRecord } from './records.ts';
import { occasionIn } from './results.ts';

/** A hall that votes all at once costs a few events and writes, and not one for each vote. */
const BATCH_MS = 150;
const MAX_RESULTS = 100;
/** A result keeps only its commonest answers, since the record is written at every batch of votes. */
const MAX_ANSWERS_KEPT = 50;

interface Student {
  readonly voter: string | undefined;
  readonly seat: Id | undefined;
  /** What the student's screen shows besides the vote. */
  besides(): Partial<Classroom>;
  /** What the screen was last sent, as JSON: the part that all share, and its own. */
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
  /** The questions that have been put away. */
  #past: Result[];
  /** The right one of the choices, if the question's author gave it. */
  #right: number | null;
  #occasion: Occasion;
  /** Set once the class votes again. */
  #firstVotes: Map<string, Answer> | undefined;
  #tracing: Tracing | undefined;
  /** The phones' address has changed, and nobody has voted since. */
  #hasNewAddress: boolean;
  #hasNewVotes = false;
  readonly publishing = new Batch(() => this.#publish(), BATCH_MS);

  constructor(
    private readonly world: World,
    private readonly electorate: Electorate,
    { ballotBox, results }: RoomRecord,
    private readonly announce: (count: VoteCount) => void,
  ) {
    const { votes, right, tracing, occasion, firstVotes, hasNewAddress = false } = ballotBox;
    this.#past = results;
    this.#occasion = occasion ?? occasionIn(world);
    this.#firstVotes = firstVotes && new Map(firstVotes);
    this.#votes = new Map(votes);
    this.#right = right;
    this.#tracing = tracing && new Tracing(tracing.traces, tracing.attempts);
    this.#hasNewAddress = hasNewAddress;
    // The record may have been written between a vote and its count.
    this.#hasNewVotes = votes.length > 0 || tracing !== undefined;
  }

  get record(): Pick<RoomRecord, 'ballotBox' | 'results'> {
    const ballotBox = {
      votes: [...this.#votes],
      right: this.#right,
      occasion: this.#occasion,
      firstVotes: this.#firstVotes && [...this.#firstVotes],
      tracing: this.#tracing?.record,
      hasNewAddress: this.#hasNewAddress,
    };
    return { ballotBox, results: this.#past };
  }

  get tally(): Totals {
    return totalsOf(this.#votes.values());
  }

  /** The present question as a result, with the votes and answer that the class has not seen yet. */
  get #result(): Result | undefined {
    const { poll } = this.world;
    const count = this.#finalCount();
    if (!poll || count.votes === 0) return undefined;
    const answer = this.#right ?? poll.answer;
    const kept = (totals: Totals): Totals =>
      totals.filter(([each], place) => place < MAX_ANSWERS_KEPT || isSameAnswer(each, answer));
    const [totals, firstVote] = [kept(count.totals), count.firstVote && kept(count.firstVote)];
    return { ...poll, ...this.#occasion, ...count, totals, firstVote, answer, showsBars: true };
  }

  get results(): Result[] {
    return this.#past.concat(this.#result ?? []).slice(-MAX_RESULTS);
  }

  admit(
    connection: Connection,
    voter: string | undefined,
    seat: Id | undefined,
    besides: Student['besides'],
  ): void {
    const student = { voter, seat, besides };
    this.#students.set(connection, student);
    if (voter && !this.world.locked) this.electorate.see(voter);
    connection.on('disconnect', () => this.#students.delete(connection));
    if (voter)
      connection.on('vote', (input: unknown) => this.#cast(voter, this.#playerOf(student), input));
    this.publishing.runSoon();
  }

  /** Has the room take a step, and keeps the ballot box up with it. `traces` go with an `ask`. */
  take(
    step: RequestedStep,
    traces: readonly Trace[] | undefined,
    takeInRoom: (step: RequestedStep) => Step | null,
  ): Step | null {
    const isPutAway = step.name === 'ask' || step.name === 'dismiss';
    const wasLocked = this.world.locked;
    const results = isPutAway ? this.results : this.#past;
    const taken = takeInRoom(this.#withAuthorsAnswer(step));
    this.#past = results;
    if (isPutAway || taken?.name === 'vote-again') {
      this.#firstVotes = isPutAway ? undefined : new Map(this.#votes);
      this.#votes.clear();
    }
    if (isPutAway) {
      this.#right = step.name === 'ask' ? (step.value.right ?? null) : null;
      this.#occasion = occasionIn(this.world);
      this.#tracing = traces && new Tracing(traces);
    }
    for (const id of taken?.name === 'remove' ? taken.value : []) this.#takeBackVoteOf(id);
    // Whoever is here when the room is locked may still vote, even if the electorate had forgotten them.
    for (const { voter } of this.world.locked && !wasLocked ? this.#students.values() : [])
      if (voter) this.electorate.see(voter);
    this.publishing.runNow();
    return taken;
  }

  /** Only the hub knows which of an author's choices is right, so it adds that to a `reveal`. */
  #withAuthorsAnswer(step: RequestedStep): RequestedStep {
    if (step.name !== 'reveal' || this.#right === null) return step;
    return { ...step, value: { ...step.value, answer: this.#right } };
  }

  /** The owner of a removed seat also loses a vote that is still open. */
  #takeBackVoteOf(id: Id): void {
    const voter = this.electorate.ownerOf(id) ?? '';
    if (!this.world.poll?.isOpen || !this.world.barred.includes(id)) return;
    for (const player of [id, voter]) this.#tracing?.attempts.delete(player);
    this.#votes.delete(voter);
    this.#hasNewVotes = true;
  }

  noteNewAddress(): void {
    this.#hasNewAddress = true;
  }

  /**
   * At a new address the hub cannot tell who has voted before. The old votes stand until somebody
   * votes again. Then those of absent browsers go, so that no student counts twice.
   */
  #dropAbsentVotes(): void {
    const students = [...this.#students.values()];
    const present = new Set(students.flatMap(({ voter, seat }) => [voter, seat]));
    const cast: Map<Player, unknown> = this.#tracing?.attempts ?? this.#votes;
    for (const player of cast.keys()) if (!present.has(player)) cast.delete(player);
    this.#hasNewAddress = false;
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
      : this.#vote(voter, tidyAnswer(poll.question, input.answer));
    if (!isTaken) return;
    if (this.#hasNewAddress) this.#dropAbsentVotes();
    this.#hasNewVotes = true;
    this.publishing.runSoon();
  }

  #vote(voter: string, answer: Answer | null): boolean {
    if (answer === null || isSameAnswer(answer, this.#votes.get(voter) ?? null)) return false;
    const ids = idsInAnswer(answer);
    if (ids.length > MAX_IDS_IN_VOTE || !ids.every((id) => this.world.seats.has(id))) return false;
    if (this.#votes.size >= MAX_VOTERS && !this.#votes.has(voter)) return false;
    this.#votes.set(voter, answer);
    return true;
  }

  #publish(): void {
    this.#count();
    const { hasCrashButton } = this.world;
    const ballot = this.#blankBallot();
    const votes = ballot?.isOpen ? this.#votes : this.#finalVotes;
    const common = JSON.stringify([ballot, hasCrashButton]);
    for (const [connection, student] of this.#students) {
      const { voter = '' } = student;
      const player = this.#playerOf(student);
      const vote = this.#tracing?.attempts.get(player) ?? votes.get(voter) ?? null;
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

  /** If nobody has voted again, the first vote stands. */
  get #finalVotes(): ReadonlyMap<string, Answer> {
    return this.#votes.size === 0 && this.#firstVotes ? this.#firstVotes : this.#votes;
  }

  #finalCount(): VoteCount {
    const totals = totalsOf(this.#finalVotes.values());
    const first = this.#votes.size > 0 ? this.#firstVotes : undefined;
    const firstVote = first && totalsOf(first.values());
    const votes = this.#tracing?.attempts.size ?? sumOf(totals);
    return { votes, totals, firstVote, marks: this.#tracing?.marks(true) };
  }

  /** Bars would sway those who have yet to vote, so the presenter must ask for them. */
  #openCount(showsBars: boolean): VoteCount {
    return {
      votes: (this.#tracing?.attempts ?? this.#votes).size,
      totals: showsBars ? this.tally : [],
      firstVote: this.#firstVotes && [],
      marks: this.#tracing?.marks(showsBars),
    };
  }

  #count(): void {
    const { poll } = this.world;
    if (!poll) return;
    const count = poll.isOpen ? this.#openCount(poll.showsBars) : this.#finalCount();
    const inOrder = ({ votes, totals, firstVote, marks }: VoteCount): string =>
      JSON.stringify([votes, totals, firstVote, marks]);
    if (this.#hasNewVotes || inOrder(count) !== inOrder(poll)) this.announce(count);
    this.#hasNewVotes = false;
  }

  #blankBallot(): Omit<Ballot, 'vote'> | null {
    const { poll, seats, settings } = this.world;
    if (!poll) return null;
    const { number, question, isOpen, answer, whyUnmarked, firstVote } = poll;
    return {
      number,
      question,
      ids: isOpen ? packIds([...seats.keys()]) : '',
      favoursHighest: guideIn(this.world).hasPriority && settings.priority === 'highest-id',
      isUndivided: isUndivided(this.world),
      isOpen,
      answer,
      whyUnmarked,
      isSecond: firstVote !== undefined,
    };
  }
}

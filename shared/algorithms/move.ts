// What an algorithm offers for "What do you do?": the outcomes to choose from at each of its decisions.

import { type Id, packIds, without } from '../common/ids.ts';
import { fillIn, nameAllInOrder, nameEach, type Parts } from '../common/names.ts';
import { type Text, text } from '../common/text.ts';
import {
  type Belief,
  type Body,
  byPriority,
  type Input,
  outranks,
  type Rules,
} from './contract.ts';
import { type Guide, kindOf } from './guide.ts';
import type { RunningSide } from './leaders.ts';

/** What set a decision off. A routine message is not recorded, so only its kind is known. */
export type MoveCue = Input | { readonly type: 'start' };

/** A decision that a process made, and what was so at the time. */
interface Facts {
  readonly id: Id;
  readonly guide: Guide;
  readonly rules: Rules;
  /** Every id, in ring order, if the algorithm needs them. */
  readonly ids: readonly Id[];
  readonly down: readonly Id[];
  readonly cue: MoveCue;
  readonly reason: string;
  /** The processes that the reason speaks of. */
  readonly about: readonly Id[];
  readonly before: Belief;
  readonly after: Belief;
  readonly sent: readonly { readonly message: Body; readonly to: readonly Id[] }[];
  /** The ids in one of its variables. */
  idsIn(variable: string, when?: 'before' | 'after'): Id[];
  /** Whom its decisions for these reasons were about, within the last message delay. */
  lately(...reasons: string[]): Id[];
}

/** What a message carries, where its kind shows that: an id, a list, or yes or no. */
export type Carried = Id | readonly Id[] | boolean | undefined;

/** One thing that a process can do, in words and as its effect. */
export interface MoveAction {
  /** It begins with a verb in lower case, since deeds are joined into a sentence. */
  readonly says: Text;
  readonly sends?: {
    readonly kind: string;
    readonly to: readonly Id[] | 'everyone';
    readonly carries?: Carried;
  };
  readonly becomes?: Partial<Belief>;
}

/** One option. A deed that is false, or that sends to nobody, is left out of it. */
export type Deeds = readonly (MoveAction | false)[];

/** What an option comes to: each change of belief, and each message with its receivers. */
export type Effect = ReadonlyMap<string, ReadonlySet<Id>>;

export interface Choice<Mistake extends string = string> {
  /** What has just happened. Without it, the cue is told. */
  readonly event?: Text | undefined;
  /** The messages to draw, if they are not just the cue. */
  readonly received?: { readonly kind: string; readonly from: readonly Id[] };
  /** The other coordinators that the process knows of. */
  readonly coordinators?: readonly Id[];
  readonly right: Deeds;
  /** The likeliest first. One that comes to the same as an earlier option is not offered. */
  readonly wrong: { readonly [Name in Mistake]?: Deeds | false };
  /** The fact that decided it. */
  readonly because: Text;
}

/** Null where the rules on the slide do not settle what the process does. */
type ChoiceAt<Mistake extends string> = (turn: Standpoint) => Choice<Mistake> | null;

export interface Moves<Reason extends string = string, Mistake extends string = string> {
  /** What a student believes who picks a wrong option. */
  readonly mistakes: Readonly<Record<Mistake, Text>>;
  /** All that a running process knows that could decide a move. */
  knows(turn: Standpoint): readonly (Text | false)[];
  /** A decision for any other reason is no move. */
  readonly choices: { readonly [Name in Reason]?: ChoiceAt<Mistake> };
  /** Why those who lead one side of the walls do, or why nobody does. */
  whyLeads(side: RunningSide): Text;
}

// biome-ignore format: a table reads best with a row on each line
export const COMMON_MISTAKES = {
  'spares-crashed': text('I do not write to a process that has crashed.', 'No escribo a un proceso que ha caído.'),
  'waits-on': text('I keep waiting until the message comes.', 'Sigo esperando hasta que llegue el mensaje.'),
  'wins-unasked': text('I can take over without asking anyone.', 'Puedo tomar el relevo sin preguntar a nadie.'),
  'keeps-quiet': text('The others need not be told.', 'No hace falta avisar a los demás.'),
};

export const IGNORE: MoveAction = { says: text('ignore it', 'ignorar el mensaje') };
export const KEEP_WAITING: MoveAction = { says: text('keep waiting', 'seguir esperando') };

const RANKS = {
  'highest-id': {
    higher: text('higher', 'mayor'),
    lower: text('lower', 'menor'),
    highest: text('highest', 'más alto'),
  },
  'lowest-id': {
    higher: text('lower', 'menor'),
    lower: text('higher', 'mayor'),
    highest: text('lowest', 'más bajo'),
  },
};

/** The facts of a decision, with the means to put them into words. */
export class Standpoint {
  constructor(readonly facts: Facts) {}

  /** The sender of the message that has just arrived, or null if none has. */
  get from(): Id | null {
    return this.facts.cue.type === 'message' ? this.facts.cue.from : null;
  }

  /** That message's fields. */
  get message(): Body & Readonly<Record<string, unknown>> {
    return this.facts.cue.type === 'message' ? { ...this.facts.cue.message } : { kind: '' };
  }

  get others(): Id[] {
    return without(this.facts.ids, [this.facts.id]);
  }

  get whoLeads(): Text {
    const { id, before, guide } = this.facts;
    const { coordinator } = before;
    if (coordinator === null)
      return this.say('You have no {leader}.', 'No tienes {leader}.', [], guide.roles);
    if (coordinator === id)
      return this.say('You are the {leader}.', 'Eres el {leader}.', [], guide.roles);
    return this.say('Your {leader} is {whom}.', 'Tu {leader} es {whom}.', coordinator, guide.roles);
  }

  /** If it has timed out on its coordinator. In an exam, that is what an order to start stands for. */
  get silence(): Text | undefined {
    const { id, cue, before, down } = this.facts;
    const coordinator = before.coordinator ?? id;
    if (cue.type !== 'timer' && !(cue.type === 'initiate' && down.includes(coordinator)))
      return undefined;
    return this.say(
      'You have not heard from {whom} for too long.',
      'Llevas demasiado tiempo sin oír a {whom}.',
      coordinator,
    );
  }

  above(ids: readonly Id[]): Id[] {
    return ids.filter((id) => outranks(this.facts.rules, id, this.facts.id));
  }

  below(ids: readonly Id[]): Id[] {
    return ids.filter((id) => outranks(this.facts.rules, this.facts.id, id));
  }

  best(ids: readonly Id[]): Id {
    return byPriority(this.facts.rules, ids)[0] ?? this.facts.id;
  }

  running(ids: readonly Id[]): Id[] {
    return without(ids, this.facts.down);
  }

  receiversOf(kind: string): Id[] {
    return this.facts.sent.flatMap(({ message, to }) => (message.kind === kind ? to : []));
  }

  /** <one|many> agrees with {whom}. {higher}, {lower} and {highest} follow the room's priority. */
  say(en: string, es: string, whom: Id | readonly Id[] = [], parts: Parts = {}): Text {
    const ids = typeof whom === 'number' ? [whom] : whom;
    const all = { ...RANKS[this.facts.rules.priority], whom: nameEach(ids), ...parts };
    return fillIn(text(en, es), [], ids, all);
  }

  /** “election(5)” */
  quote(kind: string, carries?: Carried): Text {
    const shown = Array.isArray(carries) ? nameAllInOrder(carries) : carries;
    const detail = shown === undefined || typeof shown === 'boolean' ? '' : `(${shown})`;
    const { en, es } = kindOf(this.facts.guide, kind).name;
    return text(`“${en}${detail}”`, `«${es}${detail}»`);
  }

  send(kind: string, to: Id | readonly Id[], carries?: Carried): MoveAction {
    const message = this.quote(kind, carries);
    const says = this.say('send {message} to {whom}', 'enviar {message} a {whom}', to, { message });
    return { says, sends: { kind, to: typeof to === 'number' ? [to] : to, carries } };
  }

  /** Takes that process, which may be itself, as the one that leads. */
  follow(coordinator: Id): MoveAction {
    const { id, guide } = this.facts;
    const says =
      coordinator === id
        ? this.say('become the {leader}', 'pasar a ser el {leader}', [], guide.roles)
        : this.say(
            'take {whom} as your {leader}',
            'tomar a {whom} como {leader}',
            coordinator,
            guide.roles,
          );
    return { says, becomes: { coordinator } };
  }

  effectOf(deeds: readonly MoveAction[]): Effect {
    const shown = (value: unknown): string => (Array.isArray(value) ? packIds(value) : `${value}`);
    const effect = new Map<string, ReadonlySet<Id>>();
    for (const { becomes = {}, sends } of deeds) {
      for (const [field, value] of Object.entries(becomes)) {
        const isNew = shown(value) !== shown(this.facts.before[field as keyof Belief]);
        if (isNew) effect.set(`${field} ${shown(value)}`, new Set());
      }
      if (sends)
        effect.set(
          `${sends.kind} ${sends.carries}`,
          new Set(sends.to === 'everyone' ? this.others : sends.to),
        );
    }
    return effect;
  }
}

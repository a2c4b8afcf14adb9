// The invitation algorithm as in García-Molina's paper of 1982. `// >` quotes its pseudo-code.

import { NO_IDS } from '../../common/id-set.ts';
import { type Id, without } from '../../common/ids.ts';
import { type Algorithm, type Boot, type GroupNumber, type Input, outranks } from '../contract.ts';
import { issuerOf } from '../group-numbers.ts';
import { GroupTurn } from '../invitation/group-turn.ts';
import { NOBODY } from '../turn.ts';
import type { Reason } from './guide.ts';
import { type Answer, isWellFormed, type Message } from './messages.ts';
import { copyOf, firstState, NOTHING_PENDING, type State, stepMs, view, WAITS } from './state.ts';

type Timer =
  'search' | 'gather' | 'answers' | 'turn' | 'merge' | 'ready' | 'accept' | 'suspect' | 'reply';
type Outcome = ReturnType<PaperTurn['because']>;

class PaperTurn extends GroupTurn<State, Message, Reason, Timer> {
  start({ stored, settled }: Boot): Outcome {
    if (!settled) return this.recover(stored === null ? 'starts' : 'recovers');
    this.freshNumber();
    this.takeNumber(settled.group, 'normal');
    if (this.isCoordinator) this.me.roster = settled.roster;
    this.becomeNormal();
    return this.because('starts-settled');
  }

  on(input: Input<Message, Timer>): Outcome {
    if (input.type === 'message') return this.onMessage(input.from, input.message);
    if (input.type === 'timer') return this.onTimer(input.name);
    return input.type === 'initiate' ? this.onInitiate() : this.because('ignores');
  }

  private onMessage(from: Id, message: Message): Outcome {
    switch (message.kind) {
      case 'are-you-coordinator':
        return this.onSearch(from);
      case 'invite':
        return this.onInvite(message.group);
      case 'accept':
        return this.onAccept(from, message.group);
      case 'ready':
        return this.onReady(from, message.group);
      case 'are-you-there':
        return this.onAreYouThere(from, message.group);
      case 'answer':
        return this.onAnswer(from, message);
    }
  }

  private onAnswer(from: Id, answer: Answer): Outcome {
    if (answer.to === 'are-you-coordinator') return this.onFound(from, answer.yes);
    if (answer.group !== this.me.group) return this.because('ignores');
    if (answer.to === 'accept') return this.onAccepted();
    return answer.to === 'ready' ? this.onMemberReady(from) : this.onReply(answer.yes);
  }

  private onTimer(name: Timer): Outcome {
    switch (name) {
      case 'search':
        return this.search('searches');
      case 'gather':
        return this.answerSearchers();
      case 'answers':
        return this.endSearch();
      case 'turn':
        return this.merge();
      case 'merge':
        return this.endMerge();
      case 'ready':
        return this.recover('member-silent', this.me.unready);
      case 'accept':
        return this.recover('inviter-silent');
      case 'suspect':
        return this.askAfterCoordinator('checks');
      case 'reply':
        return this.recover('coordinator-silent');
    }
  }

  // > to recover (also on start):
  private recover(
    reason: Reason,
    about: readonly Id[] = without([this.me.coordinator], [this.me.id]),
  ): Outcome {
    // > take a fresh number, with the status normal: a group of one
    this.takeNumber(this.freshNumber(), 'normal');
    // > + search in 0.2 trips
    if (this.me.elections === 'automatic') this.setTimerInTrips('search', WAITS.firstSearch);
    return this.because(reason, about);
  }

  // > to search, as a normal coordinator:
  private search(reason: Reason): Outcome {
    // > send are-you-coordinator to all the others
    this.me.search = 'asking';
    this.send('everyone', { kind: 'are-you-coordinator' });
    // > + the search ends in 2.5 trips
    this.setTimerInTrips('answers', WAITS.answer);
    return this.because(reason);
  }

  // > on are-you-coordinator:
  private onSearch(from: Id): Outcome {
    const { me } = this;
    // > + wait 0.1 trips, to answer all who ask in that time together
    if (me.askers.size === 0) this.setTimerInTrips('gather', WAITS.gather);
    me.askers = me.askers.with(from);
    return this.because('is-asked');
  }

  private answerSearchers(): Outcome {
    const { me } = this;
    // > answer yes if I am a coordinator and normal, and otherwise no
    const yes = this.isCoordinator && me.status === 'normal';
    this.send(me.askers.toArray(), { kind: 'answer', to: 'are-you-coordinator', yes });
    me.askers = NO_IDS;
    return this.because(yes ? 'says-yes' : 'says-no');
  }

  // > on a yes, while my search lasts:
  private onFound(from: Id, yes: boolean): Outcome {
    const { me } = this;
    if (!yes || me.search !== 'asking') return this.because('ignores');
    // > I have found that coordinator
    me.found = me.found.with(from);
    return this.because('finds');
  }

  // > when my search ends:
  private endSearch(): Outcome {
    const { me } = this;
    // > if I found nobody, go on as normal
    if (me.found.size === 0) {
      this.becomeNormal();
      return this.because('finds-nobody');
    }
    // > otherwise wait, still normal, the longer the lower my priority; then merge
    // > + I wait 2 rounds and 5 trips for each one found that outranks me
    const ahead = me.found.toArray().filter((id) => outranks(me, id, me.id));
    if (ahead.length === 0) return this.merge();
    me.search = 'deferring';
    this.setTimer('turn', ahead.length * stepMs(me.timing));
    return this.because('defers', ahead);
  }

  // > to merge:
  private merge(): Outcome {
    const { me } = this;
    const guests = without([...new Set([...me.found.toArray(), ...me.roster])], [me.id]);
    // > invite those found, and my own members, to a fresh number
    // > take that number, with the status election
    this.takeNumber(this.freshNumber(), 'election');
    this.send(guests, { kind: 'invite', group: me.group });
    // > + the merge’s time is up in 3.6 trips
    this.setTimerInTrips('merge', WAITS.merge);
    return this.because('invites', guests);
  }

  // > on invite, whatever its priority:
  private onInvite(group: GroupNumber): Outcome {
    const { me } = this;
    const inviter = issuerOf(group);
    // > + ignore a late copy of my own, or of the one to my group
    if (inviter === me.id || group === me.group) return this.because('ignores');
    // > ignore it, unless I am normal
    if (me.status !== 'normal') return this.because('is-busy', [inviter]);
    // > forward it to my members, if I led any, but not to the inviter
    const members = without(me.roster, [me.id, inviter]);
    this.send(members, { kind: 'invite', group });
    // > take its number, with the status election; send accept to the inviter
    this.takeNumber(group, 'election');
    this.send([inviter], { kind: 'accept', group });
    // > + recover, unless that is answered in 2.5 trips
    this.setTimerInTrips('accept', WAITS.answer);
    return this.because(members.length > 0 ? 'accepts-and-forwards' : 'accepts', [inviter]);
  }

  // > on accept:
  private onAccept(from: Id, group: GroupNumber): Outcome {
    const { me } = this;
    // > if it has my number and I am still in election, add its sender to my roster
    const yes = group === me.group && me.status === 'election';
    if (yes && !me.joined.includes(from)) me.joined = [...me.joined, from];
    // > answer it in any case
    return this.reply(yes ? 'counts-joiner' : 'is-too-late', from, {
      kind: 'answer',
      to: 'accept',
      group,
      yes,
    });
  }

  // > on the answer to my accept, in election under that number:
  private onAccepted(): Outcome {
    const { me } = this;
    if (me.status !== 'election') return this.because('ignores');
    // > my status is reorganization
    me.status = 'reorganization';
    this.cancelTimer('accept');
    // > + ask after my coordinator in a silence or 4.5 trips, whichever is longer
    this.setTimer('suspect', Math.max(me.timing.suspectAfter, WAITS.ready * me.timing.maxDelay));
    return this.because('awaits-ready', [me.coordinator]);
  }

  // > when my merge’s time is up:
  private endMerge(): Outcome {
    const { me } = this;
    Object.assign(me, { roster: [me.id, ...me.joined], unready: me.joined, joined: NOBODY });
    // > if nobody accepted, be normal
    if (me.unready.length === 0) {
      this.becomeNormal();
      return this.because('nobody-joined');
    }
    // > otherwise my status is reorganization; send ready to all who accepted
    me.status = 'reorganization';
    this.send(me.unready, { kind: 'ready', group: me.group });
    // > + recover, unless all have answered in 2.5 trips
    this.setTimerInTrips('ready', WAITS.answer);
    return this.because('announces', me.unready);
  }

  // > on ready, in reorganization under that number:
  private onReady(from: Id, group: GroupNumber): Outcome {
    if (group !== this.me.group || this.me.status !== 'reorganization')
      return this.because('ignores');
    // > be normal, and answer it
    this.becomeNormal();
    return this.reply('joins', from, { kind: 'answer', to: 'ready', group, yes: true });
  }

  // > on an answer that my ready is still owed:
  private onMemberReady(from: Id): Outcome {
    const { me } = this;
    if (!me.unready.includes(from)) return this.because('ignores');
    // > once all have answered, be normal
    me.unready = without(me.unready, [from]);
    if (me.unready.length > 0) return this.because('counts-ready');
    this.cancelTimer('ready');
    this.becomeNormal();
    return this.because('completes');
  }

  // > to ask after my coordinator:
  private askAfterCoordinator(reason: Reason): Outcome {
    const { coordinator, group } = this.me;
    // > send it are-you-there(my group)
    // > + recover, unless that is answered in 2.5 trips, or ready comes
    this.cancelTimer('suspect');
    this.setTimerInTrips('reply', WAITS.answer);
    return this.reply(reason, coordinator, { kind: 'are-you-there', group });
  }

  // > on are-you-there:
  private onAreYouThere(from: Id, group: GroupNumber): Outcome {
    // > answer yes if I lead that group and the sender is on my roster, and otherwise no
    const { me } = this;
    const yes = group === me.group && (me.roster.includes(from) || me.joined.includes(from));
    return this.reply(yes ? 'reassures' : 'disowns', from, {
      kind: 'answer',
      to: 'are-you-there',
      group,
      yes,
    });
  }

  // > on the answer about my group:
  private onReply(yes: boolean): Outcome {
    // > on no, recover
    if (!yes) return this.recover('disowned');
    // > + on yes, if I am not normal, I have missed ready: recover
    if (this.me.status !== 'normal') return this.recover('no-ready');
    // > otherwise go on as normal
    this.becomeNormal();
    return this.because('is-reassured');
  }

  // > to be normal, or go on as normal:
  private becomeNormal(): void {
    const { me } = this;
    Object.assign(me, { status: 'normal', search: 'none' });
    this.cancelTimer('reply');
    // > + as a member, ask after my coordinator when a silence has passed
    if (!this.isCoordinator) this.setTimer('suspect', me.timing.suspectAfter);
    // > + as a coordinator, search when a round has passed
    else if (me.elections === 'automatic') this.setTimer('search', me.timing.probeEvery);
  }

  // > to take a number:
  private takeNumber(group: GroupNumber, status: State['status']): void {
    const { me } = this;
    // > drop all that I was doing; follow its coordinator; if that is I, my roster is me
    this.cancelAllTimers();
    Object.assign(me, NOTHING_PENDING, { group, status, coordinator: issuerOf(group) });
    me.roster = this.isCoordinator ? [me.id] : NOBODY;
  }

  // > + when told to initiate, if I am normal, and neither searching nor waiting:
  private onInitiate(): Outcome {
    const { status, search } = this.me;
    if (status !== 'normal' || search !== 'none') return this.because('already-electing', NOBODY);
    // > + search now or, as a member, ask after my coordinator
    // > + with elections by hand only this begins a search
    if (!this.isCoordinator) return this.askAfterCoordinator('asks-now');
    this.cancelTimer('search');
    return this.search('searches-now');
  }
}

export default {
  start: (boot) => new PaperTurn(firstState(boot)).start(boot),
  step: (state, input) => new PaperTurn(copyOf(state)).on(input),
  view,
  isWellFormed,
} satisfies Algorithm<State, Message, Timer>;

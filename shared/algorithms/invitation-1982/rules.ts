// The invitation algorithm as in García-Molina's paper of 1982. `// >` quotes its pseudo-code.

import { NO_IDS } from '../../common/id-set.ts';
import { type Id, without } from '../../common/ids.ts';
import {
  type Algorithm,
  type Boot,
  type GroupNumber,
  issuerOf,
  type Outcome,
  outranks,
} from '../contract.ts';
import { GroupTurn } from '../invitation/group-turn.ts';
import { NOBODY } from '../turn.ts';
import type { PaperReason } from './guide.ts';
import {
  copyOf,
  firstState,
  isWellFormed,
  NOTHING_PENDING,
  type PaperMessage,
  type PaperState,
  stepMs,
  view,
  WAITS,
} from './state.ts';

type Timer =
  'search' | 'gather' | 'answers' | 'turn' | 'merge' | 'ready' | 'accept' | 'suspect' | 'reply';

class PaperTurn extends GroupTurn<PaperState, PaperMessage, PaperReason, Timer> {
  // > upon start:
  // > recover()
  start({ stored, settled }: Boot): Outcome {
    if (!settled) return this.recover(stored === null ? 'starts' : 'recovers');
    this.freshNumber();
    this.takeNumber(settled.group, 'normal');
    if (this.isCoordinator) this.me.roster = settled.roster;
    this.becomeNormal();
    return this.because('starts-settled');
  }

  protected onMessage(from: Id, message: PaperMessage): Outcome {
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

  private onAnswer(from: Id, answer: Extract<PaperMessage, { kind: 'answer' }>): Outcome {
    if (answer.to === 'are-you-coordinator') return this.onFound(from, answer.yes);
    if (answer.group !== this.me.group) return this.because('ignores');
    if (answer.to === 'accept') return this.onAccepted();
    return answer.to === 'ready' ? this.onMemberReady(from) : this.onReply(answer.yes);
  }

  protected onTimer(name: Timer): Outcome {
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
      // > upon timer readyAnswers or acceptAnswer or reply:
      // > recover()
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

  // > procedure recover():
  private recover(
    reason: PaperReason,
    about: readonly Id[] = without([this.me.coordinator], [this.me.id]),
  ): Outcome {
    // > enter(newNumber(), normal)
    this.takeNumber(this.freshNumber(), 'normal');
    // > + if not manual: start timer search for firstSearch
    if (this.me.elections === 'automatic') this.setTimerInTrips('search', WAITS.firstSearch);
    return this.because(reason, about);
  }

  // > upon timer search:
  private search(reason: PaperReason): Outcome {
    // > search ← asking
    // > send are-you-coordinator to everyone
    this.me.search = 'asking';
    this.send('everyone', { kind: 'are-you-coordinator' });
    // > start timer searchEnd
    this.setTimerInTrips('answers', WAITS.answer);
    return this.because(reason);
  }

  // > upon are-you-coordinator from p:
  private onSearch(from: Id): Outcome {
    const { me } = this;
    // > + if askers = ∅: start timer gather
    // > + add p to askers
    if (me.askers.size === 0) this.setTimerInTrips('gather', WAITS.gather);
    me.askers = me.askers.with(from);
    return this.because('is-asked');
  }

  // > + upon timer gather:
  private answerSearchers(): Outcome {
    const { me } = this;
    // > ok ← (coordinator = me and status = normal)
    // > send answer(are-you-coordinator, ok) to askers
    const yes = this.isCoordinator && me.status === 'normal';
    this.send(me.askers.toArray(), { kind: 'answer', to: 'are-you-coordinator', yes });
    // > + askers ← ∅
    me.askers = NO_IDS;
    return this.because(yes ? 'says-yes' : 'says-no');
  }

  // > upon answer(are-you-coordinator, ok) from p:
  private onFound(from: Id, yes: boolean): Outcome {
    const { me } = this;
    // > if ok and search = asking: add p to found
    if (!yes || me.search !== 'asking') return this.because('ignores');
    me.found = me.found.with(from);
    return this.because('finds');
  }

  // > upon timer searchEnd:
  private endSearch(): Outcome {
    const { me } = this;
    // > if found = ∅: beNormal(); return
    if (me.found.size === 0) {
      this.becomeNormal();
      return this.because('finds-nobody');
    }
    // > ahead ← every p ∈ found with priority(p) > priority(me)
    // > if ahead = ∅: openMerge()
    const ahead = me.found.toArray().filter((id) => outranks(me, id, me.id));
    if (ahead.length === 0) return this.merge();
    // > else: search ← waiting; start timer turn
    me.search = 'deferring';
    this.setTimer('turn', ahead.length * stepMs(me.timing));
    return this.because('defers', ahead);
  }

  // > upon timer turn:
  // > openMerge()
  // > procedure openMerge():
  private merge(): Outcome {
    const { me } = this;
    // > guests ← (found ∪ members) − {me}
    const guests = without([...new Set([...me.found.toArray(), ...me.roster])], [me.id]);
    // > enter(newNumber(), election)
    // > send invite(group) to guests
    this.takeNumber(this.freshNumber(), 'election');
    this.send(guests, { kind: 'invite', group: me.group });
    // > start timer mergeEnd
    this.setTimerInTrips('merge', WAITS.merge);
    return this.because('invites', guests);
  }

  // > upon invite(g):
  private onInvite(group: GroupNumber): Outcome {
    const { me } = this;
    const inviter = issuerOf(group);
    // > + if g.id = me or g = group: return
    if (inviter === me.id || group === me.group) return this.because('ignores');
    // > if status ≠ normal: return
    if (me.status !== 'normal') return this.because('is-busy', [inviter]);
    // > send invite(g) to members − {me, g.id}
    const members = without(me.roster, [me.id, inviter]);
    this.send(members, { kind: 'invite', group });
    // > enter(g, election)
    // > send accept(g) to g.id
    this.takeNumber(group, 'election');
    this.send([inviter], { kind: 'accept', group });
    // > start timer acceptAnswer
    this.setTimerInTrips('accept', WAITS.answer);
    return this.because(members.length > 0 ? 'accepts-and-forwards' : 'accepts', [inviter]);
  }

  // > upon accept(g) from p:
  private onAccept(from: Id, group: GroupNumber): Outcome {
    const { me } = this;
    // > ok ← (g = group and status = election)
    // > if ok: add p to joined
    const yes = group === me.group && me.status === 'election';
    if (yes && !me.joined.includes(from)) me.joined = [...me.joined, from];
    // > send answer(accept, ok, g) to p
    const reason = yes ? 'counts-joiner' : 'is-too-late';
    return this.reply(reason, from, { kind: 'answer', to: 'accept', group, yes });
  }

  // > upon answer(accept, ok, g):
  // > if g ≠ group or status ≠ election: return
  private onAccepted(): Outcome {
    const { me } = this;
    if (me.status !== 'election') return this.because('ignores');
    // > status ← reorganization; stop timer acceptAnswer
    me.status = 'reorganization';
    this.cancelTimer('accept');
    // > start timer suspect for readyWait
    this.setTimer('suspect', Math.max(me.timing.suspectAfter, WAITS.ready * me.timing.maxDelay));
    return this.because('awaits-ready', [me.coordinator]);
  }

  // > upon timer mergeEnd:
  private endMerge(): Outcome {
    const { me } = this;
    // > members ← joined ∪ {me}; pending ← joined; joined ← ∅
    Object.assign(me, { roster: [me.id, ...me.joined], unready: me.joined, joined: NOBODY });
    // > if pending = ∅: beNormal(); return
    if (me.unready.length === 0) {
      this.becomeNormal();
      return this.because('nobody-joined');
    }
    // > status ← reorganization
    // > send ready(group) to pending
    me.status = 'reorganization';
    this.send(me.unready, { kind: 'ready', group: me.group });
    // > start timer readyAnswers
    this.setTimerInTrips('ready', WAITS.answer);
    return this.because('announces', me.unready);
  }

  // > upon ready(g) from p:
  // > if g ≠ group or status ≠ reorganization: return
  private onReady(from: Id, group: GroupNumber): Outcome {
    if (group !== this.me.group || this.me.status !== 'reorganization')
      return this.because('ignores');
    // > beNormal()
    // > send answer(ready, true, g) to p
    this.becomeNormal();
    return this.reply('joins', from, { kind: 'answer', to: 'ready', group, yes: true });
  }

  // > upon answer(ready, ok, g) from p:
  private onMemberReady(from: Id): Outcome {
    const { me } = this;
    // > if g ≠ group or p ∉ pending: return
    if (!me.unready.includes(from)) return this.because('ignores');
    // > remove p from pending
    // > if pending = ∅: stop timer readyAnswers; beNormal()
    me.unready = without(me.unready, [from]);
    if (me.unready.length > 0) return this.because('counts-ready');
    this.cancelTimer('ready');
    this.becomeNormal();
    return this.because('completes');
  }

  // > upon timer suspect:
  private askAfterCoordinator(reason: PaperReason): Outcome {
    const { coordinator, group } = this.me;
    // > send are-you-there(group) to coordinator
    // > start timer reply
    this.cancelTimer('suspect');
    this.setTimerInTrips('reply', WAITS.answer);
    return this.reply(reason, coordinator, { kind: 'are-you-there', group });
  }

  // > upon are-you-there(g) from p:
  private onAreYouThere(from: Id, group: GroupNumber): Outcome {
    const { me } = this;
    // > ok ← (g = group and p ∈ members ∪ joined)
    // > send answer(are-you-there, ok, g) to p
    const yes = group === me.group && (me.roster.includes(from) || me.joined.includes(from));
    const reason = yes ? 'reassures' : 'disowns';
    return this.reply(reason, from, { kind: 'answer', to: 'are-you-there', group, yes });
  }

  // > upon answer(are-you-there, ok, g):
  // > if g ≠ group: return
  private onReply(yes: boolean): Outcome {
    // > if not ok: recover()
    if (!yes) return this.recover('disowned');
    // > + else if status ≠ normal: recover()
    if (this.me.status !== 'normal') return this.recover('no-ready');
    // > else: beNormal()
    this.becomeNormal();
    return this.because('is-reassured');
  }

  // > procedure beNormal():
  private becomeNormal(): void {
    const { me } = this;
    // > status ← normal; search ← none; stop timer reply
    Object.assign(me, { status: 'normal', search: 'none' });
    this.cancelTimer('reply');
    // > if coordinator ≠ me: start timer suspect
    if (!this.isCoordinator) this.setTimer('suspect', me.timing.suspectAfter);
    // > + else if manual: return
    // > else: start timer search
    else if (me.elections === 'automatic') this.setTimer('search', me.timing.probeEvery);
  }

  // > procedure enter(g, s):
  private takeNumber(group: GroupNumber, status: PaperState['status']): void {
    const { me } = this;
    // > stop all timers
    this.cancelAllTimers();
    // > group ← g; coordinator ← g.id; status ← s; search ← none
    // > found ← ∅; joined ← ∅; pending ← ∅; askers ← ∅
    Object.assign(me, NOTHING_PENDING, { group, status, coordinator: issuerOf(group) });
    // > members ← {me}
    me.roster = [me.id];
  }

  // > + upon initiate:
  protected onInitiate(): Outcome {
    const { status, search } = this.me;
    // > + if status ≠ normal or search ≠ none: return
    if (status !== 'normal' || search !== 'none') return this.because('already-electing', NOBODY);
    // > + if coordinator ≠ me: stop timer suspect; handle timer suspect
    if (!this.isCoordinator) return this.askAfterCoordinator('asks-now');
    // > + else: stop timer search; handle timer search
    this.cancelTimer('search');
    return this.search('searches-now');
  }
}

export default {
  start: (boot) => new PaperTurn(firstState(boot)).start(boot),
  step: (state, input) => new PaperTurn(copyOf(state)).on(input),
  view,
  isWellFormed,
} satisfies Algorithm<PaperState>;

import { text } from '../../common/text.ts';
import basic, { NEW_NUMBER } from '../invitation/pseudocode.ts';
import type { Pseudocode } from '../pseudocode.ts';

const { group, coordinator, status, counter } = basic.variables;

// biome-ignore format: a definition reads best on one line
export default {
  variables: {
    group,
    coordinator,
    members: text('the processes of my group, if I lead it', 'los procesos de mi grupo, si lo coordino'),
    status,
    counter,
    search: text('none, asking, or waiting for my turn to invite', 'ninguno, preguntando, o esperando mi turno para invitar'),
    found: text('the coordinators that have said yes', 'los coordinadores que han dicho que sí'),
    joined: text('the processes that have accepted my invitation', 'los procesos que han aceptado mi invitación'),
    pending: text('the new members that have yet to answer', 'los miembros nuevos que aún no han respondido'),
    askers: text('the searchers that I am about to answer', 'los que me han preguntado y esperan respuesta'),
  },
  timers: {
    search: 'probeEvery',
    firstSearch: '0.2 × maxDelay',
    gather: '0.1 × maxDelay',
    searchEnd: '2.5 × maxDelay',
    turn: '|ahead| × (2 × probeEvery + 5 × maxDelay)',
    mergeEnd: '3.6 × maxDelay',
    acceptAnswer: '2.5 × maxDelay',
    readyAnswers: '2.5 × maxDelay',
    readyWait: basic.timers.readyWait,
    suspect: 'suspectAfter',
    reply: '2.5 × maxDelay',
  },
  code: `
  upon start:  @start @recover # starts recovers
    recover()
  upon timer readyAnswers or acceptAnswer or reply:  @recover # member-silent inviter-silent coordinator-silent
    recover()
  procedure recover():  @start @recover # starts recovers member-silent inviter-silent coordinator-silent
    enter(newNumber(), normal)
+   if not manual: start timer search for firstSearch
  upon timer search:  @search # searches-now
    search ← asking
    send are-you-coordinator to everyone
    start timer searchEnd
  upon are-you-coordinator from p:  @search
+   if askers = ∅: start timer gather
+   add p to askers
+ upon timer gather:  @search # says-yes
    ok ← (coordinator = me and status = normal)
    send answer(are-you-coordinator, ok) to askers
+   askers ← ∅
  upon answer(are-you-coordinator, ok) from p:  @search
    if ok and search = asking: add p to found
  upon timer searchEnd:  @invite
    if found = ∅: beNormal(); return  @search
    ahead ← every p ∈ found with priority(p) > priority(me)  # defers
    if ahead = ∅: openMerge()  # invites
    else: search ← waiting; start timer turn  # defers
  upon timer turn:  @invite
    openMerge()
  procedure openMerge():  @invite # invites
    guests ← (found ∪ members) − {me}
    enter(newNumber(), election)
    send invite(group) to guests
    start timer mergeEnd
  upon invite(g):  @accept
+   if g.id = me or g = group: return
    if status ≠ normal: return  # is-busy
    send invite(g) to members − {me, g.id}  # accepts-and-forwards
    enter(g, election)  # accepts accepts-and-forwards
    send accept(g) to g.id
    start timer acceptAnswer
  upon accept(g) from p:  @announce
    ok ← (g = group and status = election)
    if ok: add p to joined  # counts-joiner
    send answer(accept, ok, g) to p  # counts-joiner is-too-late
  upon answer(accept, ok, g):  @accept
    if g ≠ group or status ≠ election: return
    status ← reorganization; stop timer acceptAnswer  # awaits-ready
    start timer suspect for readyWait
  upon timer mergeEnd:  @announce # announces nobody-joined
    members ← joined ∪ {me}; pending ← joined; joined ← ∅
    if pending = ∅: beNormal(); return  # nobody-joined
    status ← reorganization  # announces
    send ready(group) to pending
    start timer readyAnswers
  upon ready(g) from p:  @announce
    if g ≠ group or status ≠ reorganization: return
    beNormal()  # joins
    send answer(ready, true, g) to p
  upon answer(ready, ok, g) from p:  @announce
    if g ≠ group or p ∉ pending: return
    remove p from pending  # counts-ready completes
    if pending = ∅: stop timer readyAnswers; beNormal()  # completes
  upon timer suspect:  @check # asks-now
    send are-you-there(group) to coordinator
    start timer reply
  upon are-you-there(g) from p:  @check
    ok ← (g = group and p ∈ members ∪ joined)
    send answer(are-you-there, ok, g) to p
  upon answer(are-you-there, ok, g):  @check
    if g ≠ group: return
    if not ok: recover()  @recover # disowned
+   else if status ≠ normal: recover()  @recover # no-ready
    else: beNormal()  @check
  procedure beNormal():  @search @check
    status ← normal; search ← none; stop timer reply
    if coordinator ≠ me: start timer suspect
+   else if manual: return
    else: start timer search
  procedure enter(g, s):  @start @invite @accept
    stop all timers
    group ← g; coordinator ← g.id; status ← s; search ← none
    found ← ∅; joined ← ∅; pending ← ∅; askers ← ∅
    members ← {me}
+ upon initiate:  @search
+   if status ≠ normal or search ≠ none: return
+   if coordinator ≠ me: stop timer suspect; handle timer suspect  @check # asks-now
+   else: stop timer search; handle timer search  # searches-now${NEW_NUMBER}`,
} satisfies Pseudocode;

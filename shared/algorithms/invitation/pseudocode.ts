import { text } from '../../common/text.ts';
import type { Pseudocode } from '../pseudocode.ts';

export const NEW_NUMBER = `
  procedure newNumber():  @start @invite
    counter ← counter + 1; store counter
    return (me, counter)`;

// biome-ignore format: a definition reads best on one line
export default {
  variables: {
    group: text('my group’s number: a pair (id, counter), written as 5.2', 'el número de mi grupo: un par (id, contador), que se escribe 5.2'),
    coordinator: text('the process that I follow; me, if I lead', 'el proceso al que sigo; yo, si coordino'),
    members: text('the processes of my group, with its coordinator', 'los procesos de mi grupo, con su coordinador'),
    status: text('normal, election or reorganization', 'normal, elección o reorganización'),
    counter: text('the last counter that I stored; 0 at first', 'el último contador que guardé; al principio, 0'),
    task: text('my group’s job; “main” at every start', 'el trabajo de mi grupo; «main» en cada arranque'),
    heard: text('the other coordinators heard since my last round', 'los otros coordinadores oídos desde mi última ronda'),
    silent: text('my members that have stopped answering', 'mis miembros que han dejado de responder'),
    merge: text('the number of the group that I am forming, or none', 'el número del grupo que estoy formando, o ninguno'),
    joined: text('the processes that have joined that new group', 'los procesos que se han unido a ese grupo nuevo'),
    invitation: text('the group in the best invitation so far, or none', 'el grupo de la mejor invitación recibida, o ninguno'),
  },
  timers: {
    firstRound: '0.2 × maxDelay',
    round: 'probeEvery',
    choose: '0.5 × maxDelay',
    mergeEnd: '3.6 × maxDelay',
    readyWait: 'max(suspectAfter, 4.5 × maxDelay)',
    suspect: 'suspectAfter',
    'member[p]': 'suspectAfter',
    listen: 'probeEvery + maxDelay',
    'forget[p]': 'suspectAfter',
  },
  code: `
  upon start:  @start @recover # starts recovers
    startAlone()
  upon new task t:  @tasks # changes-task
    if t ≠ task: task ← t; startAlone()
  upon timer suspect or readyWait:  @recover # coordinator-silent no-ready
    startAlone()
  procedure startAlone():  @start # starts recovers changes-task coordinator-silent no-ready
    leaveGroup()
    adopt(newNumber(), {me})
+   start timer firstRound
+ upon timer firstRound or round:  @routine
+   start timer round
+   send i-am-coordinator(group, task) to everyone  @invite # begins-calls
+   if manual: return  @invite
    tryToMerge()
+   heard ← ∅
  procedure tryToMerge():  @invite
    if merge ≠ none or invitation ≠ none: return
    if heard = ∅ and silent = ∅: return  # finds-nobody
    merge ← newNumber(); status ← election  @invite @exclude # invites regroups
    send invite(merge, task) to heard
    start timer mergeEnd
+   stop timer listen  #
+ upon i-am-coordinator(g, t) from p:  @routine
+   if g = group and status ≠ reorganization:
+     send i-am-here(group) to p
+     start timer suspect
+   else if coordinator = me and t = task:  @invite # hears-another
+     add p to heard
+     if manual: start timer forget[p]  @invite
+ upon i-am-here(g) from p:  @routine
+   if g ≠ group: return
+   start timer member[p]
+   remove p from silent  @exclude # member-back
  upon timer member[p]:  @exclude # member-silent
    add p to silent
  upon invite(g, t) from p:  @accept
    if coordinator ≠ me: return
    if t ≠ task: return  @tasks # refuses-task
    if priority(p) < priority(me): return  # refuses-lower
    if invitation ≠ none and priority(p) ≤ priority(invitation.id): return  # has-better
+   if invitation = none: start timer choose  # keeps
    invitation ← g
+ upon timer choose:  @accept # accepts accepts-and-notifies
    send accept(invitation) to invitation.id
    send notify(invitation) to (members ∪ joined) − {me}
    awaitReady(invitation)
  upon notify(g) from p:  @follow
    if p ≠ coordinator: return
    send confirm(g) to g.id  # confirms
    awaitReady(g)
  upon accept(g) or confirm(g) from p:  @announce # counts-joiner
    if g = merge: add p to joined
  upon timer mergeEnd:  @announce
    g ← merge; newcomers ← joined
    merge ← none; joined ← ∅; status ← normal
    if newcomers = ∅ and silent = ∅: return  # nobody-joined
    adopt(g, (members − silent) ∪ newcomers)  @announce @exclude # announces excludes
    send ready(group, task, members) to members − {me}
+   heard ← heard − newcomers
  upon ready(g, t, list) from p:  @announce
    if p ≠ coordinator or t ≠ task: return
    if g.counter < group.counter: return
    adopt(g, list)  # joins
  procedure awaitReady(g):  @accept @follow
    leaveGroup()
    group ← g; coordinator ← g.id; status ← reorganization
    start timer readyWait
  procedure adopt(g, list):  @start @announce
    group ← g; coordinator ← g.id
    members ← list; status ← normal
    if coordinator ≠ me:
      stop timer readyWait; start timer suspect
    else:
      silent ← ∅
      for each p ∈ members − {me}: start timer member[p]
  procedure leaveGroup():  @start @accept @follow
    stop all timers
    heard ← ∅; silent ← ∅; joined ← ∅
    merge ← none; invitation ← none${NEW_NUMBER}
+ upon initiate:  @invite
+   if coordinator ≠ me: startAlone(); return  @recover # gives-up
+   if merge ≠ none or invitation ≠ none: return
+   start timer listen  # listens
+   tryToMerge()
+ upon timer listen:  @invite
+   tryToMerge()
+ upon timer forget[p]:  @routine
+   remove p from heard`,
} satisfies Pseudocode;

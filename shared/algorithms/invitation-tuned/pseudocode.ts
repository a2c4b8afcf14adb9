import { text } from '../../common/text.ts';
import basic, { NEW_NUMBER } from '../invitation/pseudocode.ts';
import type { Pseudocode } from '../pseudocode.ts';

const { group, coordinator, status, counter, task, merge, joined, invitation } = basic.variables;

// biome-ignore format: a definition reads best on one line
export default {
  variables: {
    group,
    coordinator,
    members: text('the processes of my group, in order of priority', 'los procesos de mi grupo, por orden de prioridad'),
    'best(list)': text('the id on the list with the most priority', 'el id de la lista con más prioridad'),
    status,
    counter,
    task,
    merge,
    joined,
    dropped: text('the members that the new group leaves out', 'los miembros que quedan fuera del grupo nuevo'),
    pending: text('the guests that have yet to answer', 'los invitados que aún no han respondido'),
    requests: text('the messages that I may repeat to them', 'los mensajes que puedo repetirles'),
    retries: text('how many times I have repeated them', 'cuántas veces los he repetido'),
    invitation,
    invitedFrom: text('the group that this invitation asks me to leave', 'el grupo que esa invitación me pide dejar'),
    awaited: text('a coordinator that should invite me soon, or none', 'un coordinador que debería invitarme pronto, o ninguno'),
    inVain: text('those that I have awaited in vain', 'aquellos a los que he esperado en vano'),
    lostGroup: text('the group that I have just lost, or none', 'el grupo que acabo de perder, o ninguno'),
    doubting: text('true while my coordinator is late', 'cierto mientras mi coordinador se retrasa'),
    behind: text('true if my coordinator has a newer group than mine', 'cierto si mi coordinador tiene un grupo más nuevo que el mío'),
    asked: text('my quiet members, once for each time that I asked them', 'mis miembros callados, una vez por cada pregunta que les hice'),
    since: text('my counter when I last started alone', 'mi contador cuando empecé solo por última vez'),
    found: text('the groups that I can invite when told to', 'los grupos que puedo invitar cuando me lo ordenen'),
  },
  timers: {
    round: 'probeEvery',
    firstRound: 'fraction(0.618 × me) × probeEvery',
    afterLoss: '(1 + log₁₀(place)) × maxDelay',
    searchAgain: 'min(probeEvery, 0.2 × maxDelay)',
    higher: 'suspectAfter',
    choose: '0.1 × maxDelay',
    mergeEnd: '3.2 × maxDelay',
    retryWait: 'maxDelay, and then 2.2 × maxDelay',
    gather: '0.5 × maxDelay',
    doubt: 'suspectAfter − 2 × maxDelay',
    suspect: 'suspectAfter',
    'member[p]': 'suspectAfter − 2 × maxDelay',
    askWait: '0.5 × maxDelay, and then 1.5 × maxDelay',
    listen: 'probeEvery + 2 × maxDelay',
    'forget[p]': 'suspectAfter',
  },
  code: `
  upon start:  @start @recover # starts recovers
    startAlone()
+ upon timer listen:  @invite # finds-nobody
+   inviteFound()
+ upon timer higher:  @routine
+   add awaited to inVain; awaited ← none
+ upon timer forget[p]:  @routine
+   remove every g with g.id = p from found
  upon timer suspect:  @recover # coordinator-silent inviter-silent left-behind
    loseCoordinator(true)
  upon new task t:  @tasks # changes-task
    if t ≠ task: task ← t; startAlone()
  procedure startAlone():  @start # starts recovers changes-task
    formGroupOfOne()
+   start timer round for firstRound
  procedure loseCoordinator(timedOut):  @recover
    if status = reorganization: startAlone(); return  # inviter-silent
+   old ← group; list ← members; kept ← invitation; wasBehind ← behind  # coordinator-silent left-behind gives-up disowned takes-over
+   place ← position(me, members − {coordinator})
    formGroupOfOne()
+   lostGroup ← old; invitation ← kept
+   if timedOut and wasBehind: inVain ← {old.id}
+   start timer round for afterLoss
+   if invitation ≠ none: start timer choose; return
+   if manual or wasBehind or not timedOut: return  # takes-over
+   if place = 1 and |list| > 2: sendInvite(list − {old.id, me}, old)
  upon timer round:  @routine
    if merge = none and awaited = none: send are-you-coordinator(group, task) to everyone
+   else: send are-you-coordinator(group, task) to members − {me}
    start timer round
  upon are-you-coordinator(g, t) from p ≠ coordinator:  @routine
    if coordinator ≠ me or t ≠ task: return
+   if priority(p) < priority(me): return
+   if awaited ≠ none and priority(p) < priority(awaited): return
+   if p ≠ awaited and p ∉ inVain and not manual: awaited ← p; start timer higher
    if merge = none: send i-am-coordinator(group, task) to p
  upon i-am-coordinator(g, t) from p:  @invite
    if coordinator ≠ me or t ≠ task: return
+   if manual:
+     remove every h with h.id = p from found
+     add g to found; start timer forget[p]; return
+   if awaited ≠ none and merge = none: return
    if mayInvite(p): sendInvite({p}, g)  # invites invites-again
+ upon initiate:  @invite
+   if coordinator ≠ me: loseCoordinator(false); return  @recover # gives-up
+   if manual and merge = none and invitation = none: start timer listen  # listens
+   inviteFound()
+ procedure inviteFound():  @invite
+   for each g ∈ found with mayInvite(g.id): sendInvite({g.id}, g); stop timer listen
+   found ← ∅
  upon invite(g, leaving, t) from p:  @accept
+   if g = group and status = reorganization: send accept(g, leaving, members − {best(members)}) to p
+   if g = group or g = invitation: return
+   if t ≠ task or leaving ∉ {group, lostGroup}: send decline(g) to p; return  # declines-outdated
+   if priority(p) < priority(me) or (invitation ≠ none and priority(p) ≤ priority(invitation.id)):  # declines-lower
+     send decline(g) to p; return
+   if merge ≠ none or (coordinator ≠ me and not doubting): send decline(g) to p; return  # declines-busy
+   if invitation ≠ none: send decline(invitation) to invitation.id  # keeps-better
+   else if coordinator = me: start timer choose  # holds-invitation
    invitation ← g; invitedFrom ← leaving  # holds-invitation keeps-better
+ upon timer choose:  @accept
    g ← invitation; invitation ← none
+   if merge ≠ none: send decline(g) to g.id; return
    send accept(g, invitedFrom, members − {me}) to g.id  # accepts accepts-and-notifies
    send notify(g, group) to members − {me}
    follow(g, reorganization)
  upon notify(g, leaving):  @follow
+   if g = group and status = reorganization: send confirm(g) to g.id
+   if g = group: return
+   if coordinator = me or leaving ≠ group: send decline(g) to g.id; return
    follow(g, reorganization)  # confirms
    send confirm(g) to g.id
  upon ready(g, t, list) from p:  @announce
    if p ≠ coordinator or not isNews(g): return
    members ← list; follow(g, normal)  # joins
  upon any m from p, with m.kind ∈ {accept, confirm, decline}:  @announce
    if m.group ≠ merge: return
+   remove p from pending  # counts-answer
    if m.kind ≠ decline and p ∉ joined:
      add p to joined
+     if m.kind = accept: expect(m.members − joined − pending, notify(merge, m.leaving))
+   if pending = ∅: endMerge()  # announces
  upon timer mergeEnd:  @announce
    if retries = 2: endMerge(); return
+   for each (p, m) ∈ requests with p ∈ pending: send m to p  # asks-again
+   retries ← retries + 1; start timer mergeEnd for retryWait
  procedure endMerge():  @announce
    g ← merge; merge ← none; status ← normal; stop timer mergeEnd
+   if joined = ∅ and dropped = ∅: start timer round for searchAgain; return  # nobody-joined
+   for each p ∈ joined: start timer member[p] for suspectAfter  #
+   if |members| = 1: start timer round
    members ← (members − dropped) ∪ joined; group ← g  @announce @exclude # announces leaves-out reforms
+   lostGroup ← none; asked ← asked − joined − dropped
    send ready(group, task, members) to members − {me}
  upon are-you-coordinator(g, t) or are-you-there(g, needsReady) from coordinator:  @routine
+   if isNews(g): behind ← true; askAfter(coordinator); return
    if g = group: send i-am-here(g) to coordinator; hearCoordinator()
+ upon timer doubt:  @recover # doubts-coordinator
+   if not behind: doubting ← true; askAfter(coordinator)
  upon timer member[p]:  @exclude
    if not isWatched(p): return
+   if count(p, asked) < 2:  # doubts-member
+     add p to asked; askAfter(p); start timer member[p] for askWait
    else: leaveOut(p)  # member-silent
+ upon are-you-there(g, needsReady) from p ≠ coordinator:  @routine
+   if g = merge: send i-am-here(g) to p; return
+   if coordinator ≠ me or p ∉ members: send not-in-group(g) to p; return
+   watchMember(p)
+   if g = group and not needsReady: send i-am-here(g) to p
+   else: send ready(group, task, members) to p  @announce # resends-ready
  upon i-am-here(g) from p:  @routine
    if p = coordinator and g = group: hearCoordinator()
    else if coordinator = me and g.counter ≥ since: watchMember(p)  @exclude # member-back
+ upon not-in-group(g) from p:  @recover
+   if g ≠ group: return
+   if p = coordinator: loseCoordinator(false)  # disowned
+   else if coordinator = me and isWatched(p): leaveOut(p)  @exclude # member-left
  procedure formGroupOfOne():  @start
    leaveGroup()
    group ← newNumber(); coordinator ← me; members ← {me}; status ← normal
+   since ← counter
  procedure leaveGroup():  @start @accept @follow
    stop all timers
    merge ← none; invitation ← none
+   awaited ← none; lostGroup ← none; doubting ← false; behind ← false
+   inVain ← ∅; found ← ∅; asked ← ∅
  procedure follow(g, s):  @accept @follow @announce
    leaveGroup()
    group ← g; coordinator ← g.id; status ← s
    start timer suspect
+   start timer doubt
+ procedure mayInvite(p):  @invite
+   if merge = none: return invitation = none
+   return retries = 0 and p ∉ pending ∪ joined
  procedure sendInvite(guests, leaving):  @invite
    if merge = none: openMerge(0); start timer mergeEnd
+   expect(guests, invite(merge, leaving, task))
    send invite(merge, leaving, task) to guests
+ procedure expect(list, m):  @announce
+   for each p ∈ list: add p to pending; add (p, m) to requests
  procedure leaveOut(p):  @exclude
    if merge = none: openMerge(2); start timer mergeEnd for gather
    add p to dropped
  procedure openMerge(n):  @invite @exclude
    merge ← newNumber(); status ← election; joined ← ∅; dropped ← ∅
+   retries ← n; pending ← ∅; requests ← ∅
  procedure hearCoordinator():  @routine
    start timer suspect
+   start timer doubt
+   if doubting: doubting ← false; invitation ← none  @recover # stops-doubting
  procedure watchMember(p):  @routine
    asked ← asked − {p}; start timer member[p]
  procedure isWatched(p):  @exclude
    return p ∈ members and (merge = none or p ∉ dropped)
+ procedure isNews(g):  @announce
+   if g = group: return status = reorganization
+   return g.counter > group.counter
+ procedure askAfter(p):  @recover @exclude
+   send are-you-there(group, status = reorganization) to p${NEW_NUMBER}`,
} satisfies Pseudocode;

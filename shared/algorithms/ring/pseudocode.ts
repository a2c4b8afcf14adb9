import { text } from '../../common/text.ts';
import bully, { BEGINNING, WATCHING } from '../bully/pseudocode.ts';
import type { Pseudocode } from '../pseudocode.ts';

/** How a message goes round, which is the same in both rings. */
export const TAKING_PART = `
+ upon timer result:  @retry # no-result
+   holdElection()
  procedure takePart(m):  @elect @forward @replace @add
    status ← participant
+   forgetCoordinator()
+   start timer result
    pass(m, me)
  procedure learn(winner, m):  @win @announce @follow
    follow(winner)
    status ← non-participant
+   stop timer result
+   if m.id = me: status ← announcing; start timer result
    pass(m, me)`;

export const PASSING = `
+ procedure endLap():  @follow
+   if status = announcing: status ← non-participant; stop timer result
  procedure pass(m, q):  @forward @add @skip
    p ← next(q)
    if p = me: handle m; return
+   serial ← serial + 1; m.serial ← serial
    send m to p
+   add (p, m) to unacked; start timer ackWait[m.id]
+ before any m from p, except ack and heartbeat:  @routine
+   if (p, m.serial) ∈ seen: drop m
+   add (p, m.serial) to seen
+   send ack(m.kind, m.id) to p
+ upon ack(k, id) from p:  @routine
+   remove one (p, m) with m.kind = k and m.id = id from unacked`;

// biome-ignore format: a definition reads best on one line
export default {
  variables: {
    ids: text('every id, running or not, in ring order', 'todos los ids, en marcha o no, en el orden del anillo'),
    'next(q)': text('the id after q in ids; the first comes after the last', 'el id que sigue a q en ids; tras el último va el primero'),
    coordinator: bully.variables.coordinator,
    status: text('non-participant (at first), participant or announcing', 'no participante (al principio), participante o anunciando'),
    electing: text('short for status = participant', 'equivale a estado = participante'),
    unacked: text('a list of (receiver, message), sent and not yet acknowledged', 'lista de (destino, mensaje), enviados y aún sin acuse'),
    serial: text('numbers my messages; a random number below 10⁹ at every start', 'numera mis mensajes; al azar, menor que 10⁹, en cada arranque'),
    seen: text('each (sender, serial) that I have received', 'cada (emisor, serie) que he recibido'),
  },
  timers: {
    'ackWait[id]': '2.5 × maxDelay',
    result: '5 × |ids| × maxDelay',
    heartbeat: 'probeEvery',
    suspect: 'suspectAfter',
  },
  code: `${BEGINNING}
  procedure holdElection():  @elect # starts initiates coordinator-silent
    takePart(election(me))
  upon election(id):  @forward
    if priority(id) > priority(me):  # forwards
      takePart(election(id))
    else if id ≠ me:  @replace
      if status = participant: return  @replace # drops
      takePart(election(me))  @replace # substitutes
    else: learn(me, elected(me))  @win # wins
  upon elected(id):  @follow
    if id = me: endLap()  # completes
+   else if priority(id) < priority(me): holdElection()  @retry # was-passed-over
    else: learn(id, elected(id))  # follows${TAKING_PART}${PASSING}
+ upon timer ackWait[id]:  @skip
+   stuck ← every (p, m) ∈ unacked with m.id = id
+   unacked ← unacked − stuck
+   if some (p, m) ∈ stuck has p = m.id: holdElection()  @retry # skips-candidate
+   else: for each (p, m) ∈ stuck: pass(m, p)  # skips${WATCHING}`,
} satisfies Pseudocode;

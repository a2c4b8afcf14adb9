import { text } from '../../common/text.ts';
import { BEGINNING, WATCHING } from '../bully/pseudocode.ts';
import type { Pseudocode } from '../pseudocode.ts';
import ring, { PASSING, TAKING_PART } from '../ring/pseudocode.ts';

// biome-ignore format: a definition reads best on one line
export default {
  variables: {
    ...ring.variables,
    'best(list)': text('the id on the list with the most priority', 'el id de la lista con más prioridad'),
    'm.id': text('the process that first sent the message m', 'el proceso que envió primero el mensaje m'),
  },
  timers: { ...ring.timers, firstHeartbeat: 'suspectAfter + 2.5 × |ids| × maxDelay' },
  code: `${BEGINNING}
  procedure holdElection():  @elect # starts initiates coordinator-silent
    takePart(election(me, [me]))
  upon election(id, list):  @add
    if me ∉ list: takePart(election(id, list + [me]))  # adds-itself
    else: learn(best(list), coordinator(me, list))  @announce # announces
  upon coordinator(id, list):  @follow
    if id = me: endLap()  # completes
+   else if priority(best(list)) < priority(me): holdElection()  @retry # was-passed-over
+   else if coordinator ≠ none and priority(best(list)) < priority(coordinator): holdElection()  @retry # hears-old-news
    else: learn(best(list), coordinator(id, list))  # wins follows${TAKING_PART}
+   if winner ≠ me and not manual: start timer suspect for firstHeartbeat${PASSING}
  upon timer ackWait[id]:  @skip
+   stuck ← every (p, m) ∈ unacked with m.id = id
+   unacked ← unacked − stuck
+   if some (p, m) ∈ stuck has m.kind = coordinator and p = best(m.list): holdElection(); return  @retry # skips-candidate
    for each (p, m) ∈ stuck:  # skips
+     if m.kind = coordinator and p = id: drop m
      else: pass(m, p)${WATCHING}`,
} satisfies Pseudocode;

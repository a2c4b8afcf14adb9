import { text } from '../../common/text.ts';
import type { Pseudocode } from '../pseudocode.ts';

// biome-ignore format: a definition reads best on one line
export default {
  variables: {
    ids: text('every id, running or not, and mine too', 'todos los ids, en marcha o no, también el mío'),
    majority: text('the smallest whole number above |ids| / 2', 'el menor entero que supera |ids| / 2'),
    term: text('the latest term that I stored; 0 at first', 'el último mandato que guardé; al principio, 0'),
    votedFor: text('my vote in that term, stored with it; none at first', 'mi voto en ese mandato, guardado con él; al principio, ninguno'),
    status: text('follower, candidate or leader', 'seguidor, candidato o líder'),
    leader: text('the leader of my term, or none', 'el líder de mi mandato, o ninguno'),
    votes: text('those that have voted for me in my term', 'quienes me han votado en mi mandato'),
  },
  timers: {
    timeout: 'random(suspectAfter, 2 × suspectAfter), drawn once for each term',
    heartbeat: 'probeEvery',
  },
  code: `
  upon start:  @start # starts
    status ← follower; leader ← none
    restartTimeout()
  upon timer timeout:  @stand # times-out initiates
    status ← candidate; leader ← none; votes ← {me}
    term ← term + 1; votedFor ← me; store term and votedFor
    if |votes| ≥ majority: lead(); return  @win
    send request-vote(term) to ids − {me}  # times-out initiates
    restartTimeout()
  before any m from p:  @term # steps-down
    if m.term > term:
      if status = leader: restartTimeout()
      status ← follower; leader ← none; votes ← ∅
      term ← m.term; votedFor ← none; store term and votedFor
  upon request-vote(t) from p:  @vote
    if t = term and votedFor ∈ {none, p}:  # votes
      votedFor ← p; store term and votedFor
      restartTimeout()
      send vote(term, true) to p
    else: send vote(term, false) to p  @vote @term # has-voted refuses-old-term
  upon vote(t, granted) from p:  @win
    if status ≠ candidate or t ≠ term or not granted: return
    add p to votes  # counts-vote wins
    if |votes| ≥ majority: lead()  # wins
  procedure lead():  @win # wins
    status ← leader; leader ← me
    stop timer timeout
    send heartbeat(term) to everyone; start timer heartbeat
  upon timer heartbeat:  @routine
    send heartbeat(term) to everyone; start timer heartbeat
  upon heartbeat(t) from p:  @follow
    if t < term: send later-term(term) to p; return  @term # tells-term
    status ← follower; leader ← p; votes ← ∅  # follows
    restartTimeout()
  procedure restartTimeout():  @stand
    stop timer heartbeat
+   if manual: return
    start timer timeout
+ upon initiate:  @stand # initiates
+   if status ≠ leader: handle timer timeout`,
} satisfies Pseudocode;

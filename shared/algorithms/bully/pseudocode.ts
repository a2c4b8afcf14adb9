import { text } from '../../common/text.ts';
import type { Pseudocode } from '../pseudocode.ts';

/** The ring begins in the same way, and notices a crash in the same way. */
export const BEGINNING = `
  upon start:  @elect # starts
+   if manual: return
    holdElection()
  upon timer suspect:  @elect # coordinator-silent
    holdElection()`;

export const WATCHING = `
+ procedure forgetCoordinator():  @elect
+   if coordinator ≠ me: coordinator ← none
+   stop timer suspect
  procedure follow(p):  @win @follow
+   old ← coordinator
    coordinator ← p
+   if manual: return
+   if p ≠ me: stop timer heartbeat; start timer suspect
+   else if old ≠ me: stop timer suspect; start timer heartbeat
+ upon timer heartbeat:  @routine
+   send heartbeat to everyone
+   start timer heartbeat
+ upon heartbeat from p:  @routine
+   if p = coordinator: start timer suspect
+ upon initiate:  @elect # initiates
+   if not electing: holdElection()`;

export const WAITING = `
  upon answer from p:  @wait
    if status ≠ election: return
    status ← waiting  # stands-down
    stop timer answerWait; start timer winnerWait
  upon timer winnerWait:  @retry # no-winner
    holdElection()
  upon timer answerWait:  @win # wins
    win()
  procedure win():  @win # wins
    endElection(me)
    send coordinator to every p ∈ ids with priority(p) < priority(me)`;

export const ENDING = `
  procedure endElection(winner):  @win @follow
    status ← normal
    stop timer answerWait; stop timer winnerWait
    follow(winner)${WATCHING}`;

// biome-ignore format: a definition reads best on one line
export default {
  variables: {
    ids: text('every id, running or not, and mine too', 'todos los ids, en marcha o no, también el mío'),
    coordinator: text('the process that I follow; me, if I lead; none at first', 'el proceso al que sigo; yo, si coordino; al principio, ninguno'),
    status: text('normal (at first), election or waiting', 'normal (al principio), elección o esperando'),
    electing: text('short for status ≠ normal', 'equivale a estado ≠ normal'),
  },
  timers: {
    answerWait: '2.5 × maxDelay',
    winnerWait: '5 × maxDelay',
    heartbeat: 'probeEvery',
    suspect: 'suspectAfter',
  },
  code: `${BEGINNING}
  procedure holdElection():  @elect # starts initiates coordinator-silent
    status ← election
    send election to every p ∈ ids with priority(p) > priority(me)
    start timer answerWait
+   forgetCoordinator()
  upon election from p:  @answer
    send answer to p  # answers takes-over
    if not electing: holdElection()  # takes-over${WAITING}
  upon coordinator from p:  @follow # follows
    endElection(p)${ENDING}`,
} satisfies Pseudocode;

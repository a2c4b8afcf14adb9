import { text } from '../../common/text.ts';
import tanenbaum, { BEGINNING, ENDING, WAITING } from '../bully/pseudocode.ts';
import type { Pseudocode } from '../pseudocode.ts';

// biome-ignore format: a definition reads best on one line
export default {
  variables: {
    ...tanenbaum.variables,
    foundDead: text('the coordinator that I found dead, if any', 'el coordinador que di por caído, si lo hay'),
    rivals: text('the ids with more priority than mine, except that one', 'los ids con más prioridad que el mío, salvo ese'),
  },
  timers: tanenbaum.timers,
  code: `${BEGINNING}
  procedure holdElection():  @elect # starts initiates coordinator-silent
    if coordinator ∉ {none, me}: foundDead ← {coordinator}
    if rivals = ∅: win()  @win-at-once # wins-at-once
    else: askRivals()  # starts initiates coordinator-silent
  procedure askRivals():  @elect # starts initiates coordinator-silent
    status ← election
    send election to rivals
    start timer answerWait
+   forgetCoordinator()
  upon election from p:  @answer
    send answer to p  # answers takes-over
    if not electing: askRivals()  # takes-over${WAITING}
  upon coordinator from p:  @follow # follows
+   foundDead ← every q ∈ foundDead with priority(q) > priority(p)
    endElection(p)${ENDING}`,
} satisfies Pseudocode;

import { joinTexts, type Text, text } from '../../common/text.ts';
import bully, { elects, NO_WINNER, takesOver, win } from '../bully/moves.ts';
import { type Choice, type ChoiceAt, KEEP_WAITING, type Moves, type Standpoint } from '../move.ts';
import type { CoulourisReason } from './guide.ts';

const mistakes = {
  ...bully.mistakes,
  'asks-found-dead': text(
    'I also ask the coordinator that I found dead.',
    'Pregunto también al coordinador que di por caído.',
  ),
};
type Mistake = keyof typeof mistakes;

/** In this form, a process that begins an election takes its coordinator for dead. */
function cueOf(turn: Standpoint): Text | undefined {
  const { id, before, cue } = turn.facts;
  if (cue.type === 'timer' && before.coordinator === null) return NO_WINNER;
  if (turn.coordinator === id) return undefined;
  return turn.say(
    'You find that {whom} does not answer, and take it for dead.',
    'Adviertes que {whom} no responde, y lo das por caído.',
    turn.coordinator,
  );
}

/** Adds the mistake of following Tanenbaum's form, where the two differ. */
function sparing(turn: Standpoint, choice: Choice<Mistake> | null): Choice<Mistake> | null {
  const spared = turn.above(turn.facts.idsIn('foundDead', 'after'));
  if (!choice || spared.length === 0) return choice;
  const others = choice.right.filter((deed) => deed && deed.sends?.kind === 'answer');
  const everyHigher = [...others, turn.send('election', turn.above(turn.others))];
  return {
    ...choice,
    wrong: { 'asks-found-dead': everyHigher, ...choice.wrong },
    because: turn.say(
      'You ask every {higher} id except {whom}, which you found dead yourself.',
      'Preguntas a todos los ids {higher}es salvo a {whom}, que tú mismo diste por caído.',
      spared,
    ),
  };
}

const begins: ChoiceAt<Mistake> = (turn) => sparing(turn, elects(turn, cueOf(turn)));

export default {
  ...bully,
  mistakes,
  knows(turn): Text {
    const { idsIn } = turn.facts;
    const found = idsIn('foundDead').filter((id) => idsIn('foundDead', 'after').includes(id));
    return joinTexts([
      bully.knows(turn),
      found.length > 0 &&
        turn.say('You have found {whom} dead.', 'Has dado por caído a {whom}.', found),
    ]);
  },
  choices: {
    ...bully.choices,
    starts: begins,
    initiates: begins,
    'coordinator-silent': begins,
    'no-winner': begins,
    'takes-over': (turn) => sparing(turn, takesOver(turn)),
    'wins-at-once': (turn) => ({
      event: cueOf(turn),
      right: win(turn),
      wrong: {
        'asks-found-dead': [turn.send('election', turn.above(turn.others))],
        'asks-everyone': [turn.send('election', turn.others)],
        'spares-crashed': win(turn, turn.running(turn.below(turn.others))),
        'waits-on': [KEEP_WAITING],
      },
      because: turn.say(
        'There is no {higher} id left to ask.',
        'No queda ningún id {higher} al que preguntar.',
      ),
    }),
  },
} satisfies Moves<CoulourisReason, Mistake>;

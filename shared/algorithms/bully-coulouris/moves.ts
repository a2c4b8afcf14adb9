import { type Text, text } from '../../common/text.ts';
import bully, { elects, takesOver, win } from '../bully/moves.ts';
import { type Choice, KEEP_WAITING, type Moves, type Standpoint } from '../move.ts';
import type { CoulourisReason } from './guide.ts';

const mistakes = {
  ...bully.mistakes,
  'asks-found-dead': text(
    'I also ask the coordinator that I found dead.',
    'Pregunto también al coordinador que di por caído.',
  ),
};
type Mistake = keyof typeof mistakes;

/** Here, to begin an election is to take one's coordinator for dead. */
function cueOf(turn: Standpoint): Text | undefined {
  const { id, before, reason } = turn.facts;
  if (reason === 'takes-over') return undefined;
  if (turn.facts.cue.type === 'timer' && before.coordinator === null)
    return text(
      'Your timeout passes, and no winner has announced itself.',
      'Vence tu plazo, y no se ha anunciado ningún ganador.',
    );
  if ((before.coordinator ?? id) === id) return undefined;
  return turn.say(
    'You find that {whom} does not answer, and take it for dead.',
    'Adviertes que {whom} no responde, y lo das por caído.',
    before.coordinator ?? id,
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

const begins = (turn: Standpoint): Choice<Mistake> | null =>
  sparing(turn, elects(turn, cueOf(turn)));

export default {
  ...bully,
  mistakes,
  knows(turn): (Text | false)[] {
    const found = turn.facts
      .idsIn('foundDead')
      .filter((id) => turn.facts.idsIn('foundDead', 'after').includes(id));
    return [
      ...bully.knows(turn),
      found.length > 0 &&
        turn.say('You have found {whom} dead.', 'Has dado por caído a {whom}.', found),
    ];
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

import { text } from '../../common/text.ts';
import tanenbaum from '../bully/rulebook.ts';
import type { Rulebook } from '../rulebook.ts';
import type { CoulourisReason } from './guide.ts';

const { elect, answer, wait, win, follow, retry } = tanenbaum.rules;

export default {
  rules: {
    elect: {
      ...elect,
      text: text(
        'When I <start, or my coordinator goes silent|am told to begin>, I send “election” to every [higher|lower] id. I skip a coordinator that I found dead.',
        '<Al arrancar, o si dejo de oír a mi coordinador|Cuando me lo ordenan>, envío «elección» a todos los ids [mayores|menores], salvo al coordinador que di por caído.',
      ),
    },
    'win-at-once': {
      name: text('Win at once', 'Ganar ya'),
      text: text(
        'If rule 1 leaves me nobody to ask, I win without waiting.',
        'Si con la regla 1 no tengo a quién preguntar, gano sin esperar.',
      ),
      reasons: ['wins-at-once'],
    },
    answer: {
      ...answer,
      text: text(
        'When I receive “election”, I answer. I hold my own election, unless I am already in one.',
        'Si recibo «elección», respondo. Convoco mi propia elección, salvo que ya esté en una.',
      ),
    },
    wait: {
      ...wait,
      text: text(
        'If I receive an answer, I wait for the winner.',
        'Si recibo una respuesta, espero al ganador.',
      ),
    },
    win,
    follow,
    retry,
  },
  variables: ['coordinator', 'status', 'foundDead'],
} satisfies Rulebook<CoulourisReason>;

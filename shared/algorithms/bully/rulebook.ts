import { text } from '../../common/text.ts';
import type { Rulebook } from '../rulebook.ts';
import type { BullyReason } from './guide.ts';

export default {
  rules: {
    elect: {
      name: text('Hold an election', 'Convocar'),
      text: text(
        'When I <start, or my coordinator goes silent|am told to begin>, I send “election” to every [higher|lower] id.',
        '<Al arrancar, o si dejo de oír a mi coordinador|Cuando me lo ordenan>, envío «elección» a todos los ids [mayores|menores].',
      ),
      reasons: ['starts', 'initiates', 'coordinator-silent'],
    },
    answer: {
      name: text('Answer', 'Responder'),
      text: text(
        'When I receive “election”, I answer “OK”. I hold my own election, unless I am already in one.',
        'Si recibo «elección», respondo «OK». Convoco mi propia elección, salvo que ya esté en una.',
      ),
      reasons: ['takes-over', 'answers'],
    },
    wait: {
      name: text('Stand down', 'Retirarse'),
      text: text('If I receive “OK”, I wait for the winner.', 'Si recibo «OK», espero al ganador.'),
      reasons: ['stands-down'],
    },
    win: {
      name: text('Win', 'Ganar'),
      text: text(
        'If nobody answers in time, I am the coordinator. I send “coordinator” to every [lower|higher] id.',
        'Si nadie responde a tiempo, soy el coordinador. Envío «coordinador» a todos los ids [menores|mayores].',
      ),
      reasons: ['wins'],
    },
    follow: {
      name: text('Follow', 'Seguir'),
      text: text(
        'When I receive “coordinator”, its sender is my coordinator.',
        'Si recibo «coordinador», quien lo envía es mi coordinador.',
      ),
      reasons: ['follows'],
    },
    retry: {
      name: text('Try again', 'Repetir'),
      text: text(
        'If I wait for the winner in vain, I hold a new election.',
        'Si espero al ganador y no aparece, convoco otra elección.',
      ),
      reasons: ['no-winner'],
    },
  },
  variables: ['coordinator', 'status'],
} satisfies Rulebook<BullyReason>;

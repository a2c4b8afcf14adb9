import { text } from '../../common/text.ts';
import type { Rulebook } from '../rulebook.ts';
import type { RingReason } from './guide.ts';

export default {
  rules: {
    elect: {
      name: text('Begin', 'Empezar'),
      text: text(
        'When I <start, or my coordinator goes silent|am told to begin>, I send “election” with my id to the next process.',
        '<Al arrancar, o si dejo de oír a mi coordinador|Cuando me lo ordenan>, envío «elección» con mi id al siguiente.',
      ),
      reasons: ['starts', 'initiates', 'coordinator-silent'],
    },
    forward: {
      name: text('Forward', 'Reenviar'),
      text: text(
        'If “election” brings a [higher|lower] id than mine, I pass it on.',
        'Si «elección» trae un id [mayor|menor] que el mío, la reenvío.',
      ),
      reasons: ['forwards'],
    },
    replace: {
      name: text('Replace', 'Sustituir'),
      text: text(
        'If it brings a [lower|higher] id, I send mine instead. If I am already a participant, I just drop it.',
        'Si trae un id [menor|mayor], envío el mío en su lugar. Si ya soy participante, solo la descarto.',
      ),
      reasons: ['substitutes', 'drops'],
    },
    win: {
      name: text('Win', 'Ganar'),
      text: text(
        'If it brings my own id, I am the coordinator. I send “elected” round the ring.',
        'Si trae mi propio id, soy el coordinador. Envío «elegido» por el anillo.',
      ),
      reasons: ['wins'],
    },
    follow: {
      name: text('Follow', 'Seguir'),
      text: text(
        'I follow the process in “elected”, and pass the message on. The winner stops it.',
        'Si recibo «elegido», sigo al ganador y reenvío el mensaje. El ganador ya no lo reenvía.',
      ),
      reasons: ['follows', 'completes'],
    },
    skip: {
      name: text('Skip', 'Saltar'),
      text: text('I skip a silent neighbour.', 'Si el siguiente no responde, lo salto.'),
      reasons: ['skips'],
    },
    retry: {
      name: text('Try again', 'Repetir'),
      text: text(
        'I begin again if no result comes, my message would elect a silent process, or the winner is [lower|higher] than me.',
        'Vuelvo a empezar si no llega el resultado, mi mensaje propone a un proceso que no responde, o gana un id [menor|mayor] que el mío.',
      ),
      reasons: ['no-result', 'skips-candidate', 'was-passed-over'],
    },
  },
  variables: ['coordinator', 'status'],
} satisfies Rulebook<RingReason>;

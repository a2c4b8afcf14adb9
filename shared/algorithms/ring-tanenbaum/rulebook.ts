import { text } from '../../common/text.ts';
import ring from '../ring/rulebook.ts';
import type { Rulebook } from '../rulebook.ts';
import type { TanenbaumReason } from './guide.ts';

const { elect, follow, skip, retry } = ring.rules;

export default {
  rules: {
    elect: {
      ...elect,
      text: text(
        'When I <start, or my coordinator goes silent|am told to begin>, I send “election” to the next process. It carries a list with my id.',
        '<Al arrancar, o si dejo de oír a mi coordinador|Cuando me lo ordenan>, envío «elección» al siguiente. Lleva una lista con mi id.',
      ),
    },
    add: {
      name: text('Add my id', 'Apuntarse'),
      text: text(
        'If I am not on the list, I add my id and pass it on.',
        'Si no estoy en la lista, añado mi id y la reenvío.',
      ),
      reasons: ['adds-itself'],
    },
    announce: {
      name: text('Announce', 'Anunciar'),
      text: text(
        'If I am already on the list, its [highest|lowest] id wins. I send “coordinator” round the ring.',
        'Si ya estoy en la lista, gana su id más [alto|bajo]. Envío «coordinador» por el anillo.',
      ),
      reasons: ['announces'],
    },
    follow: {
      name: follow.name,
      text: text(
        'When “coordinator” arrives, I note the winner and pass the message on. It stops where it began.',
        'Si recibo «coordinador», apunto al ganador y reenvío el mensaje. Se detiene donde empezó.',
      ),
      reasons: ['wins', 'follows', 'completes'],
    },
    skip,
    retry: {
      name: retry.name,
      text: text(
        'I begin again if no result comes, the winner is silent, or my id or my coordinator’s is [higher|lower] than the winner’s.',
        'Vuelvo a empezar si no llega el resultado, el ganador no responde, o mi id o el de mi coordinador es [mayor|menor] que el suyo.',
      ),
      reasons: [...retry.reasons, 'hears-old-news'],
    },
  },
  variables: ring.variables,
} satisfies Rulebook<TanenbaumReason>;

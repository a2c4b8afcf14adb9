import { text } from '../../common/text.ts';
import type { Rulebook } from '../rulebook.ts';
import type { RaftReason } from './guide.ts';

export default {
  rules: {
    start: {
      name: text('Start', 'Arrancar'),
      text: text(
        'I start as a follower. I remember my term and my vote.',
        'Arranco como seguidor. Recuerdo mi mandato y mi voto.',
      ),
      reasons: ['starts'],
    },
    stand: {
      name: text('Ask for votes', 'Pedir el voto'),
      text: text(
        '<If I hear no leader for a random time|When told to>, I become a candidate in the next term. I vote for myself, and ask everyone for a vote.',
        '<Si paso un tiempo aleatorio sin oír a un líder|Cuando me lo ordenan>, soy candidato en el mandato siguiente. Me voto y pido el voto a todos.',
      ),
      reasons: ['times-out', 'initiates'],
    },
    vote: {
      name: text('Vote', 'Votar'),
      text: text(
        'I have one vote in each term. It goes to the first candidate that asks.',
        'Tengo un voto en cada mandato. Se lo doy al primer candidato que lo pide.',
      ),
      reasons: ['votes', 'has-voted'],
    },
    win: {
      name: text('Win', 'Ganar'),
      text: text(
        'With votes from a majority of all the processes, I am the leader. I keep sending heartbeats.',
        'Con los votos de la mayoría de todos los procesos, soy el líder. Envío latidos cada poco.',
      ),
      reasons: ['counts-vote', 'wins'],
    },
    follow: {
      name: text('Follow', 'Seguir'),
      text: text(
        'I follow the sender of a heartbeat of my term.',
        'Sigo a quien envía un latido de mi mandato.',
      ),
      reasons: ['follows'],
    },
    term: {
      name: text('Check the term', 'Mirar el mandato'),
      text: text(
        'A message from a later term makes me a follower in that term. I reject messages from earlier terms.',
        'Un mensaje de un mandato posterior me hace seguidor en ese mandato. Rechazo los de mandatos anteriores.',
      ),
      reasons: ['steps-down', 'refuses-old-term', 'tells-term'],
    },
  },
  variables: ['status', 'term', 'coordinator', 'votedFor', 'votes'],
} satisfies Rulebook<RaftReason>;

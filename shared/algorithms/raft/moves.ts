import { ascending, type Id, unpackIds, without } from '../../common/ids.ts';
import { fillIn } from '../../common/names.ts';
import { joinTexts, type Text, text } from '../../common/text.ts';
import { majorityOf } from '../contract.ts';
import { idsWhose } from '../goal.ts';
import { NOBODY_STARTS, type RunningSide } from '../leaders.ts';
import {
  type Choice,
  COMMON_MISTAKES,
  type Deeds,
  IGNORE,
  KEEP_WAITING,
  type MoveAction,
  type Moves,
  type Standpoint,
} from '../move.ts';
import type { RaftReason } from './guide.ts';

// biome-ignore format: a table reads best with a row on each line
const mistakes = {
  ...COMMON_MISTAKES,
  'keeps-term': text('I can stand in the term that I am in.', 'Puedo presentarme en el mandato en el que estoy.'),
  'stands-at-once': text('I should stand for election myself.', 'Debería presentarme yo.'),
  'compares-ids': text('My vote depends on the candidate’s id.', 'Mi voto depende del id del candidato.'),
  'never-votes-again': text('I have used my vote, even in a new term.', 'Ya he gastado mi voto, aunque el mandato sea nuevo.'),
  'vote-elects': text('The candidate that I vote for is my leader.', 'El candidato al que voto ya es mi líder.'),
  'votes-for-all': text('I vote for every candidate that asks.', 'Voto a todos los candidatos que lo piden.'),
  'never-refuses': text('To refuse, I just do not answer.', 'Para negarme, basta con no responder.'),
  'wins-early': text('I can lead without a majority of all the processes.', 'Puedo ser líder sin la mayoría de todos los procesos.'),
  'waits-for-all': text('I need an answer from every process.', 'Necesito la respuesta de todos los procesos.'),
  'ignores-term': text('The term of a message does not matter.', 'El mandato de un mensaje no importa.'),
  'ignores-leader': text('I follow only a leader that I voted for.', 'Solo sigo al líder al que he votado.'),
};
type Mistake = keyof typeof mistakes;

const AWAIT_VOTES: MoveAction = { says: text('wait for more votes', 'esperar más votos') };

const termOf = ({ facts }: Standpoint, when: 'before' | 'after' = 'before'): number =>
  facts[when].term ?? 0;

function stand(turn: Standpoint, term = termOf(turn) + 1, to = turn.others): Deeds {
  const says = text(`become a candidate in term ${term}`, `presentarte en el mandato ${term}`);
  return [{ says, becomes: { status: 'candidate', term } }, turn.send('request-vote', to)];
}

/** Nothing, unless the message has brought a later term. */
function enterTerm(turn: Standpoint): MoveAction | false {
  const term = termOf(turn, 'after');
  const says = text(`become a follower in term ${term}`, `pasar a seguidor en el mandato ${term}`);
  return term > termOf(turn) && { says, becomes: { status: 'follower', term } };
}

function vote(turn: Standpoint, isGranted: boolean): MoveAction {
  const from = turn.from as Id;
  const says = isGranted
    ? turn.say('vote for {whom}', 'votar a {whom}', from)
    : turn.say('answer no to {whom}', 'responder que no a {whom}', from);
  return { ...turn.send('vote', from, isGranted), says };
}

function lead(turn: Standpoint): Deeds {
  const says = text('send heartbeats to everyone', 'enviar latidos a todos');
  return [turn.follow(turn.facts.id), { says, sends: { kind: 'heartbeat', to: 'everyone' } }];
}

/** A heartbeat is not recorded, so its term is known only from what the process made of it. */
function arrival(turn: Standpoint, term = turn.message.term ?? termOf(turn, 'after')): Text {
  const parts = { message: turn.quote(turn.message.kind), term: `${term}` };
  return turn.say(
    'You receive {message} from {whom}, in term {term}.',
    'Recibes {message} de {whom}, en el mandato {term}.',
    turn.from as Id,
    parts,
  );
}

function stands(turn: Standpoint): Choice<Mistake> {
  return {
    event: text('Your election timeout passes.', 'Vence tu plazo de elección.'),
    right: stand(turn),
    wrong: {
      'keeps-term': stand(turn, termOf(turn)),
      'spares-crashed':
        turn.running(turn.others).length > 0 && stand(turn, undefined, turn.running(turn.others)),
      'wins-unasked': lead(turn),
      'waits-on': [KEEP_WAITING],
    },
    because: text(
      'Every election has a new term, and you ask all the other processes.',
      'Cada elección tiene un mandato nuevo, y pides el voto a todos los demás.',
    ),
  };
}

function refuses(turn: Standpoint, because: Text, mistake: Mistake): Choice<Mistake> {
  const wrong = { [mistake]: [vote(turn, true)], 'never-refuses': [IGNORE] };
  return { event: arrival(turn), right: [vote(turn, false)], wrong, because };
}

function counts(turn: Standpoint): Choice<Mistake> | null {
  if (turn.from === null) return null;
  const { ids, idsIn, reason } = turn.facts;
  const votes = new Set([...idsIn('votes'), turn.from]).size;
  const isWon = reason === 'wins';
  return {
    event: turn.say('{whom} votes for you.', '{whom} te da su voto.', turn.from),
    right: isWon ? lead(turn) : [AWAIT_VOTES],
    wrong: isWon
      ? { 'waits-for-all': [AWAIT_VOTES], 'keeps-quiet': [turn.follow(turn.facts.id)] }
      : { 'wins-early': lead(turn), 'stands-at-once': stand(turn) },
    because: text(
      `With your own, you have ${votes} votes. A majority of all ${ids.length} processes is ${majorityOf(ids.length)}.`,
      `Con el tuyo, tienes ${votes} votos. La mayoría de los ${ids.length} procesos son ${majorityOf(ids.length)}.`,
    ),
  };
}

function knows(turn: Standpoint): (Text | false)[] {
  const { id, ids, before, idsIn } = turn.facts;
  const [term, size] = [termOf(turn), ids.length];
  const [votedFor, voters] = [idsIn('votedFor'), without(idsIn('votes'), [id])];
  if (before.status === 'leader')
    return [text(`You are the leader of term ${term}.`, `Eres el líder del mandato ${term}.`)];
  if (before.status === 'candidate') {
    return [
      text(
        `You are a candidate in term ${term}, among ${size} processes.`,
        `Eres candidato en el mandato ${term}, y hay ${size} procesos.`,
      ),
      voters.length > 0
        ? turn.say(
            'You have your own vote, and <that|those> of {whom}.',
            'Tienes tu voto y <el|los> de {whom}.',
            voters,
          )
        : text('You have only your own vote.', 'Solo tienes tu voto.'),
    ];
  }
  return [
    text(`You are a follower in term ${term}.`, `Eres seguidor en el mandato ${term}.`),
    votedFor.length > 0
      ? turn.say('In that term you voted for {whom}.', 'En ese mandato votaste a {whom}.', votedFor)
      : text('You have not voted in that term.', 'No has votado en ese mandato.'),
  ];
}

const WINS = text(
  '{who} gets {share} votes, which is a majority.',
  '{who} reúne {share} votos, que son mayoría.',
);
const FALLS_SHORT = text(
  '{who} gets only {votes}, and {share} is no majority.',
  '{who} solo reúne {votes}, y {share} no es mayoría.',
);
const TOO_FEW = text(
  '{who} can get at most {share} votes, which is no majority.',
  '{who} [puede|pueden] reunir como mucho {share} votos, que no son mayoría.',
);
const STALE = text(
  '{who} was elected earlier and has not heard of a later term, so it still believes that it leads.',
  '{who} fue elegido antes y no conoce ningún mandato posterior, así que sigue creyéndose líder.',
);

function whyLeads({ peers, size, variable }: RunningSide): Text {
  const rivals = ascending(idsWhose(peers, ({ status }) => status !== 'follower'));
  if (rivals.length === 0) return fillIn(NOBODY_STARTS, [...peers.keys()]);
  // Candidates that can never win keep trying, so their votes change from one term to the next.
  if (peers.size < majorityOf(size) && rivals.every((id) => peers.get(id)?.status !== 'leader')) {
    const share = text(`${peers.size} of ${size}`, `${peers.size} de ${size}`);
    return fillIn(TOO_FEW, [...peers.keys()], [], { share });
  }
  return joinTexts(
    rivals.map((id) => {
      const { status, term } = peers.get(id) ?? {};
      const counted = unpackIds(`${variable(id, 'votes')}`);
      // A leader stops counting at a majority, so the later votes are known only to their voters.
      const voters = idsWhose(
        peers,
        (belief, voter) => belief.term === term && variable(voter, 'votedFor') === `${id}`,
      );
      const n = new Set([...counted, ...voters]).size;
      if (status === 'leader' && (counted.length === 0 || peers.size < majorityOf(size)))
        return fillIn(STALE, [id]);
      const votes = status === 'leader' ? n : counted.length;
      return fillIn(status === 'leader' ? WINS : FALLS_SHORT, [id], [], {
        votes:
          votes === 1
            ? text('its own vote', 'su propio voto')
            : text(`${votes} votes`, `${votes} votos`),
        share: text(`${votes} of ${size}`, `${votes} de ${size}`),
      });
    }),
  );
}

export default {
  mistakes,
  knows,
  whyLeads,
  choices: {
    starts: (turn) => ({
      right: [
        {
          says: text('wait as a follower', 'esperar como seguidor'),
          becomes: { status: 'follower' },
        },
      ],
      wrong: {
        'stands-at-once': [turn.send('request-vote', turn.others)],
        'wins-unasked': lead(turn),
      },
      because: text(
        'There may be a leader already, so you first listen for its heartbeat.',
        'Puede que ya haya un líder, así que primero esperas su latido.',
      ),
    }),
    'times-out': stands,
    initiates: stands,
    votes(turn): Choice<Mistake> | null {
      const [enter, hadVoted] = [enterTerm(turn), turn.facts.idsIn('votedFor').length > 0];
      if (hadVoted && !enter) return null;
      return {
        event: arrival(turn),
        right: [enter, vote(turn, true)],
        wrong: {
          [hadVoted ? 'never-votes-again' : 'compares-ids']: [enter, vote(turn, false)],
          'vote-elects': [enter, vote(turn, true), turn.follow(turn.from as Id)],
          'stands-at-once': stand(turn, termOf(turn, 'after') + 1),
        },
        because: turn.say(
          'You had not voted in term {term}, and {whom} is the first to ask. Ids do not matter.',
          'Aún no habías votado en el mandato {term}, y {whom} es el primero que lo pide. Los ids no importan.',
          turn.from as Id,
          { term: `${termOf(turn, 'after')}` },
        ),
      };
    },
    'has-voted': (turn) =>
      refuses(
        turn,
        text(
          'You have already used your one vote in this term.',
          'Ya has usado tu único voto de este mandato.',
        ),
        'votes-for-all',
      ),
    'refuses-old-term': (turn) =>
      refuses(
        turn,
        text(
          'The request is from an earlier term than yours.',
          'La petición es de un mandato anterior al tuyo.',
        ),
        'ignores-term',
      ),
    'counts-vote': counts,
    wins: counts,
    follows: (turn) => ({
      event: arrival(turn),
      right: [enterTerm(turn), turn.follow(turn.from as Id)],
      wrong: {
        'ignores-leader': [IGNORE],
        'stands-at-once': stand(turn, termOf(turn, 'after') + 1),
      },
      because: turn.say(
        'Only a leader sends heartbeats, so {whom} has won this term.',
        'Solo un líder envía latidos, así que {whom} ha ganado este mandato.',
        turn.from as Id,
      ),
    }),
    'steps-down': (turn) => ({
      event: arrival(turn),
      right: [
        enterTerm(turn),
        turn.message.kind === 'request-vote' && vote(turn, true),
        turn.message.kind === 'heartbeat' && turn.follow(turn.from as Id),
      ],
      wrong: {
        'ignores-term': [{ says: text('stay the leader', 'seguir siendo el líder') }],
        'stands-at-once': stand(turn, termOf(turn, 'after') + 1),
      },
      because: text(
        'The message is from a later term, so your term as leader is over.',
        'El mensaje es de un mandato posterior, así que el tuyo ha terminado.',
      ),
    }),
    'tells-term': (turn) => ({
      event: turn.say(
        'You receive a heartbeat from {whom}, in an earlier term.',
        'Recibes un latido de {whom}, de un mandato anterior.',
        turn.from as Id,
      ),
      right: [
        {
          ...turn.send('later-term', turn.from as Id),
          says: turn.say(
            'reject it, and tell {whom} your term',
            'rechazarlo y decirle tu mandato a {whom}',
            turn.from as Id,
          ),
        },
      ],
      wrong: { 'ignores-term': [turn.follow(turn.from as Id)], 'stands-at-once': stand(turn) },
      because: turn.say(
        '{whom} led an earlier term, and must learn that it is over.',
        '{whom} era el líder de un mandato anterior, y debe saber que ha terminado.',
        turn.from as Id,
      ),
    }),
  },
} satisfies Moves<RaftReason, Mistake>;

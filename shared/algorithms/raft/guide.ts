import type { Id } from '../../common/ids.ts';
import { nameRoster } from '../../common/names.ts';
import { type Text, text } from '../../common/text.ts';
import { majorityOf } from '../contract.ts';
import {
  type ChangeJudge,
  type Goal,
  type Guide,
  idsWhose,
  leadersAmong,
  type Property,
  told,
  UNTOLD,
  willMissLeader,
} from '../guide.ts';

const reasons = {
  starts: told(
    '{who} [starts as a follower, and waits|start as followers, and wait] to hear from a leader.',
    '{who} [arranca como seguidor y espera|arrancan como seguidores y esperan] oír a un líder.',
  ),
  'starts-settled': UNTOLD,
  'times-out': told(
    '{who} [has|have] heard from no leader, so [it becomes a candidate|they become candidates] in term {term}.',
    '{who} no [oye|oyen] a ningún líder, así que [es candidato|son candidatos] en el mandato {term}.',
    { weight: 'cause' },
  ),
  initiates: told(
    '{who} [becomes a candidate|become candidates] in term {term}, and [asks|ask] everyone for a vote.',
    '{who} [es candidato|son candidatos] en el mandato {term} y [pide|piden] el voto a todos.',
    { weight: 'cause' },
  ),
  'steps-down': told(
    '{who} [learns|learn] of term {term} from {whom}, and [stops|stop] leading.',
    '{who} se [entera|enteran] por {whom} del mandato {term} y [deja de ser líder|dejan de ser líderes].',
    { weight: 'cause' },
  ),
  votes: told(
    '{who} [votes|vote] for {whom} in term {term}.',
    '{who} [vota|votan] a {whom} en el mandato {term}.',
  ),
  'has-voted': told(
    '{who} [has|have] already voted in term {term}, and [refuses {whom}|refuse the other candidates].',
    '{who} ya [ha|han] votado en el mandato {term} y [deniega el voto a {whom}|deniegan el voto a los demás candidatos].',
    { gathers: 'all' },
  ),
  'refuses-old-term': told(
    '{who} [is|are] already in term {term}, and [refuses|refuse] {whom}.',
    '{who} ya [está|están] en el mandato {term} y [deniega|deniegan] el voto a {whom}.',
  ),
  'counts-vote': UNTOLD,
  wins: told(
    '{who} has the votes of a majority, and is the leader in term {term}.',
    '{who} reúne la mayoría de los votos y es el líder del mandato {term}.',
    { gathers: 'same-actor', weight: 'result' },
  ),
  follows: told(
    '{who} [hears|hear] the heartbeat of {whom}, and [follows|follow] it in term {term}.',
    '{who} [oye|oyen] el latido de {whom} y lo [sigue|siguen] en el mandato {term}.',
  ),
  'hears-leader': UNTOLD,
  'tells-term': UNTOLD,
  'already-leads': told(
    '{who} [leads|lead] already, and a leader starts no election.',
    '{who} ya [es líder|son líderes], y un líder no inicia ninguna elección.',
  ),
  beats: UNTOLD,
  ignores: UNTOLD,
} satisfies Guide['reasons'];

export type RaftReason = keyof typeof reasons;

const oneLeader: Property = {
  name: 'one leader in a term',
  promise: text('At most one leader in a term', 'Como mucho un líder por mandato'),
  holds: 'always',
  newJudge(): ChangeJudge {
    const leaders = new Map<number | undefined, Id>();
    return ({ id, belief: { coordinator, term } }) => {
      if (coordinator !== id) return null;
      const first = leaders.get(term) ?? id;
      leaders.set(term, first);
      if (first === id) return null;
      return text(
        `P${first} and P${id} have both led term ${term}.`,
        `P${first} y P${id} han sido líderes del mismo mandato, el ${term}.`,
      );
    };
  },
};

const goal: Goal = {
  unmet(peers): Text | null {
    const [leader] = leadersAmong(peers);
    const { term } = peers.get(leader ?? -1) ?? {};
    const agreeing = idsWhose(peers, (each) => each.coordinator === leader && each.term === term);
    if (term !== undefined && agreeing.length === peers.size) return null;
    const all = nameRoster([...peers.keys()]);
    return text(
      `{${all}} is a majority, so all in it should name the same one of them as leader, in the same term.`,
      `{${all}} es una mayoría, así que todos deberían reconocer a uno de ellos como líder, en el mismo mandato.`,
    );
  },
  obstacle: (peers, size) => {
    const needed = majorityOf(size);
    if (peers >= needed) return null;
    return {
      label: text(`needs ${needed} of ${size}`, `necesita ${needed} de ${size}`),
      sentence: text(
        `Electing a leader takes ${needed} votes of ${size}.`,
        `Para elegir un líder hacen falta ${needed} votos de ${size}.`,
      ),
    };
  },
  splitVote(peers, everyone, size): Id[] | null {
    const term = Math.max(...Array.from(peers.values(), ({ term = 0 }) => term));
    const rivals = idsWhose(peers, (belief) => belief.term === term && belief.votes !== undefined);
    // One that has since crashed or been cut off may have voted first.
    const voters = idsWhose(everyone, (belief, id) => peers.has(id) || belief.term === term);
    const votes = rivals.map((id) => peers.get(id)?.votes ?? 0);
    const uncounted = votes.reduce((left, count) => left - count, voters.length);
    return rivals.length < 2 || Math.max(...votes) + uncounted >= majorityOf(size) ? null : rivals;
  },
  isComing: willMissLeader,
};

export default {
  title: text('Raft', 'Raft'),
  family: text('Raft', 'Raft'),
  asIn: text('as in the paper', 'según el artículo'),
  roles: { leader: text('leader', 'líder'), follower: text('follower', 'seguidor') },
  layout: 'circle',
  needsIds: true,
  hasPriority: false,
  hasTasks: false,
  assumesSoundNetwork: false,
  goal,
  reasons,
  kinds: {
    'request-vote': { name: text('request vote', 'petición de voto'), role: 'main' },
    vote: { name: text('vote', 'voto'), role: 'main', shows: 'granted' },
    heartbeat: { name: text('heartbeat', 'latido'), role: 'routine' },
    'later-term': { name: text('later term', 'mandato posterior'), role: 'routine' },
  },
  statuses: {
    follower: { name: text('follower', 'seguidor') },
    candidate: { name: text('candidate', 'candidato'), activity: text('candidate', 'candidato') },
    leader: { name: text('leader', 'líder') },
  },
  timers: {
    suspect: text('Becomes a candidate in', 'Será candidato en'),
    heartbeat: text('Next heartbeat in', 'Próximo latido en'),
  },
  variables: {
    votedFor: text('voted for', 'voto dado'),
    votes: text('votes', 'votos'),
  },
  properties: [oneLeader],
  // The terms of candidates in a minority rise for ever, and change nothing.
  isProgress: (before, after) =>
    before.coordinator !== after.coordinator ||
    (after.coordinator !== null && before.term !== after.term),
  sendsInVain: ({ elections }) => elections === 'automatic',
} satisfies Guide;

// A student who has read the pseudo-code, and sees only what a trace shows. It knows no rule's code.
import { unpackIds } from '../../shared/common/ids.ts';

function seenIn({ id, ids, priority }, { prompt, state, variables }) {
  const words = prompt.en;
  const number = (pattern) => Number(pattern.exec(words)?.[1]);
  const listed = (packed) => unpackIds(packed ?? '');
  const beats = (one, other) => (priority === 'lowest-id' ? one < other : one > other);
  const list = listed(/\(([\d, –]+)\)/.exec(words)?.[1].replaceAll('–', '-'));
  const best = list.find((each) => !list.some((other) => beats(other, each)));
  return {
    ...{ me: id, all: listed(ids), words, beats, list, best, listed },
    ...state,
    vars: variables ?? {},
    leads: state?.coordinator === id,
    from: number(/from P(\d+)/),
    silent: number(/^P(\d+) has not/),
    its: {
      term: number(/term (\d+)/),
      group: /group ([\d.]*\d)/.exec(words)?.[1],
      task: /task (\w+)/.exec(words)?.[1] ?? 'main',
    },
  };
}

const issuer = (group) => Number(group.split('.')[0]);
const always = () => true;

const BULLY = { takeOver: (s) => s.status === 'normal', answer: always };
const SKIPPING = { skip: always };

/** Under each heading, the first line whose condition holds. A further line comes before its first. */
const CONDITIONS = {
  bully: BULLY,
  'bully-coulouris': {
    ...BULLY,
    atOnce: (s) => {
      const dead = s.coordinator == null || s.leads ? s.listed(s.vars.foundDead) : [s.coordinator];
      return s.all.every((id) => !s.beats(id, s.me) || dead.includes(id));
    },
    hold: always,
  },
  ring: {
    forward: (s) => s.beats(s.best, s.me),
    win: (s) => s.best === s.me,
    drop: (s) => s.status === 'participant',
    substitute: always,
    complete: (s) => s.best === s.me,
    passedOver: (s) => s.beats(s.me, s.best),
    follow: always,
    skipCandidate: (s) => s.words.includes(`(${s.silent})`),
    ...SKIPPING,
  },
  'ring-tanenbaum': {
    announce: (s) => s.list.includes(s.me),
    add: always,
    complete: (s) => s.words.includes(`first sent by P${s.me}”`),
    passedOver: (s) => s.beats(s.me, s.best),
    oldNews: (s) => s.coordinator !== null && s.beats(s.coordinator, s.best),
    follow: always,
    skipCandidate: (s) =>
      [...s.words.matchAll(/coordinator\(([\d, ]+)\)/g)].some(([, ids]) =>
        s.listed(ids).every((id, _, list) => list.includes(s.silent) && !s.beats(id, s.silent)),
      ),
    ...SKIPPING,
  },
  raft: {
    grant: (s) =>
      s.words.includes('first you enter it, with no leader and no vote') ||
      (s.its.term === s.term && Number(s.vars.votedFor ?? s.from) === s.from),
    refuse: always,
    win: (s) => 2 * new Set([...s.listed(s.vars.votes), s.from]).size > s.all.length,
    count: always,
  },
  invitation: {
    invite: (s) => Boolean(s.vars.heard || s.vars.silent),
    notice: always,
    refuseTask: (s) => s.its.task !== s.task,
    refuse: (s) => s.beats(s.me, s.from),
    refuseWorse: (s) => s.vars.invitation && !s.beats(s.from, issuer(s.vars.invitation)),
    keep: always,
    stay: (s) => !s.vars.joined && !s.vars.silent,
    announce: always,
    giveUp: (s) => !s.leads,
    order: always,
  },
  'invitation-1982': {
    nobody: (s) => !s.vars.found,
    defer: always,
    acceptWait: (s) => s.words.includes('Your accept has not been answered'),
    busy: (s) => s.status === 'election' || s.status === 'reorganization',
    forward: always,
    count: (s) => s.its.group === s.group && s.status === 'election',
    answerAccept: always,
    answersWait: (s) => s.words.includes('Your ready has not been answered'),
    stay: (s) => !s.vars.joined,
    announce: always,
    replyWait: (s) => s.words.includes('no answer has come'),
    ask: always,
  },
  'invitation-tuned': {
    takeOver: (s) => {
      const members = s.listed(s.roster).filter((id) => id !== s.coordinator);
      return members.length > 1 && !s.vars.invitation && !members.some((id) => s.beats(id, s.me));
    },
    lost: always,
    giveUp: (s) => !s.leads,
    order: always,
    decline: (s) => !s.beats(s.from, s.vars.invitation ? issuer(s.vars.invitation) : s.me),
    declineBusy: (s) => (s.leads ? s.vars.merge : !s.doubting),
    keep: always,
    disown: (s) => !s.leads || !s.listed(s.roster).includes(s.from),
    resend: always,
    disowned: (s) => s.from === s.coordinator,
    left: always,
  },
};

/** Its choice among several lines under one heading. */
export function studentsLine(trace, move, lines) {
  const seen = seenIn(trace, move);
  const conditions = Object.entries(CONDITIONS[trace.algorithm]);
  return conditions.find(([line, holds]) => lines.includes(line) && holds(seen))?.[0];
}

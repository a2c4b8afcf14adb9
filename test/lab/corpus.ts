// Programs that are wrong in one way each, and right ones that differ from ours. All are Python.
import { edited, onStarter, ownPart } from './support.ts';

/** It elects by gossip, with no vote, no ring and no storage. Its result is always right. */
const GOSSIP = `class Node:
    def on_start(self, start):
        self.id, self.best = start["id"], max if start["priority"] == "highest-id" else min
        self.heard = {self.id}
        self.on_timer("hi")

    def on_message(self, sender, message):
        self.heard.add(sender)
        set_timer(str(sender), 4000)

    def on_timer(self, name):
        if name == "hi":
            send("everyone", "hi")
            set_timer("hi", 1500)
        else:
            self.heard.discard(int(name))
        believe(coordinator=self.best(self.heard), term=self.best(self.heard))
`;

/** Each is the named test that it must fail, and then pieces of the solution with what replaces each. */
// biome-ignore format: a table reads best with a row on each line
const MISTAKES = {
  invitation: {
    'ignores the priority': ['lowest-id', 'start["priority"]', '"highest-id"'],
    'never drops a silent member': ['member-crashes', 'self.silent_members.add(int(name.split(":")[1]))', 'pass'],
    'forgets to store': ['recovery', 'store(self.counter)', 'pass'],
    'keeps its counter in a global': ['recovery', 'self.counter = start["stored"] or 0', 'self.counter = sys.__dict__.get("kept", 0)', 'store(self.counter)', 'sys.kept = self.counter'],
    'stores the larger number as text': ['recovery', 'self.counter = start["stored"] or 0', 'self.kept = start["stored"] or "0.0"; self.counter = counter_of(self.kept)', 'store(self.counter)', 'self.kept = max(self.kept, f"{self.id}.{self.counter}"); store(self.kept)'],
    'ignores a new task': ['tasks', 'self.task = task\n        self.form_group_of_one()', 'pass'],
    'leaves its merge timer running': ['pair', '("round", "accept", "merge")', '("round", "accept")'],
    'leaves its accept timer running': ['merge-cut-short', '("round", "accept", "merge")', '("round", "merge")'],
    'leaves a member’s silence timer running': ['tasks', 'for member in self.members:\n            cancel_timer', 'for member in []:\n            cancel_timer'],
    'takes an invite for another task': ['merge-cut-short', ' or message["task"] != self.task', ''],
    'accepts the last invitation, not the best': ['follows-built-ins', 'self.outranks(sender, best_so_far)', 'self.outranks(sender, self.id)'],
    'never notifies its members': ['follows-built-ins', 'send(sorted(self.members | self.joined), "notify", group=group)', 'pass'],
    'confirms, but does not move': ['follows-built-ins', '"confirm", group=group)\n            self.await_ready(group)', '"confirm", group=group)'],
    'awaits ready for ever': ['merge-cut-short', 'set_timer("coordinator-silent", self.ready_wait)', 'pass'],
    'answers calls while it awaits ready': ['merge-cut-short', ' and self.status == "normal"', ''],
    'takes ready from anyone': ['merge-cut-short', 'sender != self.coordinator or ', ''],
    'takes a late ready': ['merge-cut-short', ' or counter_of(message["group"]) < counter_of(self.group)', ''],
    'accepts a lower invitation': ['pair', 'self.outranks(sender, best_so_far)', 'not self.invitation or self.outranks(sender, best_so_far)'],
    'compares counters as text': ['follows-built-ins', 'counter_of(message["group"]) < counter_of(self.group)', 'message["group"] < self.group'],
    'counts an accept of an older merge': ['merge-cut-short', 'message["group"] == self.merge_group', 'self.merge_group'],
    'changes the roster under the old number': ['pair', 'self.group = self.merge_group', 'pass'],
  },
  bully: {
    'gossips': ['leads-built-ins', GOSSIP],
    'ignores the priority': ['lowest-id', 'start["priority"]', '"highest-id"'],
    'never suspects its coordinator': ['coordinator-crashes', '("no-winner", "coordinator-silent"):', '("no-winner",):'],
    'never answers': ['leads-built-ins', 'send([sender], "answer")', 'pass'],
    'wins without asking': ['follows-built-ins', 'send(self.superiors, "election")', 'pass'],
    'waits for the winner for ever': ['follows-built-ins', 'set_timer("no-winner", self.winner_wait)', 'pass'],
    'wins though it was answered': ['follows-built-ins', '            cancel_timer("no-answer")\n', ''],
    'begins again at each election message': ['five', 'if not self.election_open:', 'if True:'],
    'watches its coordinator only from its first heartbeat': ['follows-built-ins', 'self.name_coordinator(sender)\n            set_timer("coordinator-silent", self.suspect_after)', 'self.name_coordinator(sender)'],
  },
  ring: {
    'gossips': ['leads-built-ins', GOSSIP],
    'goes round in order of id': ['follows-built-ins', 'self.ids = start["ids"]', 'self.ids = sorted(start["ids"])'],
    'never acknowledges': ['follows-built-ins', 'send([sender], "ack", of=kind, id=message["id"])', 'pass'],
    'never skips a dead successor': ['coordinator-crashes', 'self.pass_on(kind, candidate, silent)', 'pass'],
    'passes on a dead candidate for ever': ['follows-built-ins', 'any(candidate == silent for _, candidate in stuck)', 'False'],
    'passes on every id': ['leads-built-ins', 'if self.outranks(candidate, self.id):', 'if candidate != self.id:'],
    'never retries a lost election': ['follows-built-ins', '("silence", "result"):\n            self.take_part(self.id)', '("silence", "result"):\n            if name == "silence": self.take_part(self.id)'],
    'watches its coordinator only from its first heartbeat': ['follows-built-ins', 'cancel_timer("result")\n            set_timer("silence", self.timing["suspectAfter"])', 'cancel_timer("result")'],
  },
  raft: {
    'gossips': ['minority', GOSSIP],
    'forgets to store': ['recovery', 'store([term, voted_for])', 'pass'],
    'stores only its term': ['recovery', 'store([term, voted_for])', 'store([term, None])'],
    'forgets its vote for another': ['recovery', 'store([term, voted_for])', 'store([term, voted_for if voted_for == self.id else None])'],
    'forgets its vote for itself': ['recovery', 'store([term, voted_for])', 'store([term, voted_for if voted_for != self.id else None])'],
    'votes twice in a term': ['recovery', ' and self.voted_for in (None, sender)', ''],
    'takes half for a majority': ['minority', 'len(self.votes) > len', 'len(self.votes) >= len'],
    'counts a repeated vote twice': ['minority', 'if voter not in self.votes:', 'if True:'],
    'counts a vote of an earlier term': ['leads-built-ins', 'message["granted"] and term == self.term', 'message["granted"]'],
    'follows the leader of an earlier term': ['minority', 'if term < self.term:', 'if term < self.term: self.remember(term, None)\n            if False:'],
    'stands only once': ['minority', '        self.restart_wait()\n        self.votes = []', '        self.votes = []'],
    'beats on after it is deposed': ['leads-built-ins', 'if self.status == "leader":', 'if False:'],
  },
};

/** Other choices that keep to the assignment. */
// biome-ignore format: a table reads best with a row on each line
const CHOICES = {
  invitation: {
    'accepts at once': ['self.accept_wait = 0.5 *', 'self.accept_wait = 0 *'],
    'begins its rounds a round late': ['set_timer("round", 0)', 'set_timer("round", self.probe_every)'],
    'takes a number for every merge': ['if new_roster != self.roster:', 'if True:'],
    'counts in tens': ['self.counter += 1', 'self.counter += 10'],
  },
  bully: {
    'wins at once if nobody outranks it': ['set_timer("no-answer", self.answer_wait)', 'set_timer("no-answer", self.answer_wait if self.superiors else 0)'],
    'tells everyone that it has won': ['send(self.inferiors, "coordinator")', 'send("everyone", "coordinator")'],
    'beats at once': ['"coordinator")\n            set_timer("heartbeat", self.probe_every)', '"coordinator")\n            set_timer("heartbeat", 0)'],
  },
  ring: {
    'writes a null serial': ['send([to], kind, id=candidate)', 'send([to], kind, id=candidate, serial=None)'],
    'keeps its coordinator during an election': ['self.coordinator = None\n        believe', 'pass\n        believe'],
  },
  raft: {
    'waits about one silence': ['(1 + random.random())', '(1 + random.random() / 2)'],
    'waits about two silences': ['(1 + random.random())', '(2 - random.random() / 2)'],
    'writes null for all that it leaves unset': ['self.status = status', 'self.status = status; answer.setdefault("store", None); send(None, "none")'],
  },
};

function patched(algorithm, pieces) {
  let own = pieces.length === 1 ? pieces[0] : ownPart(`${algorithm}.py`);
  for (let n = 1; n < pieces.length; n += 2) own = edited(own, pieces[n - 1], pieces[n]);
  return onStarter(own, algorithm);
}

const rowsOf = (table) =>
  Object.entries(table).flatMap(([algorithm, rows]) =>
    Object.entries(rows).map(([name, row]) => ({ algorithm, name, row })),
  );

export const WRONG = rowsOf(MISTAKES).map(({ algorithm, name, row: [test, ...pieces] }) => ({
  algorithm,
  name,
  test,
  source: patched(algorithm, pieces),
}));

export const RIGHT = rowsOf(CHOICES).map(({ algorithm, name, row }) => ({
  algorithm,
  name,
  source: patched(algorithm, row),
}));

export const wrong = (algorithm, name) =>
  WRONG.find((each) => each.algorithm === algorithm && each.name === name);

"""One process of an election. ASSIGNMENT.md says what to write, and lab.md has the protocol."""
import json
import sys


class Node:
    """Garcia-Molina's bully algorithm, with the built-in messages."""

    def on_start(self, start):
        self.id = start["id"]
        self.priority = start["priority"]
        self.superiors = [peer for peer in start["ids"] if self.outranks(peer, self.id)]
        self.inferiors = [peer for peer in start["ids"] if self.outranks(self.id, peer)]
        timing = start["timing"]
        self.probe_every = timing["probeEvery"]
        self.suspect_after = timing["suspectAfter"]
        self.answer_wait = 2.5 * timing["maxDelay"]
        self.winner_wait = 5 * timing["maxDelay"]
        self.hold_election()

    def on_message(self, sender, message):
        kind = message["kind"]
        if kind == "election":
            send([sender], "answer")
            if not self.election_open:
                self.hold_election()
        elif kind == "answer" and self.election_open:
            cancel_timer("no-answer")
            set_timer("no-winner", self.winner_wait)
        elif kind == "coordinator":
            self.name_coordinator(sender)
            set_timer("coordinator-silent", self.suspect_after)
        elif kind == "heartbeat" and sender == self.coordinator:
            set_timer("coordinator-silent", self.suspect_after)

    def on_timer(self, name):
        if name == "no-answer":
            self.name_coordinator(self.id)
            send(self.inferiors, "coordinator")
            set_timer("heartbeat", self.probe_every)
        elif name == "heartbeat":
            send("everyone", "heartbeat")
            set_timer("heartbeat", self.probe_every)
        elif name in ("no-winner", "coordinator-silent"):
            self.hold_election()

    @property
    def election_open(self):
        return self.coordinator is None

    def hold_election(self):
        self.name_coordinator(None)
        send(self.superiors, "election")
        set_timer("no-answer", self.answer_wait)

    def name_coordinator(self, coordinator):
        """Reports the new belief, and ends every wait that belonged to the old one."""
        for timer in ("no-answer", "no-winner", "heartbeat", "coordinator-silent"):
            cancel_timer(timer)
        self.coordinator = coordinator
        believe(coordinator=coordinator)

    def outranks(self, one, other):
        return one > other if self.priority == "highest-id" else one < other


# The rest is done. These functions fill in the answer to the present input.
answer = {}


def send(to, kind, **fields):
    """`to` is a list of ids, or "everyone"."""
    answer.setdefault("send", []).append({"to": to, "message": {"kind": kind, **fields}})


def set_timer(name, ms):
    answer.setdefault("timers", {})[name] = ms


def cancel_timer(name):
    set_timer(name, None)


def store(value):
    """It outlives a crash, and comes back as start["stored"]."""
    answer["store"] = value


def believe(**state):
    """Replaces the whole belief, which is what is graded."""
    answer["state"] = state


def say(sentence):
    answer["say"] = sentence


def log(*values):
    """Use this in place of print: standard output is only for answers."""
    print(*values, file=sys.stderr, flush=True)


def main():
    node = Node()
    for line in sys.stdin.buffer:
        event = json.loads(line)
        answer.clear()
        if event["type"] == "start":
            node.on_start(event)
        elif event["type"] == "message":
            node.on_message(event["from"], event["message"])
        elif event["type"] == "timer":
            node.on_timer(event["name"])
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()

"""A full solution to the bully assignment."""
import json
import sys


class Node:
    def on_start(self, start):
        self.id = start["id"]
        self.ids = start["ids"]
        self.priority = start["priority"]
        self.timing = start["timing"]
        self.coordinator = None
        self.hold_election()

    def on_message(self, sender, message):
        kind = message["kind"]
        if kind == "election":
            send([sender], "answer")
            if not self.electing:
                self.hold_election()
        elif kind == "answer" and self.electing:
            cancel_timer("answer")
            set_timer("winner", 5 * self.timing["maxDelay"])
        elif kind == "coordinator":
            self.follow(sender)
        elif kind == "heartbeat" and sender == self.coordinator:
            set_timer("suspect", self.timing["suspectAfter"])

    def on_timer(self, name):
        if name == "answer":
            send([each for each in self.ids if self.outranks(self.id, each)], "coordinator")
            self.follow(self.id)
        elif name == "heartbeat":
            send("everyone", "heartbeat")
            set_timer("heartbeat", self.timing["probeEvery"])
        else:
            self.hold_election()

    def hold_election(self):
        self.electing = True
        cancel_timer("suspect")
        send([each for each in self.ids if self.outranks(each, self.id)], "election")
        set_timer("answer", 2.5 * self.timing["maxDelay"])
        if self.coordinator != self.id:
            self.coordinator = None
            believe(coordinator=None)

    def follow(self, winner):
        self.coordinator, self.electing = winner, False
        for name in ("answer", "winner", "suspect", "heartbeat"):
            cancel_timer(name)
        if winner == self.id:
            set_timer("heartbeat", self.timing["probeEvery"])
        else:
            set_timer("suspect", self.timing["suspectAfter"])
        believe(coordinator=winner)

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

"""A full solution to the invitation assignment."""
import json
import sys


def issuer(group):
    return int(group.split(".")[0])


def counter(group):
    return int(group.split(".")[1])


class Node:
    def on_start(self, start):
        self.id = start["id"]
        self.priority = start["priority"]
        self.timing = start["timing"]
        self.counter = start["stored"] or 0
        self.task = "main"
        self.roster = []
        self.form_group_of_one()

    def on_task(self, task):
        self.task = task
        self.form_group_of_one()

    def on_message(self, sender, message):
        kind, group = message["kind"], message["group"]
        from_my_coordinator = sender == issuer(self.group)
        my_task = message.get("task") == self.task
        if kind == "i-am-coordinator" and from_my_coordinator:
            if group == self.group and not self.awaits_ready:
                send([sender], "i-am-here", group=group)
                set_timer("suspect", self.timing["suspectAfter"])
        elif kind == "i-am-coordinator" and self.leads() and my_task:
            self.heard.add(sender)
        elif kind == "i-am-here" and self.leads() and group == self.group:
            self.silent.discard(sender)
            set_timer(f"member {sender}", self.timing["suspectAfter"])
        elif kind == "invite" and self.leads() and my_task:
            if self.outranks(sender, issuer(self.invitation or self.group)):
                if not self.invitation:
                    set_timer("moment", 0.5 * self.timing["maxDelay"])
                self.invitation = group
        elif kind == "notify" and from_my_coordinator:
            send([issuer(group)], "confirm", group=group)
            self.await_ready(group)
        elif kind in ("accept", "confirm") and group == self.merge:
            self.joined.add(sender)
        elif kind == "ready" and from_my_coordinator and my_task:
            if counter(group) >= counter(self.group):
                self.adopt(group, message["roster"])
                say(f"joins group {group}")

    def on_timer(self, name):
        if name == "suspect":
            self.form_group_of_one()
        elif name == "round":
            self.call_everyone()
        elif name == "moment":
            group = self.invitation
            send([issuer(group)], "accept", group=group)
            send(sorted(self.joined.union(self.roster)), "notify", group=group)
            self.await_ready(group)
        elif name == "merge":
            self.end_merge()
        else:
            self.silent.add(int(name.split()[1]))

    def call_everyone(self):
        send("everyone", "i-am-coordinator", group=self.group, task=self.task)
        set_timer("round", self.timing["probeEvery"])
        guests, self.heard = sorted(self.heard), set()
        if not self.merge and not self.invitation and (guests or self.silent):
            self.merge = self.fresh_number()
            send(guests, "invite", group=self.merge, task=self.task)
            set_timer("merge", 3.6 * self.timing["maxDelay"])
            self.report("election")

    def end_merge(self):
        group, joined, silent = self.merge, self.joined, self.silent
        self.merge, self.joined, self.silent = None, set(), set()
        self.heard -= joined
        if joined or silent:
            self.adopt(group, sorted(set(self.roster) - silent | joined))
            send(self.roster, "ready", group=group, task=self.task, roster=self.roster)
            say(f"announces group {group}")
        else:
            self.report("normal")

    def form_group_of_one(self):
        self.leave_group()
        self.adopt(self.fresh_number(), [self.id])
        set_timer("round", 0)

    def await_ready(self, group):
        self.leave_group()
        self.group, self.awaits_ready = group, True
        set_timer("suspect", max(self.timing["suspectAfter"], 4.5 * self.timing["maxDelay"]))
        self.report("reorganization")

    def adopt(self, group, roster):
        self.group, self.roster, self.awaits_ready = group, roster, False
        if self.leads():
            for member in set(roster) - {self.id}:
                set_timer(f"member {member}", self.timing["suspectAfter"])
        else:
            set_timer("suspect", self.timing["suspectAfter"])
        self.report("normal")

    def leave_group(self):
        self.heard, self.silent, self.joined = set(), set(), set()
        self.merge = self.invitation = None
        for name in ["suspect", "round", "moment", "merge"] + [f"member {each}" for each in self.roster]:
            cancel_timer(name)

    def fresh_number(self):
        self.counter += 1
        store(self.counter)
        return f"{self.id}.{self.counter}"

    def report(self, status):
        believe(coordinator=issuer(self.group), group=self.group, status=status, task=self.task, roster=self.roster)

    def leads(self):
        return issuer(self.group) == self.id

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
        elif event["type"] == "task":
            node.on_task(event["task"])
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()

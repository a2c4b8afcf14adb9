"""Un proceso de una elección. ENUNCIADO.md dice qué escribir, y lab.es.md, el protocolo."""
import json
import sys


class Node:
    def on_start(self, start):
        self.id = start["id"]
        self.ids = start["ids"]
        self.priority = start["priority"]
        self.timing = start["timing"]
        # TODO: esto solo basta para un proceso que está solo, y en su primera vida.
        believe(coordinator=self.id)

    def on_message(self, sender, message):
        pass  # TODO

    def on_timer(self, name):
        pass  # TODO

    def outranks(self, one, other):
        return one > other if self.priority == "highest-id" else one < other


# El resto ya está hecho. Estas funciones rellenan la respuesta a la entrada actual.
answer = {}


def send(to, kind, **fields):
    """`to` es una lista de ids, o "everyone"."""
    answer.setdefault("send", []).append({"to": to, "message": {"kind": kind, **fields}})


def set_timer(name, ms):
    answer.setdefault("timers", {})[name] = ms


def cancel_timer(name):
    set_timer(name, None)


def store(value):
    """Sobrevive a una caída y vuelve en start["stored"]."""
    answer["store"] = value


def believe(**state):
    """Sustituye la creencia entera, que es lo que se evalúa."""
    answer["state"] = state


def say(sentence):
    answer["say"] = sentence


def log(*values):
    """Úsala en vez de print: la salida estándar es solo para las respuestas."""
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

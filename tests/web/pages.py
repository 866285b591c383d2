"""The page's side of the conversation, without a browser."""

from fastapi.testclient import TestClient

from fof.web.app import make_app


class Refused(Exception):
    def __init__(self, reply):
        super().__init__(reply["error"])
        self.stale = reply.get("stale", False)


def start_server():
    """Another knows nothing but the saves, like one started after a crash."""
    return TestClient(make_app(), base_url="http://127.0.0.1:8344")


def ask(server, what, **request):
    reply = server.post(f"/api/{what}", json=request).json()
    if "error" in reply:
        raise Refused(reply)
    return reply["answer"]


class Page:
    """One tab. `state` is the server's last word, once it waits for the player."""

    def __init__(self, server, name, **request):
        self.server, self.name, self.state = server, name, {"revision": -1}
        self.send("open", **request)

    @classmethod
    def begin(cls, server, scenario, side=None, opponent="script", real_dice=False, **wish):
        settings = {"opponent": opponent, "real_dice": real_dice}
        begun = ask(server, "begin", scenario=scenario, side=side, seed=1, settings=settings, **wish)
        return cls(server, begun["name"])

    def ask(self, what, **request):
        return ask(self.server, what, name=self.name, known={"revision": self.state["revision"]}, **request)

    def send(self, what, **request):
        state = first = self.ask(what, **request)
        notices = [state["notice"]]
        while state["busy"] and "die" not in state:
            state = self.ask("poll")
            notices.append(state["notice"])
        self.state = state | {"seen": first.get("seen"), "notice": "".join(notices)}
        return self.state

    def pick(self, *picks, **request):
        return self.send("pick", picks=picks, **request)

    def command(self, do, **fields):
        return self.send("command", command={"do": do, **fields})

    def decline_until(self, kind):
        while kind not in self.question["verbs"]:
            self.pick(next(each["action"] for each in self.question["choices"] if each["declines"]))

    @property
    def question(self):
        return self.state["question"]

    @property
    def actions(self):
        return [choice["action"] for choice in self.question["choices"]]

    @property
    def told(self):
        return ["".join(text for text, _ in entry["line"]) for entry in self.state["log"]["entries"]]

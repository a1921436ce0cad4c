"""Seats that reach the referee as the consumer does, without a socket."""

import json

from django.test import Client

from games.players.browser import browser_of
from matches.socket.answers import answer_frame
from matches.socket.frames import read_frame
from tests.support.pages import text_of
from tests.support.seat import Conduct


class LocalSeat(Conduct):
    def __init__(self, path=None, client=None):
        self.client = client or Client()
        self.client.get("/online/")
        self.path = path or self.client.post("/online/", {"variant": "4"}).url
        self.token = self.path.split("/")[2]

    def join(self):
        return self.client.post(self.path)

    def ask(self, frame):
        browser = browser_of({name: cookie.value for name, cookie in self.client.cookies.items()})
        result = answer_frame(self.token, browser, read_frame(json.dumps(frame)))
        self.view = json.loads(result.view["text"]) if result.view else self.view
        return result.answer.get("code", "ok")

    @property
    def text(self):
        return text_of(self.sync().view["html"])

    @property
    def standing(self):
        self.sync()
        return self.view["outcome"], self.view["confirmed"]


def joined_pair():
    first = LocalSeat()
    second = LocalSeat(first.path)
    second.join()
    return first.sync(), second.sync()


def begun_pair(secrets=("2468", "0719")):
    pair = joined_pair()
    assert [seat.choose(secret) for seat, secret in zip(pair, secrets, strict=True)] == ["ok"] * 2
    return pair


def turn(guesser, scorer, code, lie=None):
    assert (guesser.sync().guess(code), scorer.sync().reply(lie)) == ("ok", "ok")

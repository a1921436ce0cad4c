"""A setter's page and its players, over real HTTP and a real socket."""

import json
import re

from websockets.sync.client import connect

from tests.support.seat import Seat


class Watcher:
    def __init__(self, url):
        self.seat = Seat(url)
        made = self.seat.post("/challenge/?variant=4", action="secret", code="0719", board="a")
        self.path = made.headers["Location"]

    def listen(self, part="watch/"):
        address = f"{self.seat.url.replace('http', 'ws', 1)}{self.path}{part}socket"
        socket = connect(address, origin=self.seat.url, proxy=None).__enter__()
        socket.send('{"type": "sync", "id": 1}')
        assert json.loads(socket.recv(10)) == {"type": "ok", "id": 1}
        return socket

    def pupil(self, url, name):
        """Joins as a pupil, and returns a function `(turn, code)` that sends that pupil's guess."""
        http = (seat := Seat(url)).http
        seat.post(self.path, action="join", name=name)
        headers = {"X-CSRFToken": http.cookies["csrftoken"], "HX-Request": "true"}
        form = {"action": "guess"}
        return lambda turn, code: http.post(
            self.path, data=form | {"turn": turn, "code": code}, headers=headers
        )

    def guesses_of(self, members):
        page = self.seat.http.get(f"{self.path}?members={','.join(map(str, members))}").text
        return re.findall(r'data-guess="(\d+)"', page)

"""A client written from docs/online-protocol.md, with no code from the site."""

import hashlib
import json
import secrets
import ssl

import httpx
from websockets.sync.client import connect

from tests.support.reference import score

# A TLS context that trusts no certificate. It is far quicker to make than the default context.
NO_AUTHORITIES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def commitment(match, round_, seat, secret, salt):
    text = f"bulls-and-cows/1|{match}|{round_}|{seat}|{secret}|{salt}"
    return hashlib.sha256(text.encode()).hexdigest()


class Conduct:
    """The frames that an honest seat sends. A subclass provides `ask`, which delivers them."""

    secret = None
    view = None

    def choose(self, secret):
        self.secret, self.salt = secret, secrets.token_hex(32)
        place = self.view["match"], self.view["round"], self.view["seat"]
        return self.do("commit", commitment=commitment(*place, secret, self.salt))

    def guess(self, code):
        return self.do("guess", turn=self.view["turn"], code=code)

    def reply(self, lie=None):
        guess = self.view["to_score"]
        bulls, cows = lie or score(self.secret, guess["code"])
        return self.do("reply", turn=guess["turn"], bulls=bulls, cows=cows)

    def reveal(self):
        return self.do("reveal", secret=self.secret, salt=self.salt)

    def quit(self):
        return self.do("quit")

    def rematch(self):
        return self.do("rematch")

    def do(self, kind, **fields):
        return self.ask({"type": kind, "round": self.view["round"], **fields})

    def sync(self):
        self.ask({"type": "sync", "version": 0})
        return self


class Seat(Conduct):
    """A seat that plays over real HTTP and a real socket."""

    def __init__(self, url, tls=NO_AUTHORITIES):
        self.url = url
        self.tls = tls if url.startswith("https") else None
        self.http = httpx.Client(base_url=url, timeout=20, verify=tls, headers={"Origin": url})
        self.frames = []

    def post(self, path, **form):
        self.http.get("/online/")
        return self.http.post(
            path, data=form, headers={"X-CSRFToken": self.http.cookies["csrftoken"]}
        )

    def create(self, variant="4"):
        self.path = self.post("/online/", variant=variant).headers["Location"]
        return self

    def join(self, path):
        self.path = path
        assert self.post(path).status_code == 302
        return self

    def open(self, origin=None):
        headers = {"Cookie": f"browser={self.http.cookies.get('browser', '')}"}
        headers["Accept-Language"] = self.http.headers.get("Accept-Language", "en")
        address = f"{self.url.replace('http', 'ws', 1)}{self.path}socket"
        self.socket = connect(
            address, origin=origin or self.url, additional_headers=headers, proxy=None, ssl=self.tls
        ).__enter__()
        return self

    def receive(self, seconds=10):
        frame = json.loads(self.socket.recv(seconds))
        self.frames.append(frame)
        if frame["type"] == "view":
            self.view = frame
        return frame

    def ask(self, frame):
        self.socket.send(json.dumps(frame))
        while (answer := self.receive())["type"] not in ("ok", "refused"):
            pass
        return answer.get("code", "ok")

    def until(self, owes):
        """Waits until a pushed view says that this seat owes `owes`. Sends no `sync`."""
        while self.view["owes"] != owes:
            self.receive()
        return self


def seated_pair(first_url, second_url=None, **options):
    first = Seat(first_url, **options).create().open().sync()
    second = Seat(second_url or first_url, **options).join(first.path).open().sync()
    first.until("commit").choose("2468")
    second.choose("0719")
    return first.until("guess"), second

"""Every page and every move, on an empty site and on one with a million other people's games.

The two servers take turns. Apart from the dashboard, nothing may take more than twice as long.

python -m tests.benchmarks.crowded [--postgresql] [GAMES]
"""

import argparse
import re
import sys
import time
import uuid
from collections import defaultdict
from contextlib import ExitStack
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import parse_qs

from tests.support import services
from tests.support.accounts import PASSWORD
from tests.support.pages import Table
from tests.support.seat import Seat
from tests.support.server import Server

VISITS = 7
ROOMY = {"RATE_SIGN_IN": "10000/minute", "RATE_CREATE": "10000/minute"}
PLAIN_PAGES = """/ /daily/ /daily/archive/ /cpu/ /two-players/ /online/ /challenge/ /join/ /stats/
    /groups/ /history/ /how-to-play/ /account/ /account/sign-up/ /solver/ /solver/think/ /healthz
    /riddles/sheet/?seed=1&count=1 /worker.js /manifest.webmanifest /api/v1/openapi.json"""
ANY_ID = r"(?<=^/[cgm]/)\w+|(?<=/join/)\w+|[0-9a-f-]{36}|(?<=^/riddles/)[\d._]+|\d{4}-\d\d-\d\d"


class Player(Seat):
    """Records how long each of its requests and frames takes, under a name."""

    def __init__(self, url, seconds):
        super().__init__(url)
        self.seconds, self.when = seconds, ""
        self.http.event_hooks["response"] = [self.record]
        self.get = self.http.get
        self.get("/online/")

    def record(self, response):
        response.read()
        request = response.request
        assert response.status_code < 400, (request, response.status_code)
        (action,) = parse_qs(request.content.decode()).get("action", [""])
        words = request.method, re.sub(ANY_ID, "…", request.url.path), action, self.when
        self.seconds[" ".join(filter(None, words))].append(response.elapsed.total_seconds())

    def post(self, path, form=None, headers=None, **fields):
        token = {"X-CSRFToken": self.http.cookies["csrftoken"]}
        return self.http.post(path, data=form or fields, headers=token | (headers or {}))

    def ask(self, frame):
        start = time.perf_counter()
        answer = super().ask(frame)
        self.seconds[f"socket {frame['type']}"].append(time.perf_counter() - start)
        return answer


def play_on_one_device(me):
    for address in ("/?variant=5", "/daily/", me.get("/riddles/?variant=4").headers["Location"]):
        table = Table(address, me).guess("01234" if "=5" in address else "0123")
        table.send("hint").send("mark", marks="1:out").send("give_up")
        me.get(f"/review/{table['board-id']}/")
    Table("/practice/dodger/?variant=3", me).guess("012").send("give_up")
    me.get("/practice/")
    me.post("/?variant=4", action="sync", board=uuid.uuid4(), code="0719", guesses="0123,0719")
    Table("/cpu/?variant=4", me).send("secret", "2468").guess("0123").send("new")
    pair = Table("/two-players/?variant=4", me).send("secret", "2468").send("secret", "0719")
    pair.guess("0123").send("pass").send("take")


def play_a_challenge(me, friend):
    link = Table("/challenge/?variant=4", me).send("secret", "0719").response.headers["HX-Redirect"]
    Table(link, me).send("project")
    code = re.search(r"\b[ACDEFHJKMNPRTWXY3479]{6}\b", me.get(f"{link}projector/").text)[0]
    friend.post("/join/", code=code, name="Ann")
    table = Table(link, friend).guess("0123", "0719")
    friend.get(f"{link}{table['board-id']}/")
    Table(link, me).send("here")
    Table(f"{link}here/", me).guess("0719")
    Table(link, me).send("end")
    Table(f"{link}next/", me).send("secret", "2468")
    me.get(f"{link}results.csv")


def play_in_a_group(me, friend):
    home = (
        me.post("/groups/", group="Family", name="Me").headers["Location"].removesuffix("manage/")
    )
    friend.post(re.search(r"/groups/join/\w+/", me.get(f"{home}manage/").text)[0], name="Ann")
    work = {"title": "Work", "variant": "4", "kind": "own", "code": "0719", "nonce": "a"}
    me.post(f"{home}work/new/", time_zone="UTC", **work)
    Table(re.search(r"/c/\w+/", friend.get(home).text)[0], friend).guess("0719")
    for page in ("members/", "work/", "work/results.csv"):
        me.get(home + page)


def play_online(me, friend):
    me.create().open().sync()
    friend.join(me.path).open().sync()
    me.sync().choose("2468")
    friend.choose("0719")
    me.do("hint")
    me.do("mark", marks="1:out")
    for guesser, scorer, code in [(me, friend, "0719"), (friend, me, "0123")]:
        guesser.sync().guess(code)
        scorer.sync().reply()
    for seat in (me, friend):
        seat.sync().reveal()
        seat.rematch()
    me.sync().quit()
    for page in ("", "review/1/", "continue/", "push/"):
        me.get(me.path + page)
    me.socket.close()
    friend.socket.close()


def open_plain_pages(me, when):
    me.when = when
    for address in PLAIN_PAGES.split():
        me.get(address)
    me.when = ""


def visit(url, seconds):
    me, friend = Player(url, seconds), Player(url, seconds)
    open_plain_pages(me, "as a newcomer")
    play_on_one_device(me)
    play_a_challenge(me, friend)
    play_in_a_group(me, friend)
    play_online(me, friend)
    name = uuid.uuid4().hex[:20]
    me.post("/account/sign-up/", username=name, password1=PASSWORD, password2=PASSWORD)
    open_plain_pages(me, "after playing")
    me.post("/stats/skill/")
    me.get("/account/download/")
    me.post("/account/sign-out/")
    friend.post("/account/", username=name, password=PASSWORD)
    friend.post("/account/delete/", password=PASSWORD)


def start(stack, games, postgresql):
    server = Server(stack.enter_context(TemporaryDirectory()), **ROOMY)
    if postgresql:
        server.env["DATABASE_URL"] = stack.enter_context(services.Postgres()).url
    if games:
        fill = f"from tests.support import crowd; crowd.fill({games})"
        for command in (["migrate"], ["shell", "--command", fill]):
            done = server.manage(*command, patience=1800)
            assert done.returncode == 0, done.stderr
    return stack.enter_context(server)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=1_000_000)
    parser.add_argument("--postgresql", action="store_true")
    options, empty, full = parser.parse_args(), defaultdict(list), defaultdict(list)
    with ExitStack() as stack:
        servers = [start(stack, games, options.postgresql) for games in (options.games, 0)]
        for _ in range(VISITS):
            for server, seconds in zip(servers, (full, empty), strict=True):
                visit(server.url, seconds)
    ratios = {name: median(full[name]) / median(empty[name]) for name in empty}
    for name in sorted(ratios, key=ratios.get):
        times = f"{median(empty[name]) * 1000:6.1f} {median(full[name]) * 1000:6.1f} ms"
        print(f"{ratios[name]:5.2f} times {times}  {name}")
    print(f"{len(ratios)} pages and moves; the median ratio is {median(ratios.values()):.2f}")
    return "Some take more than twice as long." if max(ratios.values()) > 2 else None


if __name__ == "__main__":
    sys.exit(main())

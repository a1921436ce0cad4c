import hashlib
import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from matches import protocol
from tests.support import reference, seat
from tests.support.pages import shows

SECRETS = ("24680", "07193")


def meet(visit, origin="", *, first=None, second=None):
    host = visit(f"{origin}/online/?variant=5", "phone", before=first)
    host.press("Create a match link")
    host.sees("Waiting for a friend to join")
    guest = visit(host.page.url, before=second)
    guest.press("Join")
    return host, guest


def choose(*players):
    for player, secret in zip(players, SECRETS, strict=True):
        player.sees("They are connected")
        player.in_phase("secret")
        player.fill(secret)
    for player in players:
        player.press("OK")


def play(player, code):
    player.in_phase("guess")
    player.guess(code)


def rematch(*players):
    for player in players:
        player.press("Rematch")
    choose(*players)


def quit_round(player):
    player.page.locator(".tools").get_by_role("button", name="Quit").click()
    player.press("Yes, quit")


def stored(player):
    entries = player.page.evaluate("Object.entries(localStorage)")
    return [json.loads(value) for key, value in entries if key.startswith("secret:")]


@pytest.mark.parametrize("host_name", ["127.0.0.1", "home.test"])
def test_a_win_a_draw_and_a_quit_over_two_rematches(visit, server, host_name):
    host, guest = meet(visit, f"http://{host_name}:{server.port}")
    assert host.page.evaluate("isSecureContext") == (host_name == "127.0.0.1")
    choose(host, guest)
    play(host, "07193")
    guest.sees("Last chance")
    expect(guest.page).to_have_title(re.compile("^● Last chance"))
    play(guest, "01234")
    host.ends("won")
    guest.ends("lost")
    guest.sees("Every reply was checked")
    rematch(host, guest)
    play(guest, "24680")
    play(host, "07193")
    host.ends("draw")
    rematch(host, guest)
    host.in_phase("guess")
    quit_round(guest)
    host.ends("won")
    host.sees("You 2–0")


def test_no_secret_leaves_its_device_before_the_reveal(visit, server):
    traffic = []

    def record(context):
        def on_socket(socket):
            socket.on("framesent", lambda frame: traffic.append(frame))
            socket.on("framereceived", lambda frame: traffic.append(frame))

        context.on("page", lambda page: page.on("websocket", on_socket))
        context.on("request", lambda r: traffic.append(f"{r.url} {r.all_headers()} {r.post_data}"))

    def everything():
        token = host.page.url.split("/")[-2]
        rows = [
            server.sql(f"SELECT * FROM matches_{table} WHERE {column} = ?", token)
            for table, column in [
                ("match", "token"),
                ("seat", "match_id"),
                ("loggedmove", "match_id"),
            ]
        ]
        return f"{traffic} {rows} {server.log}"

    host, guest = meet(visit, first=record, second=record)
    choose(host, guest)
    play(host, "01234")
    play(guest, "56789")
    host.press("Continue on another device")
    entries = stored(host) + stored(guest)
    assert [entry["secret"] for entry in entries] == list(SECRETS)
    assert not any(shows(everything(), e["secret"]) or e["salt"] in everything() for e in entries)
    quit_round(host)
    host.sees("Every reply was checked")
    guest.sees("Every reply was checked")
    assert all(shows(everything(), e["secret"]) and e["salt"] in everything() for e in entries)


@pytest.mark.parametrize("host_name", ["127.0.0.1", "home.test"])
def test_the_browsers_scorer_and_hash_agree_with_the_servers(visit, server, host_name):
    page = visit(f"http://{host_name}:{server.port}/").page
    random = Random(4)
    pairs = [["".join(random.choices("1234", k=4)) for _ in "ab"] for _ in range(500)]
    texts = ["é" * (size % 2) + "x" * size for size in range(200)]
    entry = {"match": "abc", "round": 12, "seat": 1, "secret": "0123", "salt": "f" * 64}
    scores, hashes, commitment = page.evaluate(
        """async ([pairs, texts, entry]) => {
            const { score, commitmentOf } = await import("/static/matches/secrets.js");
            const { sha256 } = await import("/static/matches/sha256.js");
            const scores = pairs.map((pair) => Object.values(score(...pair)));
            return [scores, await Promise.all(texts.map(sha256)), await commitmentOf(entry)];
        }""",
        [pairs, texts, entry],
    )
    assert scores == [list(reference.score(*pair)) for pair in pairs]
    assert hashes == [hashlib.sha256(text.encode()).hexdigest() for text in texts]
    assert commitment == seat.commitment(*entry.values()) == protocol.commitment(*entry.values())


def test_a_reload_at_every_phase(visit):
    host, guest = meet(visit)
    steps = [
        lambda: choose(host, guest) or host.in_phase("guess"),
        lambda: play(host, "07193"),
        lambda: play(guest, "01234"),
        lambda: host.ends("won") or host.press("Rematch") or guest.sees("wants a rematch"),
    ]
    for step in [lambda: None, *steps]:
        step()
        for player in (host, guest):
            player.page.reload()
        for player in (host, guest):
            player.sees("They are connected")
    guest.ends("lost")
    assert host.rows() == guest.rows("theirs") == [("07193", 5, 0)]


def test_a_guess_waits_for_the_other_device_to_come_back(visit):
    host, guest = meet(visit)
    choose(host, guest)
    host.in_phase("guess")
    link = guest.page.url
    guest.open("/how-to-play/")
    host.sees("They are away")
    host.enter("01234")
    host.sees("Waiting for their device to score your guess")
    host.fill("56")
    guest.open(link)
    expect(host.board()).to_have_count(1)
    host.has_typed("56")


class Wire:
    """Stands between a page and its socket, to lose frames or cut the line."""

    def __init__(self):
        self.is_deaf = self.is_mute = False

    def __call__(self, context):
        context.route_web_socket("**/socket", self.connect)

    def connect(self, page_end):
        self.page_end, server_end = page_end, page_end.connect_to_server()
        page_end.on_message(lambda frame: self.is_mute or server_end.send(frame))
        server_end.on_message(lambda frame: self.is_deaf or page_end.send(frame))

    def cut(self):
        self.is_deaf = self.is_mute = False
        self.page_end.close(code=4000)


def test_a_dropped_socket_and_a_lost_push_mend_themselves(visit):
    near, far = Wire(), Wire()
    host, guest = meet(visit, first=near, second=lambda c: (far(c), c.clock.install()))
    choose(host, guest)
    host.in_phase("guess")
    near.is_mute = far.is_deaf = True
    host.enter("01234")
    near.cut()
    host.sees("Waiting for their device")
    guest.page.wait_for_timeout(200)
    far.is_deaf = False
    guest.page.clock.fast_forward(31_000)  # To its next heartbeat.
    expect(host.board()).to_have_count(1)
    assert host.rows() == [("01234", 1, 2)]


def test_two_tabs_that_choose_different_numbers_never_lie(visit):
    wire = Wire()
    host, guest = meet(visit, second=wire)
    guest.sees("They are connected")
    twin = guest.another_tab()
    twin.sees("They are connected")
    # As if both had tapped OK at the same instant: each tab saves an entry of its own.
    for tab, secret in [(twin, "13579"), (guest, "07193")]:
        tab.page.evaluate(
            """async (secret) => {
                const { keep, newSalt } = await import("/static/matches/secrets.js");
                const match = location.pathname.split("/")[2];
                await keep({ match, round: 1, seat: 1, secret, salt: newSalt() });
            }""",
            secret,
        )
    for tab in (twin, guest):
        tab.enter("98765")
    host.enter("24680")
    play(host, "01379")
    quit_round(host)
    twin.ends("won")
    host.sees("Every reply was checked")
    assert len(stored(guest)) == 2


def test_a_seat_moves_to_another_device_despite_a_lost_answer(visit):
    host, guest = meet(visit)
    choose(host, guest)
    host.in_phase("guess")
    guest.press("Continue on another device")
    guest.sees("not the one for your friend")
    link = guest.page.locator("#handover textarea").input_value()

    def lose_first_answer(context):
        context.route(
            "**/continue/",
            lambda route: (
                (route.fetch(), route.abort(), context.unroute("**/continue/"))
                if route.request.method == "POST"
                else route.continue_()
            ),
        )

    moved = visit(link, "phone", before=lose_first_answer)
    moved.sees("did not get through")
    assert "#" not in moved.page.url
    moved.errors.clear()
    moved.press("Try again")
    guest.sees("no seat in this match")
    play(host, "01234")
    assert host.rows() == [("01234", 1, 2)]


def test_a_browser_that_lost_its_secret_sends_nothing_and_says_so(visit):
    host, guest = meet(visit)
    choose(host, guest)
    host.in_phase("guess")
    guest.page.evaluate("localStorage.clear()")
    host.enter("01234")
    guest.sees("has lost your secret")
    assert host.rows() == []
    guest.press("Quit")
    guest.press("Yes, quit")
    host.ends("won")


@pytest.mark.parametrize(
    ("script", "gist"),
    [
        ("Storage.prototype.setItem = () => { throw new Error() }", "cannot store your secret"),
        ("window.WebSocket = undefined", "cannot open a live connection"),
    ],
)
def test_a_browser_that_cannot_play_says_so_before_the_round(visit, script, gist):
    _, guest = meet(visit, second=lambda context: context.add_init_script(script))
    guest.sees(gist)


def test_a_turn_is_notified_when_asked_for(visit):
    def look_away(context):
        context.grant_permissions(["notifications"])
        context.add_init_script(
            """document.hasFocus = () => false;
            ServiceWorkerRegistration.prototype.showNotification = (t) => { window.told = t }"""
        )

    host, guest = meet(visit, second=look_away)
    choose(host, guest)
    guest.in_phase("wait")
    guest.press("Notify me of my turn")
    expect(guest.button("Notify me of my turn")).to_be_hidden()
    play(host, "01234")
    guest.page.wait_for_function("() => window.told === 'Your turn'")

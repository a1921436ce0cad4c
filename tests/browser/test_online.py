import hashlib
import re
from random import Random

import pytest
from playwright.sync_api import expect

from matches import protocol
from tests.support import reference, seat
from tests.support.online import SECRETS, choose, meet, play, quit_round, rematch, stored
from tests.support.pages import shows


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
        game = "(SELECT game_id FROM matches_round WHERE token = ?)"
        rows = [
            server.sql(f"SELECT * FROM {table} WHERE {where}", token)
            for table, where in [
                ("matches_match", "token = ?"),
                ("matches_seat", "match_id = ?"),
                ("games_game", f"id = {game}"),
                ("games_board", f"game_id = {game}"),
                ("games_move", f"game_id = {game}"),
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
            const { score } = await import("/static/board/rules.js");
            const { commitmentOf } = await import("/static/matches/secrets.js");
            const { sha256 } = await import("/static/matches/sha256.js");
            const scores = pairs.map((pair) => Object.values(score(...pair)));
            return [scores, await Promise.all(texts.map(sha256)), await commitmentOf(entry)];
        }""",
        [pairs, texts, entry],
    )
    assert scores == [list(reference.score(*pair)) for pair in pairs]
    assert hashes == [hashlib.sha256(text.encode()).hexdigest() for text in texts]
    assert commitment == seat.commitment(*entry.values()) == protocol.commitment(*entry.values())


def test_the_creator_chooses_first_and_the_friend_is_nudged(visit):
    host = visit("/online/?variant=5", permissions=["clipboard-read", "clipboard-write"])
    host.page.get_by_label("Your name").fill("Daisy")
    host.press("Create a match link")
    host.sees("If nobody joins by")
    host.enter("24680")
    expect(host.page.locator(".early [data-own-secret]")).to_have_text("24680")
    guest = visit(host.page.url, "phone")
    guest.sees("Daisy invites you")
    guest.press("Join")
    guest.pause()
    guest.enter("07193")
    play(host, "01234")
    expect(host.page.locator(".deadline time")).not_to_contain_text("UTC")
    host.press("Nudge")
    host.sees("Paste it into your chat")
    nudge = host.page.evaluate("navigator.clipboard.readText()")
    assert nudge == f"Your turn\n{host.page.url}?openExternalBrowser=1"

import signal

import pytest
from playwright.sync_api import expect

from tests.support.online import choose, meet, play, quit_round, stored
from tests.support.server import Server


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
            player.reload()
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
    guest.sees("Waiting for your device to score their guess")
    assert host.rows() == []
    guest.press("Give up")
    guest.press("Yes, give up")
    host.ends("won")


def private_link(player):
    player.press("Continue on another device")
    return player.page.locator("#handover textarea").input_value()


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_guess_left_on_the_old_device_is_named_as_not_played(visit, is_reloaded):
    wire = Wire()
    host, guest = meet(visit, first=wire)
    choose(host, guest)
    host.in_phase("guess")
    link = private_link(host)
    wire.is_mute = True
    host.enter("01234")
    if is_reloaded:
        match = host.page.url
        host.page.goto("about:blank")
    visit(link).in_phase("guess")
    if is_reloaded:
        host.open(match)
    host.sees("Not played: 01234")


def test_the_old_device_offers_no_rematch(visit):
    host, guest = meet(visit)
    choose(host, guest)
    host.in_phase("guess")
    quit_round(host)
    expect(guest.button("Rematch")).to_be_visible()
    visit(private_link(guest)).ends("won")
    guest.sees("no seat in this match")
    expect(guest.button("Rematch")).to_be_hidden()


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


def test_open_pages_outlive_a_killed_server(visit, tmp_path):
    with Server(tmp_path) as server:
        host, guest = meet(visit, server.url)
        choose(host, guest)
        host.in_phase("guess")
        server.stop(signal.SIGKILL)
        host.sees("Connection lost")
        host.enter("01234")
        host.sees("The server cannot be reached. Your move will be sent")
        server.start()
        host.board().wait_for(timeout=45_000)
        assert host.rows() == [("01234", 1, 2)]
        for player in (host, guest):
            player.page.close()
            assert all("WebSocket" in error for error in player.errors)
            player.errors.clear()


def paste(player, text):
    player.page.get_by_label("Link", exact=True).fill(text)
    player.press("Open the link")


def test_a_pasted_private_link_moves_the_seat_and_sends_no_secret(visit):
    host, guest = meet(visit)
    choose(host, guest)
    host.in_phase("guess")
    link, (entry,), sent = private_link(host), stored(host), []

    def record(context):
        context.on("request", lambda r: sent.append(f"{r.url} {r.post_data} {r.headers}"))

    app = visit("/open/", "phone", before=record)
    for text, answer in [
        ("hello", "There is no link"),
        (link.replace("#", "%23"), "changed on its way"),
        ("javascript:alert(1)", "There is no link"),
        (link.replace("127.0.0.1", "localhost"), "another site"),
    ]:
        paste(app, text)
        app.sees(answer)
    paste(app, f"Here it is ({link}).")
    play(app, "01234")
    assert [each["salt"] for each in stored(app)] == [entry["salt"]]
    assert any("/continue/" in each for each in sent)
    assert not any(entry["salt"] in each or "secret=" in each for each in sent)

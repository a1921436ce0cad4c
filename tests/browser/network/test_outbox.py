"""On a bad network, each move that was entered is stored once, in order."""

import json
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.support.accounts import PASSWORD
from tests.support.online import choose, meet, stored
from tests.support.proxy import DROP_ANSWER, DROP_REQUEST, STALL

CODES = ["01234", "56789", "13579"]
FAULTS = [DROP_REQUEST, DROP_ANSWER, None, STALL, None, None]


def guesses_stored(server, player):
    board = player.page.locator("#table").get_attribute("data-board-id").replace("-", "")
    moves = "SELECT fields FROM games_move m JOIN games_board b USING (game_id, side)"
    found = server.sql(f"{moves} WHERE b.id = ? AND kind = 'guess' ORDER BY m.id", board)
    return [json.loads(fields)["code"] for (fields,) in found]


def five_digit_daily(visit, line):
    player = visit(f"{line.url}/daily/")
    player.follow("5 digits")
    player.page.wait_for_url("**/5/")
    return player


def start(mode, visit, line):
    if mode == "daily":
        return five_digit_daily(visit, line)
    player = visit(f"{line.url}/{mode}?variant=5")
    if mode:
        player.enter("97531")
    if mode == "challenge/":
        player.sees("Your challenge")
        return visit(player.page.url)
    player.in_phase("guess")
    return player


@pytest.mark.parametrize("mode", ["", "daily", "cpu/", "challenge/"])
def test_moves_typed_ahead_through_every_fault(visit, server, line, mode):
    player = start(mode, visit, line)
    line.faults = cycle(FAULTS)
    for code in CODES:
        player.enter(code)
        player.note(code[0]).click()
        if not mode:
            player.has_sent_everything()  # Or solo would send them all as one.
    player.has_sent_everything()
    assert {DROP_REQUEST, DROP_ANSWER, STALL} <= set(line.done)
    player.page.wait_for_timeout(2000)  # For what was stalled.
    assert [guess for guess, *_ in player.rows()] == guesses_stored(server, player) == CODES
    fresh = visit(player.page.url, before=lambda c: c.add_cookies(player.page.context.cookies()))
    for symbol in "051":
        expect(fresh.note(symbol)).to_have_attribute("data-mark", "out")


def test_two_players_through_every_fault(visit, line):
    device = visit(f"{line.url}/two-players/?variant=5")
    line.faults = cycle([DROP_ANSWER, DROP_ANSWER, None, DROP_REQUEST, STALL, None])
    device.enter("24680")
    device.sees("hand the device to Player 2")
    device.enter("07193")
    device.in_phase("guess")
    device.guess("07193")
    device.press("Pass to Player 2")
    device.pause()
    device.press("I am Player 2")
    device.in_phase("guess")
    device.enter("01234")
    device.ends("won")
    expect(device.page.get_by_role("alert")).to_be_empty()


def test_an_online_round_through_every_fault(visit, line):
    host, guest = meet(visit, line.url)
    choose(host, guest)
    line.faults = iter([DROP_ANSWER, *[None] * 4, DROP_REQUEST, *[None] * 4, STALL] * 2)
    for code in CODES:
        for player in (host, guest):
            player.in_phase("guess")
            player.guess(code)
    assert len(set(line.done)) == 3
    assert [guess for guess, *_ in host.rows()] == [guess for guess, *_ in guest.rows()] == CODES


def test_a_slow_guess_shows_at_once_and_says_so_only_until_it_is_answered(visit, line):
    player = five_digit_daily(visit, line)
    line.delay = 2
    player.enter("01234")
    assert player.pending().get_attribute("data-guess") == "01234"
    player.sees("Sending…")
    expect(player.board()).to_have_count(1)
    expect(player.page.locator("#sending")).to_be_empty()
    expect(player.pending()).to_have_count(0)


@pytest.mark.parametrize("reopened", ["the board", "/how-to-play/"])
def test_a_guess_made_offline_is_played_after_its_tab_was_closed(visit, line, reopened):
    player = five_digit_daily(visit, line)
    board, other = player.page.url, player.blank_tab()
    line.cut()
    player.enter("01234")
    player.sees("The server cannot be reached")
    player.page.close()
    line.mend()
    other.open(board if reopened == "the board" else line.url + reopened).has_sent_everything()
    expect(other.open(board).board()).to_have_count(1)


@pytest.mark.parametrize("reopened", ["the board", "/"])
def test_an_online_guess_made_offline_outlives_its_tab(visit, line, server, reopened):
    host, guest = meet(visit, line.url)
    choose(host, guest.open(guest.page.url.replace(line.url, server.url)))
    host.in_phase("guess")
    link, other = host.page.url, host.blank_tab()
    line.cut()
    host.enter("01234")
    host.sees("The server cannot be reached")
    host.enter("56789")
    host.sees("still on its way")
    host.page.close()
    line.mend()
    other.open(link if reopened == "the board" else line.url + reopened)
    expect(guest.board("theirs")).to_have_count(1)
    assert guest.rows("theirs") == [("01234", 1, 2)]


def test_a_secret_chosen_offline_is_plainly_locked_in(visit, line):
    host, guest = meet(visit, line.url)
    guest.sees("They are connected")
    line.cut()
    guest.enter("07193")
    guest.sees("Your secret is locked in")
    expect(guest.page.locator("#locked .code")).to_have_text("07193")
    expect(guest.button("Backspace")).to_be_hidden()
    guest.page.keyboard.type("56789\n")
    line.mend()
    guest.in_phase("wait")
    guest.note(3).click()
    host.enter("24680")
    host.in_phase("guess")
    guest.has_sent_everything()
    expect(guest.open(guest.page.url).note(3)).to_have_attribute("data-mark", "out")
    assert [entry["secret"] for entry in stored(guest)] == ["07193"]


def test_a_guess_that_came_too_late_is_given_back_with_those_behind_it(visit, line, server):
    player = five_digit_daily(visit, line)
    player.guess("01234")
    elsewhere = player.page.url.replace(line.url, server.url)
    laptop = visit(elsewhere, before=lambda c: c.add_cookies(player.page.context.cookies()))
    line.cut()
    player.page.keyboard.type("56789\n13579\n")
    laptop.guess("02468")
    line.mend()
    player.sees("Not played: 13579")
    player.has_typed("56789")
    assert guesses_stored(server, player) == ["01234", "02468"]


def test_a_move_waits_while_its_account_is_signed_out(visit, server):
    player = visit("/account/sign-up/")
    for name, value in {
        "username": "Roaming",
        "password1": PASSWORD,
        "password2": PASSWORD,
    }.items():
        player.page.locator(f"[name={name}]").fill(value)
    player.press("Sign up")
    player.sees("Welcome")
    player.open("/daily/").guess("0123")
    player.page.context.clear_cookies(name="sessionid")
    player.enter("4567")
    player.sees("This device has been signed out")
    expect(player.page.locator("[data-guess]")).to_have_count(0)
    player.open("/account/").page.locator("[name=username]").fill("Roaming")
    player.page.locator("[name=password]").fill(PASSWORD)
    player.press("Sign in")
    player.sees("Sign out")
    player.has_sent_everything()
    expect(player.open("/daily/").board()).to_have_count(2)


@pytest.mark.parametrize("mode", ["", "daily"])
def test_a_stalled_note_does_not_undo_a_later_one(visit, server, line, mode):
    player = start(mode, visit, line)
    player.guess("01234")
    player.has_sent_everything()
    line.faults = iter([STALL])
    for _ in range(2):
        player.note(3).click()
        player.has_sent_everything()
    player.page.wait_for_timeout(2000)
    fresh = visit(player.page.url, before=lambda c: c.add_cookies(player.page.context.cookies()))
    expect(fresh.note(3)).to_have_attribute("data-mark", "in")


def test_a_firewalls_refusal_is_not_taken_for_the_sites(visit):
    player = visit("/daily/", service_workers="block")
    player.page.route("**/daily/**", lambda route: route.fulfill(status=403, body="Blocked"))
    player.enter("0123")
    player.sees("The server cannot be reached")
    player.page.unroute("**/daily/**")
    expect(player.board()).to_have_count(1)
    player.errors.clear()  # The browser logs that status.


def test_two_players_takes_one_guess_a_turn_and_says_what_is_waiting(visit, line):
    device = visit(f"{line.url}/two-players/?variant=5")
    line.cut()
    device.enter("24680")
    device.sees("Your secret is locked in")
    line.mend()
    device.sees("hand the device to Player 2")
    device.enter("07193")
    device.in_phase("guess")
    line.cut()
    device.page.keyboard.type("01234\n56789\n")
    device.sees("still on its way")
    expect(device.pending()).to_have_count(1)


def test_a_clock_that_was_set_back_reloads_nothing(visit):
    player = visit("/how-to-play/")
    player.page.evaluate("localStorage.setItem('answered:at', Date.now() + 3600_000)")
    player.open("/stats/").page.evaluate("window.isFirstLoad = true")
    player.page.wait_for_timeout(1000)
    assert player.page.evaluate("window.isFirstLoad")


def test_only_a_browser_that_is_offline_is_told_so(visit):
    player = visit("/daily/", service_workers="block")
    player.page.route("**/daily/**", lambda route: route.fulfill(status=502, body="Bad Gateway"))
    player.enter("0123")
    line = player.page.locator("#sending")
    expect(line).to_contain_text("The server cannot be reached. Your move will be sent")
    player.page.context.set_offline(True)
    expect(line).to_contain_text("You are offline. Your move will be sent")
    player.page.unroute("**/daily/**")
    player.page.context.set_offline(False)
    expect(player.board()).to_have_count(1)
    player.open("/solver/").page.route("**/solver/?*", lambda route: route.fulfill(status=502))
    player.page.keyboard.type("112200\n")
    player.sees("The server could not answer")
    player.errors.clear()  # The browser logs that status.


def test_a_pending_guess_in_a_duel_is_not_given_the_last_replys_sentence(visit, line):
    player = visit(f"{line.url}/cpu/?variant=5")
    player.enter("24680")
    player.in_phase("guess")
    player.guess("01234")
    expect(player.page.locator(".duel > .meaning")).to_be_visible()
    line.cut()
    player.enter("56789")
    expect(player.pending()).to_have_count(1)
    expect(player.page.locator(".duel > p")).to_have_count(0)
    line.mend()
    expect(player.page.locator(".duel > .meaning")).to_contain_text("Your last guess:")


def test_notes_and_hints_go_as_soon_as_pass_is_pressed(visit, line):
    device = visit(f"{line.url}/two-players/")
    device.enter("2468")
    device.sees("hand the device to Player 2")
    device.enter("0719")
    device.in_phase("guess")
    device.guess("2345")
    device.press("Hint")
    device.sees("still fit every reply")
    device.note(6).click()
    marked = device.page.locator('[data-mark="out"], [data-hinted="out"]')
    expect(device.page.locator('#table [data-mark="out"]')).to_have_count(4)
    line.cut()
    device.press("Pass to Player 2")
    device.sees("Keep the device until")
    expect(marked).to_have_count(0)
    expect(device.note(6)).to_be_hidden()

"""The tools for deduction, and setups at their extremes."""

import re

import pytest
from playwright.sync_api import expect

from solver.engine.rules import Rules


def challenge(visit, screen="desktop", secret="0719"):
    setter = visit("/challenge/?variant=4")
    setter.enter(secret)
    setter.sees("Your challenge")
    return visit(setter.page.url, screen)


def cell(player, place, symbol):
    return player.button(re.compile(f"^Place {place}, {symbol}:"))


def slot(player, place):
    return player.button(re.compile(f"^Place {place}:"))


def says(control, words):
    expect(control).to_have_attribute("aria-label", re.compile(f": {words}$"))


def has_slots(player, symbols):
    expect(player.page.locator(".slot")).to_have_text([s.strip("_") for s in symbols])


def test_the_form_counts_codes_explains_and_opens_the_game(visit, screen):
    player = visit("/cpu/", screen)
    player.press("More")
    player.sees("There are 5,040 possible codes")
    player.page.get_by_label("Digits to use").select_option("3")
    player.sees("4 places cannot be filled from a choice of 3")
    player.page.get_by_label("Repeats are allowed").check()
    player.page.get_by_label("Guess limit").fill("0")
    player.sees("The limit is a number from 1 to 100")
    player.page.get_by_label("Guess limit").fill("7")
    player.sees("There are 81 possible codes")
    player.press("Use these rules")
    player.page.wait_for_url("**/cpu/?symbols=3&length=4&repeats=1&style=digits&limit=7")
    player.sees("4 digits, 1–3 · repeats · limit 7")


def test_two_colours_are_played_to_a_win(visit):
    player = visit("/?symbols=2&length=3&strict=1", "phone")
    player.solve(Rules(2, 3, True))
    player.ends("won")


def test_a_limit_of_one_is_lost_at_once(visit, server):
    setter = visit("/challenge/?variant=4&limit=1")
    setter.enter("0719")
    setter.sees("Your challenge")
    player = visit(setter.page.url, "phone")
    player.sees("Last guess")
    player.guess("0123")
    player.ends("lost")
    player.sees("That is the limit of 1 guess.")


@pytest.mark.parametrize("style", ["digits", "colours"])
def test_a_duel_of_a_million_codes_fits_a_phone(visit, style):
    player = visit(f"/cpu/?symbols=10&length=6&repeats=1&limit=9&style={style}", "phone")
    player.enter("909090")
    player.in_phase("guess")
    for code in ("112233", "445566", "778899"):
        player.guess(code)
    player.press("Hint")
    player.sees("every reply")
    player.sees("6 guesses left")
    for whose in ("mine", "theirs"):
        expect(player.board(whose).last.locator(".cows")).to_be_in_viewport(ratio=0.99)
    expect(player.button("OK")).to_be_in_viewport(ratio=1)


def test_the_grid_implies_restores_and_is_saved(visit):
    player = challenge(visit)
    player.press("Notes by place")
    cell(player, 2, 5).click()
    for _ in range(2):
        cell(player, 2, 7).click()
    player.note(4).click()
    implied = "no mark; ruled out by another mark"
    for place, symbol in [(2, 1), (3, 7), (1, 4)]:
        says(cell(player, place, symbol), implied)
    player.has_sent_everything()
    player.open(player.page.url)
    says(cell(player, 2, 7), "certain")
    cell(player, 2, 7).click()
    says(cell(player, 2, 1), "no mark")
    says(cell(player, 2, 5), "ruled out")


def test_the_grid_is_one_tab_stop_with_arrows(visit):
    player = visit("/")
    player.button("Notes by place").focus()
    player.page.keyboard.press("Enter")
    player.note(0).focus()
    player.pause()
    for key in ("Tab", "ArrowDown", "ArrowRight", "ArrowRight", "Space", "Tab"):
        player.page.keyboard.press(key)
    says(cell(player, 2, 3), "ruled out")
    expect(player.button("1")).to_be_focused()


def test_on_a_short_phone_the_grid_takes_the_keypads_place_and_leaves_the_rows(visit):
    player = visit("/cpu/?variant=6&limit=9", "phone")
    player.enter("123456")
    player.in_phase("guess")
    for code in ("123456", "789012"):
        player.guess(code)
    player.press("Notes by place")
    for part in (cell(player, 6, 0), player.board().last, player.button("Hint")):
        expect(part).to_be_in_viewport(ratio=0.99)
    player.pause()
    slot(player, 1).tap()
    expect(player.button("OK")).to_be_in_viewport(ratio=1)


def test_marks_that_are_wrong_only_together_are_pointed_out(visit):
    player = challenge(visit)
    player.guess("0123")
    for symbol in "012":
        player.note(symbol).click()
    player.press("Hint")
    player.sees("Your marks cannot all be right.")
    player.note(0).click()
    expect(player.page.locator("#message")).to_have_text("720 codes still fit every reply.")


def test_each_of_two_players_keeps_what_they_hold(visit):
    device = visit("/two-players/")
    device.enter("2468")
    device.sees("Hidden!")
    device.enter("0719")
    for keys, other in [("1 357", "2"), ("5678", "1")]:
        device.in_phase("guess")
        has_slots(device, "____")
        device.enter(keys)
        for name in (f"Pass to Player {other}", f"I am Player {other}"):
            device.pause()
            device.press(name)
    device.in_phase("guess")
    has_slots(device, "1___")
    has_slots(device.open(device.page.url), "1___")


def test_no_guess_is_queued_past_the_limit(visit, line):
    player = visit(f"{line.url}/cpu/?variant=4&limit=1")
    player.enter("1234")
    player.in_phase("guess")
    line.cut()
    for code in ("1234", "5678"):
        player.enter(code)
    player.sees("still on its way")
    expect(player.pending()).to_have_count(1)


def test_on_the_solvers_page_backspace_erases_the_chosen_slot(visit):
    user = visit("/solver/")
    for key in (*"345610", "ArrowLeft", "ArrowLeft", "Backspace"):
        user.page.keyboard.press(key)
    has_slots(user, "34_6")


def test_the_hint_is_not_the_players_mark_and_points_out_a_wrong_one(visit):
    player = challenge(visit)
    for code in ("2345", "0682", "0791"):
        player.guess(code)
    for symbol in "2273":
        player.note(symbol).click()
    player.press("Hint")
    player.sees("Check your marks on 2, 7: the replies contradict them.")
    says(
        player.note(2), "in the secret; the Hint says: not in the secret; the replies contradict.*"
    )
    says(player.note(4), "no mark; the Hint says: not in the secret")
    player.press("Notes by place")
    says(cell(player, 1, 0), "no mark; the Hint says: certain")
    marks = player.board().nth(1).locator(".peg").evaluate_all("p => p.map(e => e.dataset.mark)")
    assert marks == ["placed", "out", "out", "out"]
    expect(player.button("4")).to_have_class(re.compile("by-hint"))
    expect(player.board().nth(1).locator(".code")).to_have_accessible_description(
        re.compile("^0: certain; 6: not in the secret")
    )


def test_slots_are_filled_in_any_order_held_and_copied_by_touch(visit):
    player = challenge(visit, "phone")
    slot(player, 3).tap()
    player.fill("12")
    has_slots(player, "__12")
    for _ in range(2):
        slot(player, 3).tap()
    says(slot(player, 3), "1 held for the next guess")
    player.enter("45")
    expect(player.board()).to_have_count(1)
    has_slots(player, "__1_")
    player.enter("678")
    expect(player.board()).to_have_count(2)
    assert [guess for guess, *_ in player.rows()] == ["4512", "6718"]
    player.press("Copy guess 1")
    has_slots(player, "4512")
    slot(player, 1).tap()
    player.fill("678")
    has_slots(player, "6718")


def test_slots_by_keyboard(visit):
    player = visit("/?variant=5")
    for key in ("ArrowRight", "1", "Space", "2", "3", "Backspace", "4", "5"):
        player.page.keyboard.press(key)
    has_slots(player, "_1245")
    player.page.keyboard.press("Enter")
    player.sees("That needs 5 digits, and you gave 4.")
    player.enter("6")
    has_slots(player, "_1___")
    player.page.keyboard.press("ArrowUp")
    has_slots(player, "61245")


def test_on_a_desktop_the_reply_is_beside_its_guess_and_the_entry_row_under_it(visit):
    player = challenge(visit)
    player.guess("1234")
    player.pause()
    code, reply = (player.board().locator(part).bounding_box() for part in (".code", ".reply"))
    first = slot(player, 1).bounding_box()
    assert reply["x"] - code["x"] - code["width"] < 30
    assert abs(first["x"] - code["x"]) < 3
    row = player.board().bounding_box()
    assert 0 < first["y"] - row["y"] - row["height"] < 30
    assert visit("/", "phone").button("More").bounding_box()["height"] >= 44


@pytest.mark.parametrize("address", ["/", "/daily/"])
def test_a_half_typed_guess_outlives_a_reload(visit, address):
    player = visit(address)
    player.guess("9876")
    player.fill("1")
    player.page.keyboard.press("ArrowRight")
    player.fill("3")
    player.reload()
    has_slots(player, "1_3_")


def test_a_last_chance_is_one_guess_whatever_the_limit(visit):
    player = visit("/two-players/?variant=3&limit=5")
    player.enter("123")
    player.page.locator(".intro .notice").wait_for()
    player.enter("456")
    player.in_phase("guess")
    player.guess("456")
    player.pause()
    player.page.locator("[data-action=pass]").click()
    player.pause()
    player.page.locator("[data-action=take]").click()
    player.in_phase("guess")
    expect(player.page.locator(".rows-left")).to_have_text(["Last guess"])
    expect(player.page.locator("#announcer")).to_contain_text("Last guess")
    expect(player.page.locator("#announcer")).not_to_contain_text("..")

import pytest
from playwright.sync_api import expect

from solver.engine.rules import BULLS_AND_COWS, CLASSIC, Rules


@pytest.mark.parametrize("by_touch", [True, False])
def test_a_game_is_resumed_after_a_reload_and_won(visit, screen, by_touch):
    player = visit("/", screen, has_touch=True)
    player.by_touch = by_touch
    player.guess("0123")
    rows = player.rows()
    player.reload()
    assert player.rows() == rows
    player.solve(BULLS_AND_COWS)
    player.ends("won")
    player.sees(f"Solved in {len(player.rows())} guess")
    player.pause()
    player.press("New game")
    expect(player.board()).to_have_count(0)


@pytest.mark.parametrize(
    ("tab", "rules"), [("Colours", CLASSIC), ("3 digits", Rules(10, 3, False))]
)
def test_the_other_games_are_won(visit, tab, rules):
    player = visit("/", "phone")
    player.follow(tab)
    player.page.wait_for_url("**/?variant=*")
    player.solve(rules)
    player.ends("won")


def test_notes_cycle_show_on_the_keys_and_survive_a_reload(visit):
    player = visit("/", "phone")
    for symbol in "344555":
        player.note(symbol).tap()
    player.reload()
    for symbol, mark in {"3": "out", "4": "in", "5": ""}.items():
        expect(player.button(symbol)).to_have_attribute("data-mark", mark)
    player.guess("0123")
    expect(player.another_tab().note("4")).to_have_accessible_name("Note 4: in the secret")


def test_a_refused_guess_stays_to_be_mended(visit):
    player = visit("/?variant=5")
    player.enter("01233")
    player.sees("3 is repeated")
    player.has_typed("01233")
    player.page.keyboard.press("Backspace")
    expect(player.page.get_by_role("alert")).to_be_empty()
    player.enter("4")
    expect(player.board()).to_have_count(1)


def test_azerty_and_the_number_pad_type_digits(visit):
    player = visit("/")
    for key, code in [("&", "Digit1"), ("é", "Digit2"), ("7", "Numpad7"), ("à", "Digit0")]:
        player.page.locator("body").dispatch_event("keydown", {"key": key, "code": code})
    player.has_typed("1270")


def test_a_fast_typist_loses_nothing(visit):
    player = visit("/?variant=5")
    player.page.keyboard.type("01234\n56789\n13")
    expect(player.board()).to_have_count(2)
    player.has_typed("13")


def test_hint_then_giving_up(visit):
    player = visit("/?variant=5", "phone")
    player.press("Hint")
    player.sees("30,240 codes still fit every reply")
    player.press("Give up")
    player.press("Yes, give up")
    player.ends("lost")
    player.sees("1 hint used")


def test_a_phone_shows_rows_entry_and_large_keys_together(visit):
    player = visit("/?variant=5", "phone")
    for guess in ["01234", "12345", "23456", "34567", "45678", "56789", "67890", "78901"]:
        player.guess(guess)
    expect(player.board().last).to_be_in_viewport(ratio=0.9)
    expect(player.page.locator(".slots")).to_be_in_viewport(ratio=1)
    for key in player.page.get_by_role("group", name="Keypad").get_by_role("button").all():
        expect(key).to_be_in_viewport(ratio=1)
        assert min(key.bounding_box()["width"], key.bounding_box()["height"]) >= 44
    assert player.page.evaluate("scrollY") == 0


def test_a_stale_csrf_token_heals_without_losing_the_guess(visit):
    player = visit("/")
    player.page.context.clear_cookies(name="csrftoken")
    player.guess("0123")
    player.has_sent_everything()
    assert all("403" in error for error in player.errors)
    player.errors.clear()

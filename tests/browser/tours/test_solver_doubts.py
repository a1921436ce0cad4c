"""A pasted line that was not understood stays beside its row until someone settles it."""

import pytest
from playwright.sync_api import expect

from tests.browser.tours.test_solver_at_the_table import paste

LOCK = "/solver/?symbols=10&length=3&repeats=1"
RIDDLE = """682 one is right and well placed
614 one is right but wrongly placed
<b>not sure</b> of that one
206 two are right but wrongly placed
738 nothing is right
780 one is right but wrongly placed"""


def doubt(user, row):
    return user.page.get_by_role("group", name=f"Check row {row}.")


@pytest.mark.parametrize("device", ["phone", "desktop"])
def test_nothing_must_be_until_the_row_is_accepted(visit, device):
    user = visit(LOCK, device)
    paste(user, RIDDLE)
    for _ in ("as pasted", "after a reload"):
        expect(doubt(user, 2)).to_contain_text("Line 3: “<b>not sure</b> of that one”")
        expect(doubt(user, 2)).to_be_in_viewport()
        user.sees("If the rows are right, try")
        expect(user.page.get_by_text("It must be")).to_have_count(0)
        assert "sure" not in user.page.url
        user.reload()
    user.follow("The row is right")
    user.sees("It must be")
    expect(doubt(user, 2)).to_have_count(0)
    user.back()
    expect(doubt(user, 2)).to_contain_text("not sure")


def test_a_doubt_moves_with_its_row_and_ends_when_the_row_is_edited(visit):
    user = visit(LOCK)
    paste(user, RIDDLE)
    expect(doubt(user, 2).get_by_role("button", name="Edit the row")).to_be_focused()
    user.press("Remove row 1")
    expect(doubt(user, 1)).to_contain_text("not sure")
    user.press("Edit the row")
    user.has_typed("614")
    user.page.get_by_role("radio", name="2 white").check(force=True)
    user.press("Save this row")
    expect(user.page.locator("[data-guess='614'][data-cows='2']")).to_be_visible()
    expect(doubt(user, 1)).to_have_count(0)


def test_a_legend_that_is_not_understood_can_swap_every_row(visit):
    user = visit("/solver/?symbols=10&length=4&repeats=0")
    paste(user, "for us a cow is the good one\n1234 2 cows 1 bull")
    expect(user.page.get_by_role("group", name="Check every row.")).to_contain_text("the good one")
    user.follow("Swap bulls and cows")
    user.has_rows([("1234", 2, 1)])
    expect(user.page.get_by_role("heading", level=2, name="Best next guess")).to_be_visible()


def test_a_swap_is_never_one_key_away_and_keeps_the_other_quotes(visit):
    user = visit("/solver/?symbols=10&length=4&repeats=0")
    paste(user, "for us a cow is the good one\n1234 2 cows 1 bull\nor so")
    expect(user.page.get_by_text("Check every row.")).to_be_focused()
    user.follow("Swap bulls and cows")
    expect(doubt(user, 1).get_by_role("button", name="Edit the row")).to_be_focused()
    user.has_rows([("1234", 2, 1)])
    expect(doubt(user, 1)).to_contain_text("or so")
    expect(user.page.locator("#report")).to_be_empty()  # It told of the rows before the swap.


def test_with_no_script_a_paste_is_read_under_the_pages_rules(visit):
    def drop_scripts(context):
        context.route("**/*.js", lambda route: route.abort())

    user = visit(LOCK, before=drop_scripts, service_workers="block")
    paste(user, RIDDLE)
    expect(doubt(user, 2)).to_contain_text("not sure")
    user.follow("The row is right")
    user.sees("It must be")


def test_pink_and_white_pegs_are_drawn_as_they_were_pasted(visit):
    user = visit("/solver/")
    paste(user, "blue red pink white: 1 hit 2 blows")
    expect(user.button("5 pink")).to_be_visible()
    expect(user.button("6 white")).to_be_visible()
    user.has_rows([("2156", 1, 2)])


def test_a_paste_that_is_too_long_says_what_to_do(visit):
    user = visit("/solver/")
    paste(user, "hello " * 12_000)
    user.sees("send only the part that holds the game")
    assert all("413" in error or "htmx:" in error for error in user.errors)
    user.errors.clear()


def test_think_takes_full_width_keys_and_explains(visit):
    user = visit("/solver/think/?symbols=10&length=3&repeats=0")
    user.page.dispatch_event("body", "keydown", {"key": "１"})
    user.page.dispatch_event("body", "keydown", {"key": "Process", "code": "Digit0"})
    user.sees("Guess 2")
    assert [reply for _guess, *reply in user.rows()] == [[1, 0]]
    user.page.get_by_text("Explain").click()
    user.sees("How each clue narrows the list")
    rows = "682.1.0_614.0.1_206.0.2_738.0.0_780.0.1_042.3.0"
    user.open(f"/solver/think/?symbols=10&length=3&repeats=0&rows={rows}")
    user.page.get_by_text("Explain").click()
    user.sees("Nothing in clue 4 is right.")

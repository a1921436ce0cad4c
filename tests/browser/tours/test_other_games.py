import pytest
from playwright.sync_api import expect

from tests.support.reference import cases
from tests.support.server import faultless_server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """On a busy machine, the usual time limit would stop the proof that a puzzle has one answer."""
    with faultless_server(tmp_path_factory, SUGGESTION_SECONDS="12") as running:
        yield running


def test_a_terminal_is_solved_from_its_pasted_words(visit, screen):
    user = visit("/solver/", screen)
    page = user.page
    page.get_by_text("Other games").click()
    user.follow("A list of words, as on Fallout’s terminals")
    page.get_by_label("The words").fill("1. barrage, CAPTAIN\ncertain; message curtain cat")
    user.press("Use these rules")
    user.sees("these do not: cat")
    page.get_by_label("The words").fill("1. barrage, CAPTAIN\ncertain; message curtain")
    user.press("Use these rules")
    page.get_by_label("Guess", exact=True).fill("Barrage")
    page.get_by_label("Bulls").fill("2")
    page.keyboard.press("Enter")
    expect(user.board()).to_have_count(1)
    user.sees("3 left")
    user.errors.clear()  # The browser logs the 400.
    user.reload()
    assert user.rows() == [("barrage", 2, 0)]


def test_a_long_puzzle_is_pasted_and_solved(visit):
    puzzle = cases("family")[-1]
    user = visit("/solver/other/?symbols=10&length=16&reply=bulls")
    text = "\n".join(f"{row['guess']} ;{row['bulls']} correct" for row in puzzle["rows"])
    user.page.get_by_label("The game so far").fill(text)
    user.press("Work it out")
    expect(user.page.locator(".advice")).to_contain_text(["It must be"])
    user.sees(puzzle["codes"][0])

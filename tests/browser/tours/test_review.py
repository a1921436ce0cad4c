"""The review, and what it leads to: other guesses, playing on, sharing and practice."""

import pytest
from playwright.sync_api import expect

from solver.engine.position import Position
from solver.engine.prices import Judge
from solver.engine.rules import Row, Rules

THREE = Rules(10, 3, False)


def at_the_review(visit, screen="phone", variant="3"):
    player = visit(f"/?variant={variant}", screen)
    length = int(variant)
    player.guess("01234"[:length])
    player.guess("10234"[:length])
    player.solve(Rules(10, length, False))
    expect(player.page.locator("#brief")).to_contain_text("Perfect play needs")
    player.pause()
    player.follow("Review")
    expect(player.page.locator("[data-summary]")).to_contain_text("Perfect play needs")
    return player


def test_a_row_opens_and_another_guess_is_tried_and_played_on(visit, screen):
    player = at_the_review(visit, screen)
    row = player.page.locator("[data-grade]").nth(1)
    row.locator("summary").click()
    row.get_by_label("Try another guess").fill("11")
    row.get_by_role("button", name="Price it").click()
    expect(row).to_contain_text("That needs 3 digits")
    row.get_by_label("Try another guess").fill("３４５")
    row.get_by_label("Try another guess").press("Enter")
    expect(row.get_by_role("columnheader")).to_contain_text(["Tried", "Played", "Best"])
    row.get_by_role("button", name="Play on from here").click()
    player.sees("This game counts for nothing.")
    assert [guess for guess, *_ in player.rows()] == ["012"]
    player.solve(THREE)
    player.ends("won")


def test_a_large_games_review_fills_in_and_is_shared_and_withdrawn(visit):
    player = at_the_review(visit, variant="5")
    player.sees("These figures are estimates.")
    player.press("Share this review")
    link = player.page.get_by_label("Link", exact=True).input_value()
    reader = visit(link.removeprefix(player.base_url))
    reader.sees("This game gave away")
    player.pause()
    player.press("Withdraw the link")
    player.sees("The link has been withdrawn.")
    assert reader.page.request.get(link).status == 404


@pytest.mark.parametrize("address", ["/es/?variant=3", "/es/daily/"])
def test_the_line_on_the_end_card_is_in_the_pages_language(visit, address):
    player = visit("/")
    player.switch_to("한국어")
    player.open(address).solve(THREE if "variant" in address else Rules(10, 4, False))
    expect(player.page.locator("#brief")).to_contain_text("Jugando a la perfección")


def test_practice_leads_to_the_dodger_by_a_link_that_can_be_read(visit, screen):
    player = visit("/practice/?variant=3", screen)
    link = player.page.get_by_role("link", name="The dodger")
    name, about = (link.locator(part).bounding_box() for part in ("b", ".quiet"))
    assert about["y"] >= name["y"] + name["height"] - 1
    link.click()
    expect(player.page.get_by_role("heading", level=1)).to_have_text("The dodger")


def test_a_second_press_of_hint_lists_the_few_that_are_left(visit):
    player = visit("/practice/dodger/?variant=3", "phone")
    while (position := Position.of(THREE, map(Row._make, player.rows()))).remaining > 12:
        player.guess(position.codes()[0])
    player.press("Hint")
    player.sees("Press Hint again to see.")
    player.pause()
    player.press("Hint")
    listed = player.page.get_by_role("dialog", name="These fit every reply").locator(".code")
    assert [each.get_attribute("data-code") for each in listed.all()] == position.codes()
    player.pause()
    listed.first.click()
    player.has_typed(position.codes()[0])
    player.press("Give up")
    player.pause()
    player.press("Yes, give up")
    player.sees("The fewest guesses that can force a win: 6.")
    player.sees("1 hint used")


@pytest.mark.parametrize("is_right", [True, False])
def test_a_position_is_answered_from_the_keyboard(visit, is_right):
    player = visit("/practice/?variant=3")
    position = Position.of(THREE, map(Row._make, player.rows()))
    player.page.keyboard.type("1")
    player.page.keyboard.press("Enter")
    player.sees("That needs 3 digits")
    player.page.keyboard.press("Backspace")
    player.page.keyboard.type(Judge().least(position).guess if is_right else position.rows[0].guess)
    player.page.keyboard.press("Enter")
    heading = "Right!" if is_right else "There was a better one"
    expect(player.page.get_by_role("heading", name=heading)).to_be_focused()
    player.follow("Next position")
    expect(player.button("Check")).to_be_visible()


def test_the_solver_prices_the_guess_in_the_entry_row(visit):
    user = visit("/solver/?symbols=10&length=4&repeats=0&rows=0123.0.3")
    user.fill("4567")
    user.sees("It gives away 0.41 guesses.")
    user.press("Backspace")
    expect(user.page.locator("#rating")).to_be_empty()
    user.press("Use this guess")
    expect(user.page.locator("#rating")).to_contain_text("At worst")


@pytest.mark.parametrize("locale", ["en", "ja"])
def test_on_a_small_phone_the_end_cards_buttons_stay_put_and_a_row_takes_one_line(visit, locale):
    size, held = {"width": 320, "height": 568}, []
    player = visit(
        "/", "phone", viewport=size, locale=locale, reduced_motion="reduce", service_workers="block"
    )
    player.by_touch, page = False, player.page
    with page.expect_request("**/*?brief=*"):
        page.route("**/*?brief=*", lambda route: held.append(route))
        player.guess("0123")
        player.guess("1023")
        player.solve(Rules(10, 4, False))
    review = page.locator("[data-review]")
    before = review.bounding_box()
    held[0].continue_()
    expect(page.locator("#brief")).to_be_visible()
    assert review.bounding_box() == before
    expect(review).to_be_in_viewport(ratio=1)
    review.click()
    page.locator("[data-summary]").wait_for()
    for row in page.locator("[data-grade] summary").all():
        code, word = (row.locator(part).bounding_box() for part in (".code", ".grade"))
        assert word["y"] < code["y"] + code["height"]


@pytest.mark.parametrize("locale", ["en", "ja"])
def test_the_headers_links_leave_the_sites_name_one_line(visit, locale):
    page = visit("/practice/", viewport={"width": 1060, "height": 700}, locale=locale).page
    expect(page.locator(".quick")).to_be_visible()
    assert page.locator(".brand").bounding_box()["height"] == 44

import pytest
from playwright.sync_api import expect

from tests.browser.tours.test_solver import add, choose, suggestion
from tests.support.reference import score

DIGITS = "/solver/?symbols=10&length=4&repeats=0"


def paste(user, text):
    user.page.get_by_text("Paste a game").click()
    user.page.get_by_label("One row a line").fill(text)
    user.press("Read it")


def test_the_box_is_remembered_but_a_link_is_opened_as_it_is(visit):
    user = visit("/solver/")
    user.page.get_by_text("More options").click()
    user.page.get_by_label("A hole may be left blank").check()
    expect(user.button("7 blank")).to_be_visible()
    user.page.get_by_label("Colour 1").select_option("black")
    user.open("/solver/?symbols=5").sees("625 codes left")
    user.open("/solver/").sees("2,401 codes left")
    expect(user.button("1 black")).to_be_visible()


def test_the_selected_quick_setup_wipes_nothing(visit):
    user = visit("/solver/?rows=1122.0.0&c1=black")
    user.follow("Classic")
    user.has_rows([("1122", 0, 0)])


def test_passing_through_impossible_rules_wipes_nothing(visit):
    user = visit("/solver/?rows=1166.2.2")
    user.page.get_by_label("Repeats", exact=True).uncheck()
    user.sees("No code gives 1166")
    choose(user, "Colours", "3")
    user.sees("4 different pegs cannot be made")
    user.follow("Classic")
    user.sees("4 codes left")
    user.has_rows([("1166", 2, 2)])


def test_a_digit_game_says_digits_bulls_and_cows(visit):
    user = visit("/solver/")
    user.page.get_by_role("form", name="Rules").get_by_role("link", name="Bulls and Cows").click()
    user.sees("5,040 codes left")
    expect(user.page.get_by_label("Digits", exact=True)).to_have_value("10")
    expect(user.page.get_by_role("radio", name="1 bull")).to_be_visible()
    assert not {"Black", "White", "Pegs"} & set(user.page.locator("#solver").inner_text().split())


@pytest.mark.parametrize("address", ["/solver/", DIGITS])
def test_the_suggestion_and_the_whole_form_share_a_phone(visit, address):
    user = visit(address, "phone")
    for turn in range(3):
        for part in (suggestion(user).locator(".code"), user.button("Add this guess")):
            expect(part).to_be_in_viewport(ratio=1)
        bulls, cows = score("5216", suggestion(user).get_attribute("data-suggestion"))
        user.press("Use this guess")
        user.page.locator(f"#bulls-{bulls}").check()
        user.page.locator(f"#cows-{cows}").check()
        user.press("Add this guess")
        expect(user.board()).to_have_count(turn + 1)
        user.pause()
    assert user.button("Remove row 1").bounding_box()["width"] >= 44


def test_nothing_fits_is_brought_into_view_and_each_repair_shows_its_guess(visit):
    user = visit("/solver/?rows=1122.1.0_3344.1.0_5566.1.1", "phone")
    user.fill("1111")
    add(user, 4, 0)
    expect(user.page.get_by_role("heading", name="Nothing fits")).to_be_in_viewport(ratio=1)
    expect(user.page.locator(".repair .code").first).to_have_text("1111")


def test_check_adds_no_history_and_the_link_is_copied(visit):
    user = visit("/solver/", permissions=["clipboard-read", "clipboard-write"])
    user.page.keyboard.type("112200\n")
    user.page.get_by_label("Could this be it?").fill("3456")
    before = user.page.evaluate("history.length")
    user.press("Check")
    user.sees("Yes: it fits")
    assert user.page.evaluate("history.length") == before
    user.press("Copy link")
    assert user.page.evaluate("navigator.clipboard.readText()").endswith("rows=1122.0.0")


def test_one_tap_chooses_between_readings(visit, screen):
    user = visit(DIGITS, screen)
    paste(user, "0123 2B\n4567")
    user.page.get_by_role("button", name="H is a bull").click()
    expect(user.board()).to_have_count(1)
    user.has_rows([("0123", 0, 2)])
    user.has_typed("4567")
    user.sees("Line 2: “4567”")


def test_a_lock_riddle_pasted_into_classic_offers_its_own_rules(visit):
    user = visit("/solver/", "phone")
    paste(user, "682 one is right and well placed\n206 two are right but misplaced")
    user.page.get_by_role("button", name="3 digits, from 0 to 9. No repeats.").click()
    expect(user.board()).to_have_count(2)
    user.has_rows([("682", 1, 0), ("206", 0, 2)])


def test_it_finds_the_number_that_is_thought_of(visit, screen):
    user = visit("/solver/think/", screen)
    for turn in range(1, 8):
        guess = suggestion(user).get_attribute("data-suggestion")
        if guess == "5291":
            break
        bulls, cows = score("5291", guess)
        if user.by_touch:
            user.page.get_by_role("radio", name=f"{bulls} bull").tap()
            user.page.get_by_role("button", name=f"{cows} cow").tap()
        else:
            user.page.keyboard.type(f"{bulls}{cows}")
        expect(user.board()).to_have_count(turn)
        user.pause()
    user.press("That’s it!")
    user.sees(f"Found in {turn} guesses")
    user.pause()
    user.follow("Undo")
    expect(suggestion(user)).to_have_attribute("data-suggestion", "5291")


def test_a_reply_in_the_split_chart_has_its_icons_beside_its_counts(visit):
    page = visit(DIGITS, "phone").page
    page.get_by_text("How the suggestion splits the codes").tap()
    icon, count = (
        page.locator(f".bars th {s}").first.bounding_box() for s in ("svg", "[data-count]")
    )
    assert icon["x"] + icon["width"] <= count["x"] + 1
    assert icon["width"] == pytest.approx(icon["height"], abs=1)


@pytest.mark.parametrize("delay", [0, 0.5])
def test_the_codes_are_paged_with_the_focus_kept_and_back_works(visit, line, delay):
    user = visit(f"{line.url}/solver/")
    first = user.page.locator(".codes [data-use]").first
    expect(first).to_be_hidden()
    user.page.locator("#codes > summary").click()
    line.delay = delay
    user.page.get_by_role("link", name="Next").press("Enter")
    expect(first).not_to_have_attribute("data-use", "1111")
    assert user.page.url.endswith("page=2")
    expect(user.page.get_by_role("link", name="Next")).to_be_focused()
    user.back()
    expect(first).to_have_attribute("data-use", "1111")
    expect(first).to_be_visible()


def test_a_check_or_a_paste_that_fails_says_so_and_can_be_sent_again(visit, line):
    user = visit(f"{line.url}/solver/?rows=1122.0.0")
    line.cut()
    user.page.get_by_label("Could this be it?").fill("3456")
    user.press("Check")
    expect(user.page.locator("#trial")).to_contain_text("That did not get through")
    paste(user, "1234 1 1")
    expect(user.page.locator("#report")).to_contain_text("That did not get through")
    line.mend()
    user.press("Check")
    user.sees("Yes: it fits")
    user.press("Read it")
    user.sees("1 row was read")
    expect(user.board()).to_have_attribute("data-guess", "1234")
    expect(user.page.get_by_text("That did not get through")).to_have_count(0)


def test_a_paste_is_read_under_rules_that_were_chosen_while_it_was_on_its_way(visit, line):
    user = visit(f"{line.url}/solver/")
    line.delay = 2
    paste(user, "7788 1 0")
    choose(user, "Colours", "8")
    user.sees("1 row was read")
    expect(user.board()).to_have_attribute("data-guess", "7788")


def test_a_check_leaves_its_form_on_a_phones_screen(visit):
    user = visit("/solver/?rows=1122.0.0", "phone")
    user.page.get_by_label("Could this be it?").fill("3456")
    user.press("Check")
    user.sees("Yes: it fits")
    expect(user.button("Check")).to_be_in_viewport()


def test_what_a_paste_concluded_is_shown_only_at_its_own_position(visit):
    user = visit("/solver/?symbols=10&length=3&repeats=0")
    paste(user, "682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1")
    said = user.page.locator("#solver").get_by_text("It must be").filter(visible=True)
    expect(said).to_have_count(2)
    user.press("Remove row 3")
    expect(user.page.get_by_role("heading", level=2, name="Best next guess")).to_be_visible()
    expect(said).to_have_count(0)
    expect(user.page.locator("#announcer")).not_to_contain_text("It must be")
    user.back()
    expect(said).to_have_count(2)
    user.page.locator("#clear").click()
    user.sees("720 codes left")
    expect(said).to_have_count(0)
    user.back()
    expect(said).to_have_count(2)
    user.back().sees("720 codes left")
    expect(said).to_have_count(0)


def test_a_page_of_codes_that_does_not_come_says_so_in_view(visit, line):
    user = visit(f"{line.url}/solver/?rows=1122.0.0", "phone")
    user.can_type()
    user.page.locator("#codes > summary").tap()
    line.cut()
    user.follow("Next")
    expect(user.page.locator("#busy")).to_be_in_viewport()
    expect(user.page.locator("#busy")).not_to_have_text(
        user.page.locator("#solver").get_attribute("data-working")
    )

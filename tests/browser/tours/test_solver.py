from playwright.sync_api import expect

from tests.support.reference import score


def add(user, bulls, cows, button="Add this guess"):
    user.page.get_by_role("radio", name=f"{bulls} black").check()
    user.page.get_by_role("radio", name=f"{cows} white").check()
    user.press(button)


def choose(user, label, value):
    user.page.get_by_label(label, exact=True).focus()
    user.page.get_by_label(label, exact=True).select_option(value)


def suggestion(user):
    return user.page.locator("[data-suggestion]")


def test_a_code_is_cracked(visit, screen):
    user = visit("/solver/", screen)
    for turn in range(1, 6):
        guess = suggestion(user).get_attribute("data-suggestion")
        user.press("Use this guess")
        add(user, *score("5216", guess))
        expect(user.board()).to_have_count(turn)
        if guess == "5216":
            break
    user.sees("Solved!")
    expect(suggestion(user)).to_have_count(0)


def test_back_and_reload_keep_the_position(visit):
    user = visit("/solver/")
    user.page.keyboard.type("112200\n")
    expect(suggestion(user)).to_have_attribute("data-suggestion", "3345")
    user.page.keyboard.type("334511\n")
    expect(user.board()).to_have_count(2)
    user.reload()
    user.has_rows([("1122", 0, 0), ("3345", 1, 1)])
    user.back()
    expect(user.board()).to_have_count(1)
    user.page.keyboard.type("33")
    user.has_typed("33")


def test_an_unset_or_impossible_reply_is_refused_and_the_guess_stays(visit):
    user = visit("/solver/", "phone")
    user.fill("1234")
    user.press("Add this guess")
    user.sees("Set both counts")
    add(user, 3, 1)
    user.sees("No code gives 1234 a reply of 3 black")
    user.has_typed("1234")
    user.has_rows([])
    assert "rows=" not in user.page.url


def test_rows_are_edited_and_removed(visit):
    user = visit("/solver/?rows=1122.0.0_3345.1.1")
    user.press("Edit row 1")
    add(user, 1, 1, "Save this row")
    user.sees("208 left")
    user.press("Remove row 2")
    expect(user.board()).to_have_count(1)
    user.has_rows([("1122", 1, 1)])


def test_changing_the_rules(visit):
    user = visit("/solver/")
    user.page.get_by_label("Pegs", exact=True).select_option("6")
    user.sees("46,656 codes left")
    user.page.get_by_label("Colours", exact=True).select_option("4")
    user.sees("4,096 codes left")
    user.page.get_by_label("Repeats", exact=True).uncheck()
    user.sees("6 different pegs cannot be made from 4 colours")
    user.page.get_by_role("form", name="Rules").get_by_role("link", name="Bulls and Cows").click()
    expect(suggestion(user)).to_have_attribute("data-suggestion", "0123")


def test_a_pasted_game_with_a_slip_is_repaired_in_one_tap(visit, screen):
    user = visit("/solver/", screen)
    user.page.get_by_text("Paste a game").click()
    user.page.get_by_label("One row a line").fill("Sunday\nred red blue blue 2 0\n1122 0 2")
    user.press("Read it")
    user.sees("Skipped line 1: “Sunday”")
    user.sees("Nothing fits after row 2")
    user.press("Set row 2 aside")
    user.sees("114 codes left")
    user.press("Set row 2 aside")
    user.button("Apply").first.click()
    user.sees("114 codes left")
    assert user.rows() == [("1122", 2, 0)] * 2


def test_strategy_symbols_and_colours_are_kept_in_the_address(visit):
    user = visit("/solver/")
    user.page.get_by_text("More options").click()
    user.page.get_by_label("Colour 1").select_option("black")
    expect(user.button("1 black")).to_be_visible()
    user.page.get_by_label("Strategy", exact=True).select_option("entropy")
    expect(suggestion(user)).to_have_attribute("data-suggestion", "1234")
    user.page.get_by_label("Show symbols as").select_option("letters")
    user.sees("ABCD")
    user.reload()
    user.page.keyboard.type("aabb11\n")
    expect(user.board()).to_have_count(1)
    assert user.page.url.endswith("rows=1122.1.1&strategy=entropy&style=letters&c1=black")


def test_replies_are_typed_ahead_and_corrected_by_keyboard(visit):
    user = visit("/solver/")
    user.page.keyboard.type("112210")
    user.page.keyboard.press("Backspace")
    user.page.keyboard.type("1\n334511\n12")
    expect(user.board()).to_have_count(2)
    user.has_typed("12")
    user.press("Edit row 2")
    user.page.keyboard.type("02\n")
    expect(user.board().last).to_have_attribute("data-cows", "2")
    user.has_rows([("1122", 1, 1), ("3345", 0, 2)])


def test_changing_the_rules_keeps_what_was_typed_and_pasted(visit):
    user = visit("/solver/")
    user.fill("334")
    user.page.get_by_text("Paste a game").click()
    user.page.get_by_label("One row a line").fill("0123 1 2")
    user.page.get_by_label("Colours", exact=True).select_option("10")
    user.sees("10,000 codes left")
    user.has_typed("334")
    user.press("Read it")
    expect(user.board()).to_have_count(1)


def test_a_row_added_before_new_rules_are_answered_is_kept(visit, line):
    user = visit(f"{line.url}/solver/")
    line.delay = 0.7
    choose(user, "Colours", "8")
    user.sees("Working it out")
    user.page.keyboard.type("887700\n112201\n")
    assert user.page.url.endswith("symbols=8&length=4&repeats=1&rows=8877.0.0_1122.0.1")
    expect(user.pending()).to_have_count(2)
    user.sees("256 codes left")
    user.has_rows([("8877", 0, 0), ("1122", 0, 1)])


def test_removing_and_adding_in_flight_all_count(visit, line):
    user = visit(f"{line.url}/solver/?rows=1122.1.1_3345.1.1_1234.1.1")
    line.delay = 1
    user.press("Remove row 3")
    user.press("Remove row 1")
    user.page.keyboard.type("556600\n")
    expect(user.board()).to_have_count(2)
    user.has_rows([("3345", 1, 1), ("5566", 0, 0)])
    assert user.page.url.endswith("rows=3345.1.1_5566.0.0")


def test_an_impossible_row_comes_back_and_the_one_after_it_stays(visit, line):
    user = visit(f"{line.url}/solver/")
    user.can_type()
    line.cut()  # So that no answer comes before both rows are typed.
    user.page.keyboard.type("111101\n223300\n")
    line.mend()
    user.sees("No code gives 1111")
    user.has_typed("1111")
    expect(user.board()).to_have_count(1)
    assert (user.rows(), user.page.url.split("rows=")[1]) == ([("2233", 0, 0)], "2233.0.0")


def test_offline_no_answer_for_other_rules_is_shown_and_the_right_one_comes(visit, line):
    user = visit(f"{line.url}/solver/")
    line.cut()
    user.page.get_by_label("Colours", exact=True).select_option("8")
    user.sees("The server cannot be reached")
    expect(user.page.get_by_text("1,296 codes left")).to_be_hidden()
    expect(user.button("8 brown")).to_be_visible()
    line.mend()
    user.sees("4,096 codes left")


def test_what_is_typed_straight_after_back_stays(visit, line):
    user = visit(f"{line.url}/solver/")
    user.page.keyboard.type("112200\n")
    expect(user.board()).to_have_count(1)
    line.delay = 0.5
    user.back()
    user.page.keyboard.type("33")
    user.sees("1,296 codes left")
    user.has_typed("33")


def test_of_two_impossible_rows_one_comes_back_and_one_stays_marked(visit, line):
    user = visit(f"{line.url}/solver/")
    line.delay = 0.5
    user.page.keyboard.type("111101\n222202\n")
    user.has_typed("1111")
    user.sees("Row 1: No code gives 2222")
    assert user.reload().status == 400
    user.errors.clear()  # The browser logs that status.
    user.press("Edit row 1")
    add(user, 2, 0, "Save this row")
    user.sees("150 codes left")

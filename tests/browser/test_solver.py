from playwright.sync_api import expect

from tests.support.reference import score


def add(user, bulls, cows, button="Add this guess"):
    user.page.get_by_role("radio", name=f"{bulls} black").check()
    user.page.get_by_role("radio", name=f"{cows} white").check()
    user.press(button)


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
    user.page.reload()
    assert user.rows() == [("1122", 0, 0), ("3345", 1, 1)]
    user.page.go_back()
    expect(user.board()).to_have_count(1)
    user.page.keyboard.type("33")
    user.has_typed("33")


def test_an_unset_or_impossible_reply_is_refused_and_the_guess_stays(visit):
    user = visit("/solver/", "phone")
    user.fill("1234")
    user.press("Add this guess")
    user.sees("Set both the black and the white pegs")
    add(user, 3, 1)
    user.sees("No code gives 1234 a reply of 3 black")
    user.has_typed("1234")
    assert user.rows() == []


def test_rows_are_edited_and_removed(visit):
    user = visit("/solver/?rows=1122.0.0_3345.1.1")
    user.press("Edit row 1")
    add(user, 1, 1, "Save this row")
    user.sees("208 left")
    user.press("Remove row 2")
    expect(user.board()).to_have_count(1)
    assert user.rows() == [("1122", 1, 1)]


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

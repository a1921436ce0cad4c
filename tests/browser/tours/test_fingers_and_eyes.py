"""Double taps, the cover between turns, and small or crowded screens."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.online import choose, meet, play
from tests.support.pages import shows

# Each tap is made as iOS makes it, uncounted, at whatever is under the finger by then.
DOUBLE_TAP = """async (control, gap) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const [clientX, clientY] = [x + width / 2, y + height / 2];
    const start = performance.now();
    const tap = (value) => {
        const how = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
        const click = Object.defineProperty(new MouseEvent("click", how), "timeStamp", { value });
        document.elementFromPoint(clientX, clientY).dispatchEvent(click);
    };
    tap(start);
    await new Promise((resolve) => setTimeout(resolve, gap));
    tap(start + gap);  // However busy the machine is.
}"""


def double_tap(control, gap=280):
    control.scroll_into_view_if_needed()
    control.evaluate(DOUBLE_TAP, gap)


def double_tap_while_busy(visitor, control):
    """The browser's own input, made 0.2 s apart. The page gets the second a second later."""
    box, start = control.bounding_box(), time.time()
    tap = {"x": box["x"] + 15, "y": box["y"] + 15, "button": "left", "clickCount": 1}
    devtools = visitor.page.context.new_cdp_session(visitor.page)
    for at, wait in ((start, 1000), (start + 0.2, 0)):
        for kind in ("mousePressed", "mouseReleased"):
            devtools.send("Input.dispatchMouseEvent", tap | {"type": kind, "timestamp": at})
        visitor.page.wait_for_timeout(wait)


@pytest.fixture
def pair(visit):
    device = visit("/two-players/", "phone")
    device.enter("2468")
    device.sees("hand the device to Player 2")
    device.enter("0719")
    device.in_phase("guess")
    return device


def test_a_double_tap_on_ok_crosses_out_no_note(pair):
    pair.fill("0123")
    double_tap(pair.button("OK"))
    pair.in_phase("study")
    expect(pair.page.locator('.note[data-mark="out"]')).to_have_count(0)


def test_a_double_tap_on_a_winning_ok_opens_nothing(visit):
    player = visit("/", "phone")
    player.guess("0123")
    player.fill(player.page.evaluate('atob(JSON.parse(localStorage["solo:/?variant=4"]).secret)'))
    double_tap(player.button("OK"))
    player.pause()
    player.ends("won")


def test_enter_twice_plays_and_does_not_pass(pair):
    pair.page.keyboard.type("0123")
    devtools, start = pair.page.context.new_cdp_session(pair.page), time.time()
    for at in (start, start + 0.2):
        enter = {"key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13, "timestamp": at}
        for kind in ("keyDown", "keyUp"):
            devtools.send("Input.dispatchKeyEvent", enter | {"type": kind})
        expect(pair.button("Pass to Player 2")).to_be_focused()
        pair.pause()  # The page is busy, and gets the second press late.
    pair.in_phase("study")


def test_two_taps_on_a_rows_cross_remove_one_row(visit):
    user = visit("/solver/?rows=1122.1.1_3345.1.1_1234.1.1", "phone")
    double_tap(user.button("Remove row 1"), 450)
    expect(user.board()).to_have_count(2)


def test_on_a_busy_phone_two_taps_still_remove_one_row(visit):
    user = visit("/solver/?rows=1122.1.1_3345.1.1_1234.1.1", "phone")
    double_tap_while_busy(user, user.button("Remove row 1"))
    user.pause()
    expect(user.board()).to_have_count(2)


def test_on_a_busy_phone_two_taps_leave_a_dialog_open(visit):
    player = visit("/", "phone")
    double_tap_while_busy(player, player.button("Rules and settings"))
    expect(player.page.get_by_role("dialog")).to_be_visible()


@pytest.mark.parametrize("buttons", [["Hint"], ["Give up", "Keep playing"]])
def test_enter_plays_the_guess_after_a_button_was_clicked(visit, buttons):
    player = visit("/")
    player.fill("0123")
    for name in buttons:
        player.press(name)
    player.page.keyboard.press("Enter")
    expect(player.board()).to_have_count(1)


def test_enter_presses_a_button_that_was_reached_by_tab(visit):
    player = visit("/")
    player.fill("0123")
    player.press("Hint")
    for key in ("Tab", "Enter"):
        player.page.keyboard.press(key)
    player.sees("Give up and see the secret?")
    expect(player.board()).to_have_count(0)


def test_quick_taps_on_one_key_all_count(visit):
    player = visit("/?variant=colours", "phone")
    double_tap(player.button("1 red"), 50)
    player.has_typed("11")


def test_a_tap_beside_the_open_menu_closes_it_and_presses_nothing(visit, screen):
    player = visit("/daily/", screen)
    page = player.page
    key = page.get_by_role("group", name="Keypad").get_by_role("button", name="7").bounding_box()
    player.press("Menu")
    tap = page.touchscreen.tap if player.by_touch else page.mouse.click
    menu, x, y = page.locator("#menu").bounding_box(), key["x"] + 9, key["y"] + key["height"] - 3
    assert x < menu["x"] or y > menu["y"] + menu["height"], "The menu covers the whole key."
    tap(x, y)
    expect(page.locator("#menu")).to_be_hidden()
    player.pause()
    player.fill("12")
    player.has_typed("12")


def test_the_open_menu_closes_when_the_focus_leaves_it(visit):
    player = visit("/daily/")
    player.press("Menu")
    player.page.locator("#menu summary").press("Tab")
    expect(player.page.locator("#menu")).to_be_hidden()
    expect(player.page.locator("main :focus")).to_have_count(1)


def test_the_cover_holds_through_a_double_tap_reload_and_back(pair):
    pair.note(5).tap()
    pair.guess("0123")
    pair.pause()
    pair.press("Pass to Player 2")
    pair.pause()
    pair.press("I am Player 2")
    pair.pause()
    pair.guess("4567")
    pair.pause()
    double_tap(pair.button("Pass to Player 1"))
    for leave in (lambda: None, pair.reload, lambda: pair.open("/stats/").back()):
        leave()
        pair.sees("Hand the device to Player 1")
        expect(pair.page.locator('[data-mark="out"]')).to_have_count(0)
    pair.pause()
    pair.press("I am Player 1")
    expect(pair.note(5)).to_have_attribute("data-mark", "out")


def test_open_results_hide_the_secret_while_a_friend_guesses_here(visit):
    setter = visit("/challenge/")
    setter.enter("0719")
    setter.sees("Your challenge")
    visit(setter.page.url).guess("0719")
    result = setter.another_tab()
    result.page.get_by_text("Solved in 1 guess").click()
    result.follow("A challenge result")
    result.page.wait_for_url("**/c/*/*/")
    expect(result.board("theirs")).to_have_count(1)
    setter.press("Let them guess here")
    result.sees("The guesses stay hidden")
    assert not shows(result.page.content(), "0719")


@pytest.mark.parametrize("address", ["/?variant=5", "/daily/", "/cpu/?variant=5"])
def test_on_its_side_a_phone_shows_the_newest_row_the_message_and_the_keys(visit, address):
    player = visit(address, "phone", viewport={"width": 844, "height": 340})
    length = 4 if address == "/daily/" else 5
    if "cpu" in address:
        player.enter("97531")
        player.in_phase("guess")
    for start in range(3 if "cpu" in address else 6):
        player.guess("0123456789"[start : start + length])
    for action in (lambda: player.press("Hint"), lambda: player.enter("1")):
        action()
        expect(player.page.get_by_role("alert")).not_to_be_empty()
        for part in (player.board().last, player.page.get_by_role("alert"), player.button("OK")):
            expect(part).to_be_in_viewport(ratio=0.9)
    assert player.page.evaluate("scrollY") == 0


def test_with_large_text_a_whole_row_fits(visit):
    player = visit("/?variant=5", "phone")
    player.page.evaluate("document.documentElement.style.fontSize = '200%'")
    player.guess("01234")
    cows, sheet = (player.page.locator(part).bounding_box() for part in (".row .cows", "#sheet"))
    assert cows["x"] + cows["width"] <= sheet["x"] + sheet["width"] <= 360


def test_a_note_leaves_a_long_round_where_it_was_being_read(visit):
    host, guest = meet(visit)
    choose(host, guest)
    for code in ["01234", "12345", "23456", "34567", "45678", "56789", "67890", "78901", "89012"]:
        play(host, code)
        play(guest, code)
    host.in_phase("guess")
    host.board().first.scroll_into_view_if_needed()
    read_at = host.page.evaluate("sheet.scrollTop")
    host.note(3).tap()
    host.has_sent_everything()
    assert host.page.evaluate("sheet.scrollTop") == read_at < 0


def test_it_plays_without_what_safari_15_lacks(visit):
    lacks = """delete AbortSignal.timeout; delete AbortSignal.any;
        for (const name of ["popover", "showPopover", "inert"]) delete HTMLElement.prototype[name];
        for (const name of ["toSorted", "toReversed", "with"]) delete Array.prototype[name];
        delete HTMLFormElement.prototype.requestSubmit; delete Element.prototype.checkVisibility;
        delete Element.prototype.ariaLabel; delete Promise.withResolvers; delete Object.groupBy"""
    player = visit("/daily/", "phone", before=lambda context: context.add_init_script(lacks))
    menu = player.page.get_by_role("navigation", name="Site")
    player.note(3).tap()
    player.guess("0123")
    for is_open in (True, False):
        player.press("Menu")
        expect(menu).to_be_visible(visible=is_open)
    assert "popover" not in player.page.content()

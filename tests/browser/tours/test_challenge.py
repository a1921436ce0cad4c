from playwright.sync_api import expect

from tests.support.pages import shows

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def set_challenge(visitor):
    visitor.enter("0719")
    visitor.sees("Your challenge")
    return visitor


def clipboard(visitor):
    visitor.sees("Copied.")
    return visitor.page.evaluate("navigator.clipboard.readText()")


def test_a_link_is_copied_played_and_the_result_sent_back(visit):
    setter = set_challenge(visit("/challenge/", permissions=CLIPBOARD))
    setter.press("Copy link")
    friend = visit(clipboard(setter), "phone", permissions=CLIPBOARD)
    friend.guess("0123")
    friend.guess("0719")
    friend.press("Copy result")
    setter.open(clipboard(friend).splitlines()[-1])
    assert setter.rows("theirs") == friend.rows()


def test_without_a_clipboard_the_link_is_selected_and_not_called_copied(visit, server):
    setter = set_challenge(visit(f"http://home.test:{server.port}/challenge/", "phone"))
    setter.press("Copy link")
    setter.sees("Copy the selected text")
    visit(setter.page.url).guess("0123")  # This draws the setter's table again.
    setter.sees("1 joined")
    setter.sees("Copy the selected text")
    assert setter.page.evaluate("getSelection().toString()") == setter.page.url


def test_a_cancelled_share_sheet_is_nothing(visit):
    cancel = """navigator.share = async (data) => {
        window.shared = data; throw new DOMException("", "AbortError") }"""
    setter = visit("/challenge/", "phone", before=lambda context: context.add_init_script(cancel))
    set_challenge(setter).press("Send link")
    assert setter.page.evaluate("shared.url") == setter.page.url
    expect(setter.page.locator("share-box output")).to_be_empty()


def test_back_does_not_give_away_a_number_that_is_guessed_here(visit):
    device = set_challenge(visit("/challenge/", "phone"))
    old_tab = device.another_tab()
    device.press("Let them guess here")
    device.sees("Find the secret number")
    old_tab.sees("The secret is hidden")
    device.back()
    device.sees("The secret is hidden")
    assert not shows(device.page.content(), "0719")
    device.pause()  # This button is where the last one was.
    device.press("Back to their game")
    device.guess("0719")
    device.ends("won")


def test_the_friends_game_is_loaded_once_though_another_tab_is_open(visit):
    device = set_challenge(visit("/challenge/", "phone"))
    old_tab = device.another_tab()
    loads = []
    device.page.on("framenavigated", lambda frame: loads.append(frame.url))
    device.press("Let them guess here")
    old_tab.sees("The secret is hidden")
    device.guess("0123")
    assert len(loads) == 1

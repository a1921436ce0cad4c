"""In Japanese, by keyboard alone, and with a screen reader."""

from playwright.sync_api import expect


def test_the_browsers_language_is_used_and_the_switch_is_remembered(visit):
    player = visit("/solver/?rows=1122.0.0", locale="ja")
    player.sees("次の一手")
    player.switch_to("English")
    player.sees("256 codes left")
    player.open("/").switch_to("日本語")
    player.sees("ブロー")
    player.can_type()
    for digit in "０１２":
        player.page.locator("body").dispatch_event("keydown", {"key": digit})
    player.page.keyboard.press("Enter")
    player.sees("4桁必要です")
    player.has_typed("012")


def test_each_seat_is_pushed_its_own_language(visit):
    host = visit("/online/")
    host.press("Create a match link")
    host.sees("Waiting for a friend")
    guest = visit(host.page.url, locale="ja")
    guest.press("参加する")
    guest.sees("相手は接続中")
    for player in (guest, host):
        player.enter("1234")
    host.sees("Your turn")
    guest.sees("相手の予想を待っています")


def test_a_duel_by_keyboard_keeps_focus_and_announces_each_move(visit):
    player = visit("/two-players/")
    keyboard, focused = player.page.keyboard, player.page.locator(":focus")
    announcer = player.page.locator("#announcer")
    keyboard.type("2468\n")
    expect(announcer).to_contain_text("Player 2")
    keyboard.type("0719\n")
    player.in_phase("guess")
    keyboard.type("0123\n")
    expect(announcer).to_contain_text("0, 1, 2, 3 1 bull, 1 cow")
    expect(focused).to_have_text("Pass to Player 2")
    for next_ in ("I am Player 2", "Entry row"):
        player.pause()
        keyboard.press("Enter")
        expect(focused).to_have_accessible_name(next_)
    for key in ("Tab", "Tab", "Space"):
        keyboard.press(key)
    expect(focused).to_have_accessible_name("Note 1: not in the secret")
    keyboard.type("2468\n")
    expect(focused).to_have_text("Player 2 wins")


def test_the_manifest_icons_and_preview_card_are_served(visit):
    page = visit("/daily/").page
    icons = page.request.get(page.locator("[rel=manifest]").evaluate("link => link.href")).json()[
        "icons"
    ]
    card = page.locator('[property="og:image"]').get_attribute("content")
    for address in (card, *(card.split("/static/")[0] + icon["src"] for icon in icons)):
        assert page.request.get(address).headers["content-type"] == "image/png"


def test_the_device_and_the_server_write_a_large_number_alike(visit):
    player = visit("/es/solver/?symbols=10&length=4&repeats=0")
    player.sees("5 040")
    player.open("/es/").page.locator("[data-action=hint]").click()
    player.sees("5 040")

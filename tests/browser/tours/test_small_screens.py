"""On a small phone the next thing to do is on screen, and large text spoils nothing.

Each mode is played once, and the window is resized at each step. With SCREENSHOTS set to a folder,
every view is saved there.
"""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.server import ROOT

CHECKS = (ROOT / "tests" / "support" / "layout.js").read_text()
PHONES = [(320, 568), (375, 553), (360, 640)]
# A browser enlarges either the default size, or the letters alone, as its least text size does.
LARGE_TEXT = {"default": "font-size: 200%", "all": "text-size-adjust: 200%"}
SET_TEXT = """async (style) => {
    document.documentElement.style.cssText = style;
    scrollTo(0, 0);
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}"""
ROW = '[data-board="mine"] .row > .code'
THEIR_ROW = '[data-board="theirs"] .row > .code'
KEYPAD = (".slots", ".keys")
HINT = '[data-action="hint"]'


class Views:
    def __init__(self, visit, name):
        self.visit, self.name, self.faults = visit, name, []

    def open(self, address, locale="en"):
        scheme = "dark" if locale == "ja" else "light"
        player = self.visit(
            address,
            "phone",
            before=lambda context: context.add_init_script(CHECKS),
            reduced_motion="reduce",
            locale=locale,
            color_scheme=scheme,
        )
        player.by_touch = False  # Typing is quicker, and the same in every language.
        return player

    def check(self, player, step, *wanted, large_text=tuple(LARGE_TEXT)):
        views = [(PHONES[-1], text, LARGE_TEXT[text]) for text in large_text]
        views += [(size, "usual", "") for size in PHONES]
        for (width, height), text, style in views:
            player.page.set_viewport_size({"width": width, "height": height})
            player.page.evaluate(SET_TEXT, style)
            faults = player.page.evaluate(
                "(wanted) => [...layout.outOfView(wanted), ...layout.spoiledText()]",
                [] if style else list(wanted),
            )
            view = f"{step}-{width}x{height}-{text}"
            self.faults += [f"{view}: {fault}" for fault in faults]
            if folder := os.environ.get("SCREENSHOTS"):
                path = Path(folder) / f"{self.name}-{view}.png"
                player.page.screenshot(path=path, full_page=bool(style))

    def check_the_aids(self, player, *wanted):
        """The coach, the Hint and the grid in turn."""
        self.check(player, "coach", *wanted, *KEYPAD, "#table :is(.meaning, .advice)")
        click(player, HINT)
        expect(player.page.locator("#message")).not_to_be_empty()
        self.check(player, "hint", *wanted, *KEYPAD, "#message")
        click(player, ".notes-title")
        self.check(player, "grid", *wanted, ".slots", "#grid")


def click(player, selector):
    """With no place on the screen, so that it is never taken for half of a double tap."""
    player.page.locator(selector).filter(visible=True).first.dispatch_event("click")


def play(player, *codes):
    for code in codes:
        player.in_phase("guess")
        player.guess(code)


def solo(views):
    player = views.open("/?variant=5")
    player.can_type()
    views.check(player, "start", ".intro .task", *KEYPAD)
    play(player, "01234", "56789", "01256")
    views.check_the_aids(player, ROW)


def daily(views):
    player = views.open("/daily/", "ja")
    click(player, ".tabs a:nth-child(3)")
    player.page.wait_for_url("**/5/")
    views.check(player, "start", ".intro .task", *KEYPAD)
    play(player, "01234", "56789", "01256")
    views.check_the_aids(player, ROW)


def cpu(views):
    player = views.open("/cpu/?variant=5")
    player.can_type()
    views.check(player, "secret", ".intro .task", ".intro .choices", *KEYPAD)
    player.page.locator("[name=level]").first.check()  # Easy is slow to end the game.
    player.enter("97531")
    play(player, "01234", "56789", "01256")
    views.check_the_aids(player, ROW, THEIR_ROW)
    click(player, "[data-action=give_up]")
    click(player, "[value=yes]")
    player.ends("lost")
    views.check(player, "result", "#verdict", ".panel [data-action=new]")
    click(player, ".panel [data-action=new]")
    player.in_phase("secret")
    views.check(player, "secret-after-the-grid", *KEYPAD)


def two_players(views):
    player = views.open("/two-players/?symbols=8&length=6&limit=9", "ja")
    player.enter("112233")
    player.page.locator(".intro .notice").wait_for()
    views.check(player, "secret", ".intro .notice", ".intro .task", *KEYPAD)
    player.enter("445566")
    for turn, code in enumerate(["123456", "654321"]):
        play(player, code)
        player.in_phase("study")
        if turn:
            views.check(player, "study", ROW, "[data-action=pass]", ".notes")
        click(player, "[data-action=pass]")
        player.in_phase("cover")
        if turn:
            views.check(player, "cover", "[data-action=take]")
        click(player, "[data-action=take]")
    player.in_phase("guess")
    views.check_the_aids(player, ROW, THEIR_ROW)


def online(views):
    host = views.open("/online/?variant=5")
    click(host, "main .primary")
    host.page.locator("share-box .buttons").first.wait_for()
    views.check(host, "invite", ".invite share-box .buttons")
    guest = views.open(host.page.url)
    views.check(guest, "join", "main .primary")
    click(guest, "main .primary")
    for player in (host, guest):
        player.sees("They are connected")
        player.enter("97531")
    for code in ("01234", "56789"):
        play(host, code)
        play(guest, code)
    host.in_phase("guess")
    views.check(guest, "waiting", ROW, "#status", "[data-nudge]")
    views.check_the_aids(host, ROW, THEIR_ROW)


def challenge(views):
    setter = views.open("/challenge/")
    setter.enter("0719")
    setter.page.wait_for_url("**/c/*/")
    player = views.open(setter.page.url)
    play(player, "1234", "5678", "1256")
    views.check_the_aids(player, ROW)


def riddle(views):
    player = views.open("/riddles/682.1.0_614.0.1_206.0.2_738.0.0_780.0.1/?variant=3")
    hint = player.page.locator("#hint")
    player.can_type()
    views.check(player, "start", ".clues", *KEYPAD)
    player.enter("062")
    player.sees("It breaks clue 1")
    views.check(player, "answer", ROW, *KEYPAD)
    for step in range(20):
        click(player, HINT)
        expect(hint).to_be_visible()
        if not hint.get_by_role("button").count():
            break
        if step in (0, 3):
            views.check(player, f"hint-{step}", ".named", "#hint", ".pointed")
        click(player, "[data-follow]")
        player.has_sent_everything()
    player.sees("Enter it")
    views.check(player, "enter-it", "#hint", "#grid", *KEYPAD)
    player.fill("04")
    expect(player.page.locator("#grid")).to_be_visible()  # The marks are being copied.
    player.enter("2")
    player.ends("won")
    views.check(player, "result", "#verdict")


def long_riddle(views):
    player = views.open("/riddles/?variant=5&level=easy", "ja")
    player.can_type()
    views.check(player, "start", ".clues .row", *KEYPAD)
    click(player, HINT)
    player.page.locator("#hint").wait_for()
    views.check(player, "hint", "[data-follow]")


def other_pages(views):
    player = views.open("/daily/archive/")
    player.page.set_viewport_size({"width": 320, "height": 568})
    day = player.page.locator(".calendar a").first.bounding_box()
    assert min(day["width"], day["height"]) >= 44
    views.check(player, "archive")
    for address in ("/solver/think/", "/how-to-play/", "/stats/"):
        views.check(player.open(address), address.strip("/").replace("/", "-"))
    # Its table of strategies is too wide for letters that are enlarged alone.
    views.check(player.open("/solver/?rows=1122.1.1"), "solver", large_text=["default"])


@pytest.mark.parametrize(
    "tour", [solo, daily, cpu, two_players, online, challenge, riddle, long_riddle, other_pages]
)
def test_what_is_wanted_is_in_view_and_no_text_is_spoiled(visit, tour):
    views = Views(visit, tour.__name__)
    tour(views)
    assert not views.faults, "\n".join(views.faults)


def test_on_a_short_phone_the_tabs_wait_below_the_keypad(visit):
    player = visit("/", "phone", viewport={"width": 375, "height": 553})
    player.guess("0123")
    player.pause()
    player.follow("Colours")
    player.page.wait_for_url("**/?variant=colours")


def test_on_a_desktop_the_rows_start_at_the_top_and_the_keypad_stays_put(visit):
    player = visit("/?variant=colours", reduced_motion="reduce")
    player.can_type()
    keys = player.page.locator(".keys").bounding_box()
    player.guess("1122")
    assert player.board().bounding_box()["y"] < keys["y"]
    for code in range(1211, 1217):
        if player.page.locator("[data-result]").count():
            return  # Once in about 200 games, one of these is the secret.
        assert player.page.locator(".keys").bounding_box() == keys
        expect(player.page.locator(".slots")).to_be_in_viewport(ratio=1)
        player.guess(str(code))

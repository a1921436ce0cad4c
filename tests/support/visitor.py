"""A person at a real browser."""

import re
import uuid
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.support import reference

expect.set_options(timeout=15_000)
SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}
# A page is drawn before its modules have run. This script blocks pointer events until then, which
# makes Playwright wait before it clicks.
NO_EARLY_CLICKS = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("body { pointer-events: none }");
    document.adoptedStyleSheets = [sheet];
    addEventListener("DOMContentLoaded", () => { document.adoptedStyleSheets = []; });
}"""


class Visitor:
    def __init__(self, page, base_url, by_touch):
        self.page = page
        self.base_url = base_url
        self.by_touch = by_touch
        self.errors = []
        page.add_init_script(NO_EARLY_CLICKS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def open(self, address):
        self.page.goto(address if "://" in address else self.base_url + address)
        return self

    def back(self):
        self.page.wait_for_load_state()  # Chromium refuses while a page is still arriving.
        self.page.go_back()
        return self

    def reload(self):
        self.page.wait_for_load_state()
        return self.page.reload()

    def leave(self):
        """Closes the browser context, after sending each of its pages to about:blank.

        Chromium may never finish closing a page that is loading through a service worker.
        """
        context = self.page.context
        for page in context.pages:
            for _attempt in range(3):
                with suppress(Error):  # The page navigated by itself at the same moment.
                    page.goto("about:blank")
                    break
        context.close()

    def blank_tab(self):
        return Visitor(self.page.context.new_page(), self.base_url, self.by_touch)

    def another_tab(self):
        return self.blank_tab().open(self.page.url)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, name):
        self._use(self.button(name))

    def follow(self, name):
        self._use(self.page.get_by_role("link", name=name, exact=True).first)

    def switch_to(self, language):
        for control in (".menu-button", ".languages summary"):
            self._use(self.page.locator(control))
        with self.page.expect_navigation():
            self.press(language)

    def _use(self, control):
        # A background tab is drawn so seldom that a tap there takes seconds.
        self.page.bring_to_front()
        control.tap() if self.by_touch else control.click()

    def can_type(self):
        # The page's script creates the slots, so a visible slot shows that the script has run.
        expect(self.page.locator(".slot").first).to_be_visible()

    def fill(self, code):
        self.can_type()
        if not self.by_touch:
            self.page.keyboard.type(code)
            return
        keypad = self.page.get_by_role("group", name="Keypad")
        for symbol in code:
            self._use(keypad.get_by_role("button", name=re.compile(rf"^{symbol}\b")))

    def enter(self, code):
        self.fill(code)
        self.press("OK") if self.by_touch else self.page.keyboard.press("Enter")

    def guess(self, code):
        """Enter a guess and wait for its reply."""
        self.enter(code)
        expect(
            self.page.locator(f'[data-board="mine"] [data-guess="{code}"][data-bulls]')
        ).to_be_attached()

    def board(self, whose="mine"):
        return self.page.locator(f'[data-board="{whose}"] [data-bulls]')

    def rows(self, whose="mine"):
        return [
            (row["guess"], int(row["bulls"]), int(row["cows"]))
            for row in self.board(whose).evaluate_all("rows => rows.map(r => ({...r.dataset}))")
        ]

    def has_rows(self, rows):
        """Waits until the board shows exactly these rows, which may not have arrived yet."""
        expect(self.board()).to_have_count(len(rows))
        for shown, row in zip(self.board().all(), rows, strict=True):
            for name, value in zip(("guess", "bulls", "cows"), row, strict=True):
                expect(shown).to_have_attribute(f"data-{name}", str(value))

    def solve(self, rules):
        """Play guesses that fit every clue until the game ends."""
        while not self.page.locator("[data-result]").count():
            self.guess(reference.fitting(rules, self.rows())[-1])

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def ends(self, result):
        expect(self.page.locator(f'[data-result="{result}"]')).to_be_visible()

    def pause(self):
        """Waits long enough that the next tap is not taken for the second half of a double tap."""
        self.page.wait_for_timeout(650)

    def pending(self):
        return self.page.locator('[data-board="mine"] [data-guess]:not([data-bulls])')

    def note(self, symbol):
        return self.button(re.compile(f"^Note {symbol}"))

    def has_sent_everything(self):
        unsent = '() => !Object.keys(localStorage).some((key) => key.startsWith("outbox:"))'
        self.page.wait_for_function(unsent, timeout=60_000)

    def has_worker(self):
        self.page.wait_for_function("() => navigator.serviceWorker.controller")
        return self

    def has_typed(self, code):
        expect(self.page.locator(".slots")).to_have_text(code)

    def in_phase(self, phase):
        expect(self.page.locator("#table")).to_have_attribute("data-phase", phase)


def sign_in_as_admin(visitor, server):
    """Creates a superuser and signs in. The visitor must be on the admin's sign-in page."""
    name, password = f"admin{uuid.uuid4().hex[:6]}", "grass and clover"
    arguments = ("createsuperuser", "--noinput", "--username", name, "--email", "")
    assert server.manage(*arguments, DJANGO_SUPERUSER_PASSWORD=password).returncode == 0
    visitor.page.locator("[name=username]").fill(name)
    visitor.page.locator("[name=password]").fill(password)
    visitor.page.keyboard.press("Enter")
    visitor.page.locator(".overview").wait_for()
    visitor.page.wait_for_load_state()
    return visitor

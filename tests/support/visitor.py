"""A person at a real browser."""

import re
import uuid

from playwright.sync_api import expect

from tests.support import reference

SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}


class Visitor:
    def __init__(self, page, base_url, by_touch):
        self.page = page
        self.base_url = base_url
        self.by_touch = by_touch
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def open(self, address):
        self.page.goto(address if "://" in address else self.base_url + address)
        return self

    def another_tab(self):
        return Visitor(self.page.context.new_page(), self.base_url, self.by_touch).open(
            self.page.url
        )

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, name):
        self._use(self.button(name))

    def follow(self, name):
        self._use(self.page.get_by_role("link", name=name, exact=True).first)

    def _use(self, control):
        control.tap() if self.by_touch else control.click()

    def fill(self, code):
        expect(self.page.locator(".slots")).to_be_visible()
        if not self.by_touch:
            self.page.keyboard.type(code)
            return
        keypad = self.page.get_by_role("group", name="Keypad")
        for symbol in code:
            keypad.get_by_role("button", name=re.compile(rf"^{symbol}\b")).tap()

    def enter(self, code):
        self.fill(code)
        self.press("OK") if self.by_touch else self.page.keyboard.press("Enter")

    def guess(self, code):
        """Enter a guess and wait for its reply."""
        self.enter(code)
        expect(self.page.locator(f'[data-board="mine"] [data-guess="{code}"]')).to_be_attached()

    def board(self, whose="mine"):
        return self.page.locator(f'[data-board="{whose}"] [data-guess]')

    def rows(self, whose="mine"):
        return [
            (row["guess"], int(row["bulls"]), int(row["cows"]))
            for row in self.board(whose).evaluate_all("rows => rows.map(r => ({...r.dataset}))")
        ]

    def solve(self, rules):
        """Play guesses that fit every clue until the game ends."""
        while not self.page.locator("[data-result]").count():
            self.guess(reference.fitting(rules, self.rows())[-1])

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def ends(self, result):
        expect(self.page.locator(f'[data-result="{result}"]')).to_be_visible()

    def has_typed(self, code):
        expect(self.page.locator(".slots")).to_have_text(code)

    def in_phase(self, phase):
        expect(self.page.locator("#table")).to_have_attribute("data-phase", phase)


def sign_in_as_admin(visitor, server):
    """From the admin's sign-in page."""
    name, password = f"admin{uuid.uuid4().hex[:6]}", "grass and clover"
    arguments = ("createsuperuser", "--noinput", "--username", name, "--email", "")
    assert server.manage(*arguments, DJANGO_SUPERUSER_PASSWORD=password).returncode == 0
    visitor.page.locator("[name=username]").fill(name)
    visitor.page.locator("[name=password]").fill(password)
    visitor.page.keyboard.press("Enter")
    visitor.page.locator(".overview").wait_for()
    visitor.page.wait_for_load_state()
    return visitor

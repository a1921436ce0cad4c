"""A tour of every page and state. With SCREENSHOTS set to a folder, it also saves each one."""

import os
from pathlib import Path

import pytest

from solver.engine.rules import BULLS_AND_COWS
from tests.support.server import ROOT
from tests.support.visitor import sign_in_as_admin

AXE = (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text()
AUDIT = """async (within) => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await axe.run(within, { runOnly });
    return violations.flatMap((v) => v.nodes.map((n) => `${v.id} ${n.target} ${n.failureSummary}`));
}"""
SIDEWAYS = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
# The narrowest phone, and a desktop at 200% zoom.
NARROW = [{"width": 320, "height": 568}, {"width": 640, "height": 400}]


class Tour:
    def __init__(self, visit, name, screen, **options):
        self.name, self.problems, self.count = name, [], 0
        self.visit = lambda url: visit(url, screen, reduced_motion="reduce", **options)

    def check(self, visitor, state, within="html"):
        page, usual = visitor.page, visitor.page.viewport_size
        self.count += 1
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{self.name}-{self.count:02}-{state}.png")
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE)
        self.problems += [f"{state}: {problem}" for problem in page.evaluate(AUDIT, within)]
        for size in NARROW:
            page.set_viewport_size(size)
            if page.evaluate(SIDEWAYS) > 0:
                self.problems.append(f"{state}: scrolls sideways at {size['width']} px")
        page.set_viewport_size(usual)


def type_in(visitor, code):
    visitor.page.locator(".slots").wait_for()
    visitor.page.keyboard.type(f"{code}\n")


def click(visitor, selector, then):
    visitor.page.locator(selector).filter(visible=True).first.click()
    visitor.page.locator(then).filter(visible=True).first.wait_for()


def alone(tour):
    player = tour.visit("/stats/")
    tour.check(player, "no-stats")
    tour.check(player.open("/"), "solo")
    player.open("/?variant=colours")
    for code in ("1122", "3456", "12"):
        type_in(player, code)
    player.page.locator("#message.problem").wait_for()
    for symbol in "122":
        player.page.locator(f'[data-note="{symbol}"]').click()
    tour.check(player, "refused")
    click(player, "[data-action=give_up]", "#confirm")
    tour.check(player, "confirm")
    click(player, "[value=yes]", "[data-result]")
    tour.check(player, "gave-up")
    player.open("/daily/").by_touch = False
    player.solve(BULLS_AND_COWS)
    tour.check(player, "daily")
    click(player, "a[href^='/review/']", ".lesson")
    tour.check(player, "review")
    for address in ("/stats/", "/daily/archive/", "/how-to-play/", "/account/", "/nowhere/"):
        tour.check(player.open(address), address.strip("/").replace("/", "-"))
    player.errors.clear()  # The browser logs the 404.
    player.open("/account/sign-up/")
    for field in ("username", "password1", "password2"):
        player.page.locator(f"[name={field}]").fill(tour.name)
    player.page.locator("[name=password2]").fill("other")
    click(player, "main .primary", ".errorlist")
    tour.check(player, "sign-up")


def duels(tour):
    player = tour.visit("/cpu/?variant=5")
    tour.check(player, "cpu-choose")
    type_in(player, "01234")
    player.in_phase("guess")
    type_in(player, "56789")
    click(player, "[data-action=hint]", "#message")
    tour.check(player, "cpu")
    player.open("/two-players/")
    type_in(player, "1234")
    player.page.locator(".intro .notice").wait_for()
    tour.check(player, "hand-over")
    type_in(player, "5678")
    player.in_phase("guess")
    type_in(player, "5678")
    player.in_phase("study")
    tour.check(player, "study")
    click(player, "[data-action=pass]", ".slots")
    type_in(player, "1234")
    player.ends("draw")
    tour.check(player, "draw")
    click(player, "a[href^='/review/']", ".lesson")
    tour.check(player, "duel-review")


def links(tour):
    host = tour.visit("/challenge/")
    type_in(host, "0719")
    host.page.wait_for_url("**/c/*/")
    guest = tour.visit(host.page.url)
    type_in(guest, "0719")
    guest.ends("won")
    tour.check(guest, "challenge")
    tour.check(host.open(host.page.url), "setter")
    click(host, ".listing a", "[data-board]")
    tour.check(host, "result")
    tour.check(host.open("/online/"), "online")
    click(host, "main .primary", ".qr")
    tour.check(host, "invite")
    tour.check(guest.open(host.page.url), "join")
    click(guest, "main .primary", "#presence[data-state=here]")
    for player in (host, guest):
        type_in(player, "1234")
    host.in_phase("guess")
    type_in(host, "5678")
    guest.in_phase("guess")
    tour.check(guest, "match")
    guest.page.evaluate("localStorage.clear()")
    click(guest, ".tools [data-action=quit]", "#confirm")
    click(guest, "[value=yes]", "[data-result]")
    click(host, "[data-handover]", "#handover")
    tour.check(host, "handover")
    tour.check(guest, "lost-round")
    tour.check(guest.open(f"{guest.page.url}continue/"), "claim")


def solver(tour):
    user = tour.visit("/solver/?rows=1122.1.1&strategy=fewest&code=1111")
    tour.check(user, "solver")
    user.open("/solver/?symbols=10&length=6&more=1&rows=123456.6.0_x123456.1.1_654321.6.0")
    user.page.locator(".paste summary").click()
    tour.check(user, "nothing-fits")


@pytest.mark.parametrize(
    ("locale", "scheme", "screen"),
    [
        ("en", "light", "phone"),
        ("en", "dark", "desktop"),
        ("ja", "light", "desktop"),
        ("ja", "dark", "phone"),
    ],
)
def test_no_violation_and_no_sideways_scrolling(visit, server, locale, scheme, screen):
    tour = Tour(visit, f"{locale}-{scheme}-{screen}", screen, locale=locale, color_scheme=scheme)
    for part in (alone, duels, links, solver):
        part(tour)
    admin = sign_in_as_admin(tour.visit("/admin/"), server)
    tour.check(admin, "dashboard", within=".overview")
    for address in ("/account/", "/account/password/", "/account/delete/"):
        tour.check(admin.open(address), "signed-in")
    assert not tour.problems, "\n".join(tour.problems)

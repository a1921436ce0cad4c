import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from solver.engine.rules import BULLS_AND_COWS
from tests.support.visitor import sign_in_as_admin


def test_the_daily_is_played_and_counts_down_in_the_players_zone(visit):
    zone = "Europe/London"
    options = {"timezone_id": zone, "locale": "en-GB"}
    player = visit("/daily/", "phone", before=lambda context: context.clock.install(), **options)
    player.solve(BULLS_AND_COWS)
    player.ends("won")
    player.sees("Everyone’s guesses")
    expect(player.page.locator("[data-result] .primary:visible")).to_have_text(["Next: 5 digits"])
    turns_at = datetime.fromisoformat(player.page.locator("#table").get_attribute("data-turns-at"))
    assert turns_at.astimezone(UTC).hour == 15
    player.sees(f"({turns_at.astimezone(ZoneInfo(zone)):%H:%M})")
    expect(player.page.get_by_role("timer")).to_have_text(re.compile(r"^\d\d:\d\d:\d\d$"))
    player.page.clock.fast_forward("24:00:01")
    player.sees("A new puzzle is here")


def test_the_time_of_the_next_puzzle_is_in_the_pages_language(visit):
    player = visit("/ko/daily/", timezone_id="Asia/Seoul", locale="en-US")
    player.solve(BULLS_AND_COWS)
    player.sees("오전 12:00")


def test_an_admin_schedules_a_puzzle(visit, server):
    admin = sign_in_as_admin(visit("/admin/"), server)
    admin.follow("Next")
    admin.page.get_by_role("link", name=re.compile(r"-20, \+4")).click()
    admin.page.get_by_label("New secret").fill("8052")
    admin.press("Save")
    admin.sees("was added successfully")
    admin.page.locator(".messagelist a").click()
    expect(admin.page.get_by_text("8052")).to_have_count(0)
    admin.follow("Show the secret")
    admin.sees("8052")

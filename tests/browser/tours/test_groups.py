"""A class's week: the group, its dailies, and work that opens, is done, and comes in late."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from solver.engine.rules import BULLS_AND_COWS
from tests.support.server import wait_for

ZONE = "America/New_York"


def field(visitor, label):
    return visitor.page.get_by_label(label, exact=True)


def press(visitor, name):
    visitor.pause()
    visitor.press(name)


def follow(visitor, name):
    visitor.pause()
    visitor.follow(name)


def rows_of(visitor, table):
    return visitor.page.locator(f"#{table} tbody tr")


@pytest.fixture
def teacher(visit):
    teacher = visit("/groups/", timezone_id=ZONE)
    field(teacher, "The group’s name").fill("Class 3")
    field(teacher, "Your name in this group").fill("Ms Sato")
    teacher.press("Make the group")
    teacher.sees("Now invite the others")
    teacher.link = teacher.page.locator("share-box").get_attribute("data-url")
    teacher.home = teacher.page.url.removesuffix("manage/")
    return teacher


def join(visit, teacher, name, **options):
    pupil = visit(teacher.link, "phone", **options)
    field(pupil, "Your name in this group").fill(name)
    pupil.press("Join")
    pupil.sees("Today’s puzzles")
    return pupil


def set_work(teacher, title, rules, secret, **times):
    teacher.open(f"{teacher.home}work/new/")
    expect(field(teacher, "Time zone")).to_have_value(ZONE)
    field(teacher, "Title").fill(title)
    field(teacher, "Kind of game").select_option(label=rules)
    teacher.page.get_by_label("I choose the secret").check()
    field(teacher, "Your secret").fill(secret)
    for label, days in times.items():
        noon = (datetime.now(ZoneInfo(ZONE)) + timedelta(days=days)).strftime("%Y-%m-%dT12:00")
        field(teacher, label).fill(noon)
    press(teacher, "Set it")
    teacher.page.wait_for_url("**/work/")


def let_time_pass(server, title, column):
    piece = "SELECT token FROM challenges_challenge WHERE title = ?"
    moment = f"{column} = datetime('now')"
    server.sql(f"UPDATE challenges_round SET {moment} WHERE challenge_id IN ({piece})", title)


def test_a_classes_week(visit, server, teacher):
    code = teacher.page.locator(".short-code").inner_text()
    ken = join(visit, teacher, "Ken", permissions=["clipboard-read", "clipboard-write"])
    yui = visit("/join/", "phone")
    field(yui, "The code on the screen").fill(code)
    yui.page.locator("#name").fill("結衣")
    yui.press("Join")
    yui.sees("Your other games stay private")
    press(yui, "Join")
    yui.sees("Today’s puzzles")

    set_work(teacher, "Monday", "2 digits", "07", Due=2)
    set_work(teacher, "Thursday", "4 digits", "0719", Opens=3, Due=4)
    expect(teacher.page.locator("#queued")).to_contain_text("12:00")
    ken.page.bring_to_front()
    expect(ken.page.get_by_role("link", name="Monday")).to_be_visible()  # With no reload.
    follow(ken.open("/"), "Your turn")
    ken.guess("01")
    ken.guess("07")
    ken.ends("won")
    follow(ken, "Back to the group")

    teacher.open(teacher.home)
    follow(ken, "Play 4 digits")
    ken.solve(BULLS_AND_COWS)
    ken.sees("Number 1 of 1 for the day")
    press(ken, "Share the table")
    ken.sees("Copied.")
    assert "1. Ken" in ken.page.evaluate("navigator.clipboard.readText()")
    teacher.page.bring_to_front()
    expect(rows_of(teacher, "day-table")).to_contain_text(["Ken"])
    expect(rows_of(teacher, "standings-table")).to_contain_text(["Ken"])
    expect(teacher.page.locator("#day-table a")).to_have_count(0)

    yui.open("/daily/").solve(BULLS_AND_COWS)
    rows_of(yui.open(teacher.home), "day-table").filter(has_text="Ken").get_by_role("link").tap()
    yui.sees("Ken’s game")

    let_time_pass(server, "Monday", "due_at")
    let_time_pass(server, "Thursday", "opens_at")
    wait_for(lambda: "Thursday" in yui.open("/").page.content())
    yui.open(f"{teacher.home}work/").page.get_by_role("link", name="Monday").tap()
    yui.sees("marked as late")
    yui.guess("07")

    teacher.open(f"{teacher.home}work/")
    expect(rows_of(teacher, "work-table")).to_have_text(
        ["Ken – 2", "結衣 – 1 Late"], use_inner_text=True
    )
    with teacher.page.expect_download() as download:
        teacher.follow("Download the results as CSV")
    assert '"結衣","Solved",1,0,"Late"' in download.value.path().read_text("utf-8-sig")
    follow(teacher, "2")
    assert teacher.rows("theirs") == [("01", 1, 0), ("07", 2, 0)]


def test_an_open_page_catches_up_after_a_lost_network_and_tells_of_a_removal(visit, teacher):
    ken = join(visit, teacher, "Ken")
    ken.page.context.set_offline(True)
    set_work(teacher, "Meanwhile", "3 digits", "071")
    ken.page.context.set_offline(False)
    ken.sees("Meanwhile")
    follow(teacher, "Members")
    follow(teacher, "Ken")
    press(teacher, "Remove the player")
    ken.sees("An owner has removed you from this group.")
    ken.errors.clear()  # The browser logs the 404.


def test_a_cleared_browser_gets_its_group_back_by_the_private_link(teacher):
    teacher.page.get_by_text("Or keep a private link").click()
    link = field(teacher, "Your private link").input_value()
    teacher.page.context.clear_cookies()
    press(teacher.open(link), "Bring them here")
    teacher.sees("Your groups and games are here now.")
    expect(teacher.page.get_by_role("link", name="Manage")).to_be_visible()


def test_an_open_piece_of_work_follows_what_becomes_of_its_reader(visit, teacher):
    ken = join(visit, teacher, "Ken")
    set_work(teacher, "Monday", "3 digits", "071")
    ken.open(teacher.home).page.get_by_role("link", name="Monday").tap()
    ken.can_type()
    follow(teacher, "Members")
    follow(teacher, "Ken")
    teacher.page.get_by_text("Make them an owner", exact=True).click()
    press(teacher, "Yes, make them an owner")
    ken.page.bring_to_front()
    expect(ken.page.locator("#stage")).to_have_attribute("data-news", re.compile("/watch/$"))
    follow(teacher, "Ken Owner")
    press(teacher, "Remove the player")
    ken.page.bring_to_front()
    ken.sees("An owner has removed you from this group.")
    expect(ken.page.get_by_text("Show the secret")).to_have_count(0)
    ken.errors.clear()  # The browser logs the 404.


def test_an_update_leaves_someone_who_is_sharing_the_table_where_they_were(visit, teacher):
    def rename(name):
        field(ken, "Your name in this group").fill(name)
        press(ken, "Save")
        teacher.page.bring_to_front()
        expect(rows_of(teacher, "day-table")).to_contain_text([name])

    ken = join(visit, teacher, "Ken")
    ken.open("/daily/").solve(BULLS_AND_COWS)
    ken.open(f"{teacher.home}members/")
    teacher.open(teacher.home).button("Share the table").focus()
    rename("Kenji")
    expect(teacher.button("Share the table")).to_be_focused()

    teacher.page.evaluate("delete Navigator.prototype.clipboard")  # As over plain HTTP.
    teacher.page.keyboard.press("Enter")
    to_copy = teacher.page.locator("share-box textarea")
    expect(to_copy).to_have_value(re.compile("1. Kenji"))
    rename("Kenta")
    expect(to_copy).to_be_focused()
    assert to_copy.evaluate("field => field.selectionEnd - field.selectionStart") > 0
    press(teacher, "Share the table")
    expect(to_copy).to_have_value(re.compile("1. Kenta"))


def test_a_guess_at_work_waits_while_its_account_is_signed_out(visit, server, teacher):
    def enter_account(address):
        ken.open(address).page.locator("[name=username]").fill("ken")
        for password in ken.page.locator("[type=password]").all():
            password.fill("correct horse battery")
        ken.page.keyboard.press("Enter")
        ken.page.wait_for_function("() => document.cookie.includes('account=')")
        ken.page.wait_for_load_state()

    ken = join(visit, teacher, "Ken")
    enter_account("/account/sign-up/")
    set_work(teacher, "Monday", "3 digits", "071")
    ken.open(teacher.home).page.get_by_role("link", name="Monday").tap()
    ken.guess("123")
    link = ken.page.url
    server.sql("DELETE FROM django_session")
    ken.enter("456")
    ken.sees(re.compile("Sign in again|sign in if you joined"))
    enter_account("/account/")
    ken.open(link).has_sent_everything()
    expect(ken.board()).to_have_count(2)
    ken.errors.clear()  # The browser logs the 404.

"""Work that is set for a lasting group."""

import csv
import io
import re
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.modes.challenges.models import Challenge, ChallengeRound
from games.modes.challenges.work.schedule import open_queued
from tests.support.accounts import delete_account, sign_in, sign_up
from tests.support.classroom import lines_on, next_round, pupil, set_with, short_code
from tests.support.groups import Person, make_group, set_work, table_in
from tests.support.pages import Table, open_games, rows_in, shows, text_of
from tests.support.records import results

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def clock():
    """A Monday. New York's clocks go forward on the Sunday after, at 2:00."""
    with time_machine.travel(datetime(2027, 3, 8, 14, tzinfo=UTC)) as traveller:
        yield traveller


@pytest.fixture
def teacher():
    return make_group("Class 3", "Ms Sato")


def to_do(person):
    return [line[:2] for line in open_games(person.client)]


def test_members_have_the_work_on_their_home_page_until_it_is_done(teacher):
    ken = teacher.invite("Ken")
    link = set_work(teacher, due_at="2027-03-12T15:00")
    late_comer = teacher.invite("Yui")
    assert to_do(ken) == to_do(late_comer) == [("Class 3 · Week 1 · 4 digits", "Due in 4 days")]
    page = Table(link, ken.client).guess("0123")
    assert len(to_do(ken)) == 1
    assert page.guess("0719")["result"] == "won"
    assert (to_do(ken), to_do(teacher)) == ([], [])
    assert [line[:2] for line in lines_on(Table(link, teacher.client))] == [
        ("1", "Ken"),
        ("", "Yui"),
    ]


def test_a_new_round_of_an_ordinary_challenge_is_on_the_home_page_for_a_week(clock):
    ann = pupil(setter := set_with(title="Quiz"), "Ann").guess("0719")
    assert open_games(ann.client) == []
    next_round(setter, "2468")
    assert open_games(ann.client) == [("Quiz · 4 digits", "Round 2", setter.url)]
    clock.shift(timedelta(days=8))
    assert open_games(ann.client) == []


def test_queued_work_opens_by_itself_each_piece_with_its_own_rules(teacher, clock):
    ken = teacher.invite("Ken")
    first = set_work(teacher, variant="2", code="07", opens_at="2027-03-09T09:00")
    second = set_work(teacher, title="Week 2", kind="easy", opens_at="2027-03-16T09:00")
    assert (to_do(ken), "Week" in text_of(ken.get("work/"))) == ([], False)
    assert Table(first, ken.client).guess("07")["refusal"] == "not_started"
    assert "data-clue" not in ken.client.get(second).text

    clock.shift(timedelta(days=1))
    open_queued()
    assert list(ChallengeRound.objects.order_by("id").values_list("has_started")) == [
        (True,),
        (False,),
    ]
    assert Table(first, ken.client).guess("07")["result"] == "won"

    clock.shift(timedelta(days=7))  # No job has run, as just after a restart.
    assert to_do(ken) == [("Class 3 · Week 2 · 4 digits", "To do")]
    assert "data-clue" in ken.client.get(second).text


def test_the_queue_lists_what_opens_soonest_first(teacher):
    for week, day in [(2, 16), (1, 10), (3, 23)]:
        set_work(teacher, title=f"Week {week}", opens_at=f"2027-03-{day}T09:00")
    queue = re.search(r'id="queued">.*?</ul>', teacher.get("work/").text, re.S)[0]
    assert re.findall(r"Week (\d)", text_of(queue)) == ["1", "2", "3"]


def test_the_groups_page_links_to_all_the_work_only_when_some_is_left_out(teacher):
    for week in range(1, 6):
        set_work(teacher, title=f"Week {week}")
    page = text_of(teacher.get())
    assert ("Week 1" in page, "All the work" in page) == (True, False)
    set_work(teacher, title="Week 6")
    page = text_of(teacher.get())
    assert ("Week 1" in page, "All the work" in page) == (False, True)


def test_times_are_the_owners_across_a_change_of_clocks(teacher):
    set_work(teacher, opens_at="2027-03-13T09:00", due_at="2027-03-15T09:00")
    round_ = ChallengeRound.objects.get()
    assert (round_.opens_at.hour, round_.due_at.hour) == (14, 13)
    form = teacher.get(f"work/{round_.challenge_id}/").text
    assert re.findall(r'value="(2027[^"]*)"', form) == ["2027-03-13T09:00", "2027-03-15T09:00"]


@pytest.mark.parametrize(
    ("fields", "sentence"),
    [
        ({"due_at": "2027-03-14T02:30"}, "The clocks change then"),
        ({"due_at": "2027-11-07T01:30"}, "The clocks change then"),
        ({"due_at": "2027-03-08T08:00"}, "That time has passed."),
        ({"opens_at": "2027-03-10T08:00", "due_at": "2027-03-09T08:00"}, "due after it opens"),
        ({"due_at": "9999-12-31T23:59"}, "within five years"),
        ({"opens_at": "0001-01-01T00:00"}, "within five years"),
        ({"due_at": "Friday"}, "Enter a valid date/time."),
        ({"time_zone": "../etc"}, "is not one of the available choices"),
        ({"title": "\u200b"}, "This field is required."),
        ({"code": "0711"}, "1 is repeated."),
        ({"limit": "0"}, "greater than or equal to 1"),
    ],
)
def test_a_bad_field_is_named_and_nothing_typed_is_lost(teacher, fields, sentence):
    form = {"title": "Week 1", "variant": "4", "kind": "own", "code": "0719", "nonce": "a"}
    form |= {"time_zone": "America/New_York"} | fields
    page = teacher.do("work/new/", **form)
    assert (page.status_code, sentence in text_of(page)) == (400, True)
    assert f'value="{form["code"]}"' in page.text
    assert not Challenge.objects.exists()


def test_late_work_is_marked_and_kept(teacher, clock):
    ken, yui, slow, _idle = map(teacher.invite, ("Ken", "Yui", "Slow", "=Idle"))
    link = set_work(teacher, title="+1", due_at="2027-03-09T09:00")
    Table(link, ken.client).send("hint").guess("0719")
    Table(link, slow.client).guess("0123")
    clock.shift(timedelta(days=2))
    assert to_do(yui) == []
    assert "What is finished now is marked as late." in (page := Table(link, yui.client)).text
    assert page.guess("0123", "0719")["result"] == "won"
    assert table_in(teacher.get("work/"), "work-table") == [
        ["Ken", "1 1 hint"],
        ["Yui", "2 Late"],
        ["Slow", "Playing"],
        ["=Idle", "–"],
    ]
    text = teacher.get("work/results.csv").content.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text))) == [
        ["Name", "'+1: Result", "'+1: Guesses", "'+1: Hints", "'+1: Late"],
        ["Ken", "Solved", "1", "1", ""],
        ["Yui", "Solved", "2", "0", "Late"],
        ["Slow", "Playing", "1", "0", ""],
        ["'=Idle", "Not begun", "0", "0", ""],
    ]
    assert '"Yui",1,2,"Solved",2,0,"Late"' in teacher.client.get(f"{link}results.csv").text

    more_time = {"title": "+1", "due_at": "2027-03-11T09:00", "time_zone": "UTC"}
    teacher.do(f"work/{link.split('/')[2]}/", **more_time)
    assert ["Yui", "2"] in table_in(teacher.get("work/"), "work-table")


def test_an_owner_opens_any_cell_and_a_member_only_what_they_have_finished(teacher):
    ken, yui = teacher.invite("Ken"), teacher.invite("Yui")
    link = set_work(teacher, kind="random")
    Table(link, ken.client).guess("0123")
    (cell,) = re.findall(rf'href="({link}[^"]+)"', teacher.get("work/").text)
    assert [row[0] for row in rows_in(teacher.client.get(cell).text, "theirs")] == ["0123"]
    assert yui.client.get(cell).status_code == 404
    Table(link, ken.client).send("give_up")
    assert not shows(yui.client.get(cell).text, "0123")
    assert [yui.get(page).status_code for page in ("work/new/", "work/results.csv")] == [403, 403]
    assert table_in(yui.get("work/"), "work-table") == []


@pytest.mark.parametrize("who", ["stranger", "removed", "left"])
def test_nobody_outside_the_group_reaches_its_work(teacher, who):
    link, outsider = set_work(teacher), Person() if who == "stranger" else teacher.invite("Out")
    game = Table(link, teacher.invite("Ken").client).guess("0719")["board-id"]
    if who != "stranger":
        Table(link, outsider.client).guess("0123")
        teacher.do(teacher.page_of("Out"), "remove") if who == "removed" else outsider.do(
            "members/", "leave"
        )
    for page in ("", "play/", "here/", "next/", "projector/", "results.csv", f"{game}/"):
        for answer in (
            outsider.client.get(link + page),
            outsider.client.post(link + page, {"action": "hint"}),
        ):
            assert answer.status_code in (404, 405)
            assert not re.search("Ken|Week 1|Class 3", answer.text)
    assert to_do(outsider) == []


def test_work_is_run_by_every_owner_and_outlives_the_one_who_set_it(teacher):
    ken, second = teacher.invite("Ken"), teacher.invite("Second")
    link = set_work(teacher)
    teacher.do(teacher.page_of("Second"), "make_owner")
    assert shows(Table(link, second.client).html, "0719")
    sign_up(teacher.client)
    delete_account(teacher.client)
    assert Table(link, ken.client).guess("0719")["result"] == "won"
    assert table_in(second.get("work/"), "work-table") == [["Ken", "1"]]


def test_owners_can_hide_the_secret_from_themselves_and_play(teacher, known_secrets):
    link = set_work(teacher, kind="random", plays_too="on")
    assert not shows(Table(link, teacher.client).html, "0719")
    assert Table(f"{link}play/", teacher.client).guess("0719")["result"] == "won"
    assert table_in(teacher.get("work/"), "work-table") == [["Ms Sato", "1"]]


@pytest.mark.parametrize("action", ["next", "remove", "hide_name", "here", "title"])
def test_what_belongs_to_an_ordinary_challenge_is_refused(teacher, action):
    ken, link = teacher.invite("Ken"), set_work(teacher, kind="random")
    page = Table(link, teacher.client).send("end")
    assert page.send(action, member=page["member"])["refusal"] == "unknown_action"
    assert Table(link, ken.client).send("join_as", next_name="Yui")["refusal"] == "unknown_action"
    assert teacher.members() == ["Ms Sato You Owner", "Ken"]


def test_the_projector_shows_no_secret_and_its_code_leads_into_the_group(teacher):
    link = set_work(teacher)
    Table(link, teacher.invite("Ken").client).guess("4567", "0719")
    code = short_code(Table(link, teacher.client))
    wall = teacher.client.get(f"{link}projector/").text
    assert ("2 guesses" in wall, shows(wall, "0719"), shows(wall, "4567")) == (True, False, False)
    assert (
        Person().client.post("/join/", {"code": code})["Location"].startswith(teacher.invitation())
    )


def test_a_double_tap_sets_it_once_and_a_group_has_a_most(teacher, settings):
    settings.MAX_GROUP_WORK = 1
    assert set_work(teacher, kind="random", nonce="a") == set_work(
        teacher, kind="random", nonce="a"
    )
    set_work(teacher, title="More")
    assert "A group can have 1 pieces of work." in text_of(teacher.answer)
    assert Challenge.objects.count() == 1


def test_work_on_two_devices_is_one_result_after_signing_in(teacher):
    phone, laptop, link = teacher.invite("Ken"), teacher.invite("Kenny"), set_work(teacher)
    Table(link, phone.client).guess("0123", "0719")
    Table(link, laptop.client).guess("0719")
    sign_up(phone.client)
    sign_in(laptop.client)
    assert table_in(teacher.get("work/"), "work-table") == [["Ken", "2"]]


@pytest.mark.parametrize("way", ["the work", "the group", "the purge"])
def test_members_keep_their_games_when_work_goes(teacher, clock, way):
    ken, yui, link = teacher.invite("Ken"), teacher.invite("Yui"), set_work(teacher)
    game = Table(link, ken.client).guess("0123", "0719")["board-id"]
    Table(link, yui.client).guess("0123")
    set_work(teacher, title="Unplayed", opens_at="2029-01-01T09:00")
    if way == "the work":
        teacher.do(f"work/{link.split('/')[2]}/", "delete")
        assert "Week 1" not in teacher.get("work/").text
    elif way == "the group":
        teacher.do("manage/", "delete")
    clock.shift(timedelta(days=367 if way == "the purge" else 100))
    call_command("purge_expired", stdout=io.StringIO())
    # After a year, a guest's unfinished game has been purged, as it is in any mode.
    assert sorted(results("outcome")) == (["won"] if way == "the purge" else ["void", "won"])
    assert Challenge.objects.count() == 1 + (way == "the work")
    for address in ("/history/", f"/review/{game}/", link, f"{link}{game}/"):
        page = ken.client.get(address)
        assert (page.status_code, re.search("Yui|Class 3|Week 1", page.text)) == (200, None)
    assert to_do(yui) == []


def test_queries_do_not_grow_with_members_or_work(teacher):
    def count():
        with CaptureQueriesContext(connection) as queries:
            teacher.get(), teacher.get("work/"), teacher.get("work/results.csv")
            ken.get(), ken.get("work/"), ken.client.get("/")
        return len(queries)

    ken = teacher.invite("Ken")
    Table(set_work(teacher), ken.client).guess("0123")
    at_first = count()
    for number in range(3):
        link = set_work(teacher, title=f"More {number}")
        Table(link, teacher.invite(f"Pupil {number}").client).guess("0719")
        Table(link, ken.client).guess("0123")
    assert count() == at_first


def test_deleted_work_asks_for_no_name_and_heads_no_empty_list(teacher):
    ken, link = teacher.invite("Ken"), set_work(teacher)
    Table(link, ken.client).guess("0719")
    teacher.do(f"work/{link.split('/')[2]}/", "delete")
    page = ken.client.get(link).text
    assert "This challenge has been closed." in page
    assert re.search('data-move="join"|<h3>Results', page) is None


@pytest.mark.parametrize(
    "change",
    [
        {"code": "2468"},
        {"opens_at": "2027-03-10T09:00"},
        {"opens_at": ""},
        {"due_at": "2027-03-19T09:00"},
    ],
)
def test_a_form_that_is_reached_by_back_sets_another_piece(teacher, change):
    first = {"nonce": "a", "opens_at": "2027-03-09T09:00"}
    set_work(teacher, **first)
    set_work(teacher, **first | change)
    set_work(teacher, **first | change)
    assert Challenge.objects.count() == 2


def test_an_owner_who_puts_off_work_that_has_opened_meanwhile_is_told(teacher, clock):
    page = f"work/{set_work(teacher, opens_at='2027-03-09T09:00').split('/')[2]}/"
    form = {"title": "Later", "time_zone": "UTC", "opens_at": "2027-03-10T09:00"}
    assert "Saved." in teacher.do(page, **form).text
    clock.shift(timedelta(days=2))
    open_queued()
    answer = text_of(teacher.do(page, **form | {"opens_at": "2027-03-20T09:00"}))
    assert "It had opened meanwhile, and stays open." in answer
    assert 'name="opens_at"' not in teacher.get(page).text


@pytest.mark.parametrize("way", ["made", "takes over"])
def test_a_new_owners_game_stops_if_owners_know_its_secret(teacher, way):
    ken, known = teacher.invite("Ken"), set_work(teacher)
    Table(known, ken.client).guess("0123")
    hidden = set_work(teacher, kind="easy", title="Hidden", plays_too="on")
    Table(hidden, ken.client).send("hint")
    if way == "made":
        teacher.do(teacher.page_of("Ken"), "make_owner")
    else:
        teacher.do("members/", "leave")
    assert table_in(ken.get("work/"), "work-table") == [["Ken", "Playing 1 hint", "✗"]]


def test_an_owner_is_told_that_looking_stops_the_other_owners_games(teacher, known_secrets):
    dad, link = teacher.invite("Dad"), set_work(teacher, kind="random", plays_too="on")
    teacher.do(teacher.page_of("Dad"), "make_owner")
    Table(f"{link}play/", dad.client).guess("0123")
    page = Table(link, teacher.client)
    assert "owners’ unfinished games stop" in page.html
    page.send("look")
    assert table_in(teacher.get("work/"), "work-table") == [["Dad", "✗"]]

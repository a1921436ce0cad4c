"""Names, joining by code, and what the setter may do about a player."""

import csv
import io
from datetime import timedelta

import pytest
import time_machine
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from games.groups.models import Member
from games.models import Game
from games.players.models import User
from games.players.names import clean_name
from tests.support.accounts import delete_account, download, sign_in, sign_up
from tests.support.classroom import lines_on, member_ids, names_on, pupil, set_with, short_code
from tests.support.pages import Table, open_games, text_of

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def setter():
    return set_with()


def join_by(code, name=""):
    client = Client()
    client.get("/join/")
    return client.post("/join/", {"code": code, "name": name})


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  山田　太郎\n", "山田 太郎"),
        ("a\u202eb\0c\u200b", "abc"),
        ("👩\u200d🔬", "👩\u200d🔬"),
        ("か\u3099", "が"),
        ("\u200d \u200c", ""),
        ("\u3164\u2800 \ufe0f", ""),
    ],
)
def test_a_name_is_kept_as_it_reads_without_what_cannot_be_seen(typed, name):
    assert clean_name(typed) == name


def test_equal_names_are_told_apart_and_the_nameless_are_numbered(setter):
    for name in ("Ken", "ｋｅｎ", "", "Ken (2)", "Guest 3"):
        pupil(setter, name)
    assert names_on(setter.reload()) == [
        "Ken",
        "ｋｅｎ (2)",
        "Guest 3",
        "Ken (2) (2)",
        "Guest 3 (2)",
    ]


def test_whoever_takes_a_name_second_gets_the_number():
    setter = set_with()
    early = pupil(setter).guess("0123")
    pupil(setter, "Ken").guess("0719")
    early.send("join", name="Ken")
    assert names_on(setter.reload()) == ["Ken", "Ken (2)"]


def test_a_name_is_text_is_marked_as_yours_and_is_remembered(setter):
    ann = pupil(setter).guess("0719").send("join", name="<i>Ann</i>")
    assert "<bdi>&lt;i&gt;Ann&lt;/i&gt;</bdi> <em>You</em>" in ann.html
    Table((other := set_with()).url, ann.client).guess("0123")
    assert names_on(other.reload()) == ["<i>Ann</i>"]


def test_a_name_of_the_greatest_length_is_taken(setter):
    pupil(setter, "n" * 20)
    assert names_on(setter.reload()) == ["n" * 20]


def test_a_name_that_is_too_long_is_refused_and_nobody_joins(setter):
    assert pupil(setter, "n" * 21)["refusal"] == "name_too_long"
    assert names_on(setter.reload()) == []


def test_the_setter_sees_who_is_stuck_and_equal_results_share_a_rank(setter):
    pupil(setter, "Idle")
    pupil(setter, "Stuck").guess("0123", "4567")
    for name, codes in [("Slow", ["0123", "0719"]), ("One", ["0719"]), ("Two", ["0719"])]:
        pupil(setter, name).guess(*codes)
    assert [(rank, name, score[:11]) for rank, name, score in lines_on(setter.reload())] == [
        ("1", "One", "Solved in 1"),
        ("1", "Two", "Solved in 1"),
        ("3", "Slow", "Solved in 2"),
        ("", "Stuck", "2 guesses s"),
        ("", "Idle", "Not begun"),
    ]
    assert 'data-guess="4567"' in setter.html


def test_a_player_sees_the_ranking_on_finishing_and_no_one_elses_guesses(setter):
    pupil(setter, "Ann").guess("4567")
    bob = pupil(setter, "Bob").guess("0123")
    assert lines_on(bob) == []
    assert names_on(bob.guess("0719")) == ["Bob You", "Ann"]
    assert 'data-guess="4567"' not in bob.html


def test_a_removed_name_stays_hidden_everywhere_though_it_is_given_again(setter):
    rude = pupil(setter, "Rude").guess("0719")
    setter.reload().send("hide_name", member=member_ids(setter)[0])
    rude.send("join", name="Ruder")
    for address in (setter.url, f"{setter.url}results.csv", f"{setter.url}{rude['board-id']}/"):
        page = setter.client.get(address).text
        assert ("Rude" in page, "Guest 1" in page) == (False, True)


def test_a_removed_player_who_had_finished_no_longer_sees_the_class(setter):
    gone = pupil(setter, "Gone").guess("0719")
    pupil(setter, "Ann")
    setter.reload().send("remove", member=member_ids(setter)[0])
    assert names_on(gone.reload()) == []


def test_a_removed_player_cannot_play_on_after_the_purge_or_by_signing_in(setter):
    sign_up(Client())
    gone = pupil(setter, "Gone").guess("0123")
    setter.reload().send("remove", member=member_ids(setter)[0])
    assert names_on(setter.reload()) == []
    Member.objects.update(joined_at=timezone.now() - timedelta(days=100))
    Game.objects.all().delete()
    call_command("purge_expired", stdout=io.StringIO())
    sign_in(gone.client)
    assert gone.guess("0719")["refusal"] == "removed"


@pytest.mark.parametrize(
    "action", ["remove", "let_in", "hide_name", "show_name", "end", "start", "look", "project"]
)
def test_a_player_cannot_do_what_the_setter_does(setter, action):
    ann = pupil(setter, "Ann")
    member = member_ids(setter.reload())[0]
    assert ann.send(action, member=member)["refusal"] == "unknown_action"
    form = {"action": action, "member": member}
    assert ann.client.post(f"{setter.url}projector/", form).status_code == 403


@pytest.mark.parametrize("page", ["projector/", "projector/?members=1", "results.csv", "next/"])
def test_the_setters_pages_are_the_setters_alone(setter, page):
    assert pupil(setter, "Ann").client.get(setter.url + page).status_code == 403


def test_a_member_of_another_challenge_cannot_be_removed(setter):
    pupil(other := set_with(), "Ann")
    refused = setter.send("remove", member=member_ids(other.reload())[0])
    assert refused["refusal"] == "no_such_member"


def test_a_deleted_account_leaves_the_list_and_a_guest_who_joined_outlasts_the_purge(setter):
    sign_up(client := pupil(setter, "Ann").guess("0719").client)
    pupil(setter, "Bob")
    delete_account(client)
    call_command("purge_expired", stdout=io.StringIO())
    assert names_on(setter.reload()) == ["Bob"]


def test_the_download_opens_in_a_spreadsheet_and_no_name_is_a_formula(setter):
    names = ["山田太郎", "=1+1", "＠sum", "-2", 'a";=1']
    for name in names:
        pupil(setter, name)
    pupil(setter, "Ann").guess("0123", "0719")
    data = setter.client.get(f"{setter.url}results.csv").content
    head, first, *rest = csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""))
    assert data.startswith(b"\xef\xbb\xbf")
    assert dict(zip(head, first, strict=True)) == {
        "Name": "Ann",
        "Round": "1",
        "Rank": "1",
        "Result": "Solved",
        "Guesses": "2",
        "Hints": "0",
    }
    assert [row[0] for row in rest] == ["山田太郎", "'=1+1", "'＠sum", "'-2", names[4]]


def test_a_short_code_joins_however_it_is_typed(setter):
    code = short_code(setter)
    assert not set(code) & set("0OQ1IL2Z5S6G8BUV")
    wide = "".join(chr(ord(character) + 0xFEE0) for character in code)
    for typed in (code, f" {code[:3].lower()} {code[3:]}", wide):
        assert join_by(typed, "Ann").url == setter.url
    assert names_on(setter.reload()) == ["Ann", "Ann (2)", "Ann (3)"]


def test_a_short_code_expires_and_the_next_is_another(setter):
    code = short_code(setter)
    with time_machine.travel(timezone.now() + timedelta(hours=13)):
        page = join_by(code, "Ann")
        assert "No challenge or group has that code" in text_of(page)
        assert 'value="Ann"' in page.text
        assert short_code(setter) != code


def test_a_class_with_typing_slips_gets_in_and_someone_trying_every_code_does_not(setter):
    code = short_code(setter)
    with time_machine.travel(timezone.now(), tick=False):
        (client := Client()).get("/join/")
        tries = [client.post("/join/", {"code": "AAAAAA"}).status_code for _ in range(199)]
        assert (set(tries), join_by(code).status_code) == ({400}, 302)
        assert join_by(code).status_code == 429


def test_signing_in_keeps_the_accounts_own_name(setter):
    sign_up(pupil(setter, "Ann").client)
    other = pupil(set_with(), "Visitor")
    sign_in(other.client)
    assert names_on(setter.reload()) == ["Ann"]


@pytest.mark.parametrize(("name", "shown"), [("Ken", "Ken"), ("", "Guest 1")])
def test_a_result_keeps_its_name_whatever_the_device_is_called_later(setter, name, shown):
    tablet = pupil(setter, name).guess("0719").client
    Table((other := set_with()).url, tablet).send("join", name="Mei")
    tablet.post("/online/", {"variant": "4", "name": "Sora"})
    sign_up(tablet)
    assert (names_on(setter.reload()), names_on(other.reload())) == ([shown], ["Mei"])


def test_a_disabled_accounts_name_is_not_shown(setter):
    sign_up(pupil(setter, "Rude").client)
    User.objects.update(is_active=False)
    assert names_on(setter.reload()) == ["Guest 1"]


def test_an_accounts_download_has_the_names_that_it_joined_under(setter):
    sign_up(client := pupil(setter, "Ann").client)
    (membership,) = download(client)["memberships"]
    assert (membership["link"], membership["name"]) == (setter.url, "Ann")


@pytest.mark.parametrize("unseen", ["\u200d", "\u200c", "\ufe0f", "\u034f", "\U000e0100"])
def test_an_invisible_character_does_not_make_a_second_ken(setter, unseen):
    pupil(setter, "Ken")
    pupil(setter, f"K{unseen}en")
    assert names_on(setter.reload()) == ["Ken", f"K{unseen}en (2)"]


def test_a_name_that_reads_as_a_number_or_a_date_stays_text_in_a_spreadsheet(setter):
    changed = ["007", "０１２", "3-1", "1e3", "(5)", "12:30", "3月1日", "May 2", "true"]
    plain = ["R2D2", "Mary 2", "May", "Trueman"]
    for name in changed + plain:
        pupil(setter, name)
    _head, *rows = csv.reader(setter.client.get(f"{setter.url}results.csv").text.splitlines())
    assert [row[0] for row in rows] == [f"'{name}" for name in changed] + plain


def test_a_pupil_who_was_removed_by_mistake_is_let_back_in_and_plays_on(setter):
    ken = pupil(setter, "Ken").guess("0123")
    (member,) = member_ids(setter.reload())
    assert "Removed players Ken Let back in" in setter.send("remove", member=member).text
    assert (ken.another_tab().guess("4567")["refusal"], open_games(ken.client)) == ("removed", [])
    assert "Removed players" not in setter.send("let_in", member=member).text
    assert len(open_games(ken.client)) == 1
    ken.reload().guess("0719")
    assert lines_on(setter.reload()) == [("1", "Ken", "Solved in 2 guesses · No hints used")]


def test_a_name_that_was_removed_by_mistake_is_shown_again(setter):
    pupil(setter, "Ken")
    (member,) = member_ids(setter.reload())
    assert "Show the name again" in setter.send("hide_name", member=member).text
    assert names_on(setter.send("show_name", member=member)) == ["Ken"]

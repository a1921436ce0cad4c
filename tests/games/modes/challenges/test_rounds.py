"""A challenge's options, and its rounds."""

import io
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.models import Board, Game
from games.modes.challenges.models import Challenge, ChallengeRound
from tests.support.accounts import delete_account, sign_up
from tests.support.classroom import (
    lines_on,
    member_ids,
    names_on,
    next_round,
    pupil,
    set_with,
    short_code,
)
from tests.support.pages import Table, cells, shows, text_of
from tests.support.records import results

pytestmark = pytest.mark.django_db(transaction=True)


def test_the_projector_is_given_no_secret_and_no_guess():
    setter = set_with()
    pupil(setter, "Ann").guess("4567", "0719")
    (member,) = member_ids(setter.reload())
    for address in ("projector/", f"projector/?members={member}"):
        page = setter.client.get(setter.url + address).text
        assert "<span>2 guesses</span>" in page
        assert not shows(page, "0719")
        assert not shows(page, "4567")


def test_with_a_random_secret_the_setter_sees_nothing_until_they_have_played(known_secrets):
    setter = set_with(code="", kind="random")
    pupil(setter, "Ann").guess("4567")
    own = Table(f"{setter.url}play/", setter.client).guess("0123")
    lines = setter.client.get(f"{setter.url}?members={','.join(member_ids(setter.reload()))}").text
    assert not any(shows(page, code) for page in (setter.html, lines) for code in ("0719", "4567"))
    assert own.guess("0719")["result"] == "won"
    assert shows(setter.reload().html, "4567")
    assert names_on(setter) == ["Guest 2 You", "Ann"]


def test_a_setter_who_looks_cannot_play_that_round(known_secrets):
    setter = set_with(code="", kind="random")
    own = Table(f"{setter.url}play/", setter.client).guess("0123")
    assert shows(setter.send("look").html, "0719")
    assert own.guess("0719")["refusal"] == "own_challenge"


def test_a_double_tap_sets_one_random_challenge_and_one_next_round():
    new = Table("/challenge/?variant=4")
    nonce = new["board-id"]
    for _tap in "12":
        new.send("secret", board=nonce, turn=1, kind="random")
    setter = Table(f"{Challenge.objects.get().get_absolute_url()}?round=1", new.client)
    setter.send("end").send("next").send("end").send("next")
    assert list(ChallengeRound.objects.values_list("number", "has_ended")) == [
        (1, True),
        (2, False),
    ]


def test_with_no_hints_a_hint_is_refused():
    assert pupil(set_with(no_hints="1")).send("hint")["refusal"] == "no_hints"


def test_starting_together_nobody_sees_a_clue_or_guesses_early_and_time_breaks_a_tie():
    setter = set_with(code="", kind="easy", together="1")
    ann, bob = pupil(setter, "Ann"), pupil(setter, "Bob")
    answer = ChallengeRound.objects.get().secret
    assert (ann.rows("clues"), ann.guess(answer)["refusal"]) == ([], "not_started")
    setter.send("start")
    assert ann.reload().rows("clues") == bob.reload().rows("clues") != []
    bob.guess(answer), ann.guess(answer)
    assert [line[:2] for line in lines_on(setter.reload())] == [("1", "Bob"), ("2", "Ann")]


def test_ending_a_round_stops_open_games_without_calling_them_lost():
    setter = set_with()
    stuck = pupil(setter, "Stuck").guess("0123")
    setter.send("end")
    assert stuck.guess("0719")["refusal"] == "round_ended"
    assert (stuck["result"], shows(stuck.html, "0719"), results("outcome")) == (
        "void",
        True,
        ["void"],
    )
    assert not shows(pupil(setter).html, "0719")


def test_a_member_who_never_guessed_is_shown_the_secret_once_the_round_has_ended():
    idle = pupil(setter := set_with(), "Idle")
    assert not shows(idle.html, "0719")
    setter.send("end")
    assert shows(idle.reload().html, "0719")


def test_the_next_round_brings_everyone_along_and_keeps_a_table():
    setter = set_with()
    ann, bob = pupil(setter, "Ann").guess("0719"), pupil(setter, "Bob").guess("0123", "0719")
    assert [score for *_, score in lines_on(next_round(setter, "2468"))] == ["Not begun"] * 2
    assert (ann.reload().rows(), shows(ann.html, "2468")) == ([], False)
    ann.guess("0123"), bob.reload().guess("2468")
    page = setter.send("end").response
    assert (cells(page, "1 Bob"), cells(page, "2 Ann")) == (["2", "3", "0"], ["1", "1 (+1)", "0"])


def test_members_keep_the_table_once_the_setter_has_deleted_their_account(client):
    sign_up(client)
    setter = set_with(client)
    ann, bob = pupil(setter, "Ann").guess("0719"), pupil(setter, "Bob").guess("0123", "0719")
    next_round(setter, "2468")
    ann.reload().guess("0123")
    delete_account(client)
    assert cells(ann.guess("2468").response, "2 Bob") == ["1", "2", "0"]
    assert cells(bob.reload().response, "1 Ann") == ["1", "1", "0"]
    for member in (ann, bob):
        assert "This challenge has been closed." in member.text
        assert "another round" not in member.text
    assert names_on(Table(setter.url)) == []


def test_a_guess_that_was_on_its_way_is_not_played_in_the_next_round():
    setter = set_with()
    late = Table(f"{setter.url}?round=1")
    next_round(setter, "2468")
    assert (late.guess("0123")["refusal"], late.rows()) == ("round_ended", [])


def test_the_next_round_waits_for_this_one_to_end_and_is_set_once():
    setter = set_with()
    page = Table(f"{setter.url}next/?round=1", setter.client)
    assert page.send("secret", "2468")["refusal"] == "end_round_first"
    setter.send("end")
    assert [page.send("secret", "2468").response["HX-Redirect"] for _ in "12"] == [setter.url] * 2
    assert page.send("secret", "1357")["refusal"] == "next_round_is_set"


def test_ending_a_friends_game_frees_the_results_and_the_next_friend_starts_afresh():
    setter = set_with()
    friend = Table(setter.send("here").response["HX-Redirect"], setter.client).guess("0123")
    assert shows(setter.reload().send("end_here").html, "0719")
    setter.send("here")
    assert (friend.reload().rows(), friend["result"]) == ([], None)


def test_the_work_for_a_move_does_not_grow_with_the_class():
    def work_with(others):
        setter = set_with()
        mover = pupil(setter, "Ann").guess("0123")
        (member,) = member_ids(setter.reload())
        for number in range(others):
            pupil(setter, f"P{number}").guess("4567")
        with CaptureQueriesContext(connection) as queries:
            mover.guess("8901")
            line = setter.client.get(f"{setter.url}?members={member}").text
        return len(queries), line.count("data-guess")

    assert work_with(1) == work_with(12)


def test_the_table_leaves_out_the_round_in_play():
    setter = set_with()
    ann = pupil(setter, "Ann").guess("0719")
    next_round(setter, "2468")
    ann.reload().guess("2468")
    assert cells(setter.reload().response, "1 Ann") == ["1", "1", "0"]


def test_a_new_round_keeps_the_short_code_alive(time_machine):
    code = short_code(setter := set_with())
    time_machine.move_to(timezone.now() + timedelta(hours=11))
    next_round(setter, "2468")
    time_machine.shift(timedelta(hours=2))
    assert Challenge.objects.get().group.live_code == code


def test_a_full_disk_while_games_are_stopped_leaves_the_round_in_play(monkeypatch):
    def fail_at_the_second(game, state):
        if results("outcome"):
            raise OperationalError("database or disk is full")
        return store(game, state)

    setter, store = set_with(), Game.store
    for name in ("Ann", "Bob"):
        pupil(setter, name).guess("0123")
    with monkeypatch.context() as patch:
        patch.setattr(Game, "store", fail_at_the_second)
        assert setter.another_tab().send("end").response.status_code == 503
    assert (ChallengeRound.objects.get().has_ended, results("outcome")) == (False, [])
    setter.send("end")
    assert results("outcome") == ["void", "void"]


def test_a_game_that_was_left_open_in_an_ended_round_is_not_playing_and_the_purge_stops_it():
    pupil(setter := set_with(), "Ann").guess("0123")
    pupil(set_with(), "Still in play").guess("0123")
    ChallengeRound.objects.filter(challenge=setter.url.split("/")[2]).update(has_ended=True)
    assert lines_on(setter.reload()) == [("", "Ann", "Not solved after 1 guess · No hints used")]
    assert '"Not solved",1,0' in setter.client.get(f"{setter.url}results.csv").text
    call_command("purge_expired", stdout=io.StringIO())
    assert (results("outcome"), Board.objects.open().count()) == (["void"], 1)


@pytest.mark.parametrize("kind", ["random", "easy"])
def test_ending_a_round_keeps_a_game_that_has_only_hints_or_notes(kind):
    setter = set_with(code="", kind=kind)
    hinted = pupil(setter, "Hinted").send("hint")
    pupil(setter, "Noted").send("mark", marks="3:out")
    assert sorted(line[1:] for line in lines_on(setter.send("end"))) == [
        ("Hinted", "Not solved after 0 guesses · 1 hint used"),
        ("Noted", "Not solved after 0 guesses · No hints used"),
    ]
    assert hinted.reload()["result"] == "void"
    for address in ("/history/", "/stats/", f"/review/{hinted['board-id']}/"):
        assert hinted.client.get(address).status_code == 200


def test_the_setter_sees_who_is_taking_notes_and_who_is_stuck_and_the_wall_does_not(time_machine):
    setter = set_with()
    pupil(setter, "Stuck").guess("0123").send("hint")
    pupil(setter, "Done").guess("0719")
    noting = pupil(setter, "Noting").send("mark", marks="3:out")
    time_machine.move_to(timezone.now() + timedelta(minutes=5, seconds=10))
    noting.send("mark", marks="4:out")
    assert [line[1:] for line in lines_on(setter.reload())[1:]] == [
        ("Stuck", "1 guess so far · 1 hint"),
        ("Noting", "Taking notes"),
    ]
    moved = f"?members={','.join(member_ids(setter))}"
    for page in (setter.text, text_of(setter.client.get(setter.url + moved))):
        assert (page.count("No move"), "1 hint No move for 5 min" in page) == (1, True)
    for address in ("projector/", f"projector/{moved}"):
        assert "No move" not in setter.client.get(setter.url + address).text


def test_the_totals_show_the_hints_that_decided_a_place_and_the_work_in_unsolved_rounds():
    setter = set_with()
    next_round(setter, "2468")
    pupil(setter, "Ann").send("hint").guess("2468")
    pupil(setter, "Bob").guess("2468")
    pupil(setter, "Cy").guess("0123", "4567").send("hint")
    page = setter.send("end").response
    assert [cells(page, name) for name in ("1 Bob", "2 Ann", "Cy")] == [
        ["1", "1", "0"],
        ["1", "1", "1"],
        ["0", "– (+2)", "– (+1)"],
    ]
    wall = text_of(setter.client.get(f"{setter.url}projector/"))
    assert "2 Ann 1 solved in 1 · 1 hint 3 Cy None solved" in wall
    assert "2 Ann 1 guess · 1 hint Cy Not solved · 1 hint" in wall


def test_the_projector_has_a_riddles_clues_once_the_round_has_started():
    setter = set_with(code="", kind="easy", together="1")
    wall = Table(f"{setter.url}projector/", setter.client)
    assert ("data-clue" in wall.html, f"{setter.url}results.csv" in wall.html) == (False, True)
    round_ = ChallengeRound.objects.get()
    wall.send("start")
    assert wall.html.count("data-clue=") == len(round_.riddle.rows)
    assert all(shows(wall.html, row.guess) for row in round_.riddle.rows)
    assert not shows(wall.html, round_.secret)

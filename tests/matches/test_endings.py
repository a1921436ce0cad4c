"""Every way that a round can end."""

import io
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from games.models import Result
from matches.models import LoggedMove, Match
from tests.support.match import begun_pair, joined_pair, turn
from tests.support.seat import commitment

pytestmark = pytest.mark.django_db


def results():
    return list(Result.objects.order_by("player_id").values_list("outcome", flat=True))


@pytest.fixture
def pair():
    return begun_pair()


@pytest.fixture
def won(pair):
    """The first seat has found 0719, and the second has missed its last chance."""
    first, second = pair
    turn(first, second, "0719")
    assert "Last chance" in second.text
    turn(second, first, "1357")
    return pair


@pytest.fixture
def later(time_machine):
    return lambda hours: time_machine.move_to(timezone.now() + timedelta(hours=hours))


def test_a_win_counts_once_revealed_and_the_loser_need_not_reveal(won, later):
    first, second = won
    assert (first.standing, results()) == (("won", False), [])
    assert "Waiting to be confirmed" in second.text
    assert first.do("rematch") == "reveal_first"
    first.reveal()
    assert "Every reply was checked" in second.text
    later(13)
    assert (first.standing, results()) == (("won", True), ["won", "lost"])


def test_a_draw_needs_both_reveals(pair):
    first, second = pair
    turn(first, second, "0719")
    turn(second, first, "2468")
    first.reveal()
    assert (first.standing, results()) == (("draw", False), [])
    second.reveal()
    assert results() == ["draw", "draw"]


def test_replies_that_fit_no_code_lose_at_once(pair):
    first, second = pair
    turn(first, second, "0123", lie=(3, 1))
    first.sync().reveal()
    assert results() == ["won", "lost"]
    assert all("fit no secret at all" in seat.text for seat in pair)


def test_a_false_reply_loses_even_to_a_player_who_quit(pair):
    first, second = pair
    turn(first, second, "0719", lie=(0, 0))
    first.do("quit")
    first.reveal()
    assert results() == []
    second.reveal()
    assert results() == ["won", "lost"]
    assert all("guess 1 was false" in seat.text for seat in pair)


@pytest.mark.parametrize("secret", ["0011", "<b>", ""])
def test_an_illegal_secret_loses(secret):
    first, second = begun_pair(("2468", secret))
    first.do("quit")
    first.reveal()
    second.reveal()
    assert results() == ["won", "lost"]
    assert f"“{secret}”, breaks the rules" in first.text


def test_two_cheats_make_the_round_void(pair):
    first, second = pair
    turn(first, second, "0719", lie=(0, 0))
    turn(second, first, "1357", lie=(3, 1))
    second.reveal()
    assert (first.standing, results()) == (("void", True), ["void", "void"])


def test_an_early_or_wrong_reveal_is_refused_and_may_be_tried_again(pair):
    first, second = pair
    assert first.reveal() == "round_not_over"
    second.do("quit")
    assert first.do("reveal", secret="2469", salt=first.salt) == "wrong_reveal"
    assert not LoggedMove.objects.filter(kind="reveal").exists()
    assert (first.reveal(), results()) == ("ok", ["won", "lost"])


@pytest.mark.parametrize(("round_", "seat"), [(1, 0), (2, 1)])
def test_another_seats_or_rounds_commitment_cannot_be_opened(round_, seat):
    first, second = joined_pair()
    first.choose("2468")
    second.do("commit", commitment=commitment(first.token, round_, seat, "2468", first.salt))
    first.do("quit")
    assert second.do("reveal", secret="2468", salt=first.salt) == "wrong_reveal"


def test_a_winner_who_cannot_reveal_quits_to_play_on(won):
    first, second = won
    second.reveal()
    assert [first.do("quit"), first.do("rematch"), second.do("rematch")] == ["ok"] * 3
    assert (first.sync().view["round"], results()) == (2, ["lost", "won"])


def test_a_rematch_waits_for_a_loser_who_turns_out_to_have_won(pair):
    first, second = pair
    turn(first, second, "0719", lie=(0, 0))
    turn(second, first, "2468")
    first.do("rematch")
    second.reveal()
    second.do("rematch")
    assert first.sync().view["round"] == 1
    first.reveal()
    assert (first.view["round"], results()) == (2, ["won", "lost"])


def test_rematches_alternate_the_first_turn_and_keep_the_score(won):
    first, second = won
    first.reveal()
    first.do("rematch")
    second.do("rematch")
    assert first.do("rematch") == "ok"  # A retry, from the round before.
    first.choose("1234")
    second.choose("5678")
    assert (first.sync().view["owes"], second.view["owes"]) == (None, "guess")
    assert "You 1–0" in first.text


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (lambda first, second: None, ["abandoned", "void"]),
        (lambda first, second: first.sync().guess("0719"), ["void", "abandoned"]),
        (lambda first, second: first.do("quit"), ["lost", "abandoned"]),
    ],
    ids=["a guess", "a reply", "a reveal"],
)
def test_expiry_is_abandonment_by_whoever_owes(pair, later, script, expected):
    script(*pair)
    later(12.01)
    assert pair[0].guess("1234") == "match_ended"
    assert results() == expected
    assert "expired" in pair[1].text


def test_actions_restart_the_clock_but_visits_and_retries_do_not(pair, later):
    first, second = pair
    later(11)
    first.guess("0123")
    later(11)
    first.client.get(first.path)
    assert (first.guess("0123"), first.view["ended"]) == ("ok", False)
    later(2)
    assert second.sync().view["ended"]


def test_purging_frees_the_rows_and_keeps_the_results(won, later, client):
    later(13)
    assert client.get(won[0].path).status_code == 410
    begun_pair()
    later(13)
    begun_pair()
    call_command("purge_expired", stdout=io.StringIO())
    assert (Match.objects.count(), results()) == (1, ["abandoned", "void"] * 2)
    assert b"Start a new match" in client.get(won[0].path).content

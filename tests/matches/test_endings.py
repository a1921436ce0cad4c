"""How a round ends while its link lasts."""

import pytest

from games.models import StoredMove
from tests.support.match import begun_pair, joined_pair, turn
from tests.support.records import results
from tests.support.seat import commitment

pytestmark = pytest.mark.django_db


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
    assert not StoredMove.objects.filter(kind="reveal").exists()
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


def test_cancelling_just_after_a_friend_has_joined_is_no_loss():
    first, second = joined_pair()
    second.choose("0719")
    assert (first.do("quit"), first.view["ended"], results()) == ("ok", True, [])
    assert "They cancelled it" in second.text


def test_a_rematch_clears_the_notes_and_the_hints(pair):
    first, second = pair
    turn(first, second, "2345")
    first.do("hint")
    for step in (second.quit, first.reveal, first.rematch, second.rematch):
        step()
    first.sync().choose("1234")
    second.choose("5678")
    assert 'data-notes=""' in first.sync().view["html"]
    first.quit()
    second.reveal()
    assert results("hints", side=0) == [1, 0]

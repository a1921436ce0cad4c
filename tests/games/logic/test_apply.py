"""The reducer by itself, with no database and no page."""

from functools import reduce

import pytest

from games.logic import refusals
from games.logic.duel import Side
from games.logic.ending import Ending, Reason
from games.logic.game import GameState, Owed, Seating
from games.logic.moves import (
    Choose,
    Commit,
    Expire,
    Guess,
    Hint,
    Note,
    Pass,
    Quit,
    Reply,
    Reveal,
    Stop,
)
from games.logic.notes import Mark, Notes
from games.logic.reducer import apply
from games.logic.setup import Setup
from solver.engine.refusals import ImpossibleReply, RepeatedSymbol
from solver.engine.rules import BULLS_AND_COWS

A, B = Side
FOUR = Setup(BULLS_AND_COWS)


def after(state, *moves):
    return reduce(apply, moves, state)


def alone(setup=FOUR, limit=100):
    return GameState(setup, Seating.ALONE, limit, ("0719",), (Notes(),))


def duel(seating, limit=100, opener=A):
    return GameState(FOUR, seating, limit, ("", ""), (Notes(), Notes()), opener)


def on_one_device(limit=100):
    """A has chosen 2468 and B 0719, and the device is back with A."""
    moves = Choose(A, "2468"), Pass(A, 0), Choose(B, "0719"), Pass(B, 0)
    return after(duel(Seating.ONE_DEVICE, limit), *moves)


ONLINE = after(duel(Seating.ONLINE), Commit(A, "a"), Commit(B, "b"))
LAST_CHANCE = after(ONLINE, Guess(A, 1, "0719"), Reply(B, 1, 4, 0))
A_FOUND_IT = after(LAST_CHANCE, Guess(B, 1, "1357"), Reply(A, 1, 0, 0))
A_REVEALS, B_REVEALS = Reveal(A, "2468", "salt"), Reveal(B, "0719", "salt")


@pytest.mark.parametrize(
    ("moves", "ending"),
    [
        ([Guess(A, 1, "0123")], None),
        ([Guess(A, 1, "0719")], Ending(Reason.FOUND, (A,), ("won",))),
        ([Guess(A, 1, "0123"), Guess(A, 2, "0719")], Ending(Reason.FOUND, (A,), ("won",))),
        ([Guess(A, 1, "0123"), Guess(A, 2, "4567")], Ending(Reason.LIMIT, (), ("lost",))),
        ([Quit(A)], Ending(Reason.GAVE_UP, (A,), ("lost",))),
        ([Stop(Reason.SET_ASIDE)], Ending(Reason.SET_ASIDE, (), ("void",))),
    ],
)
def test_how_a_board_played_alone_ends(moves, ending):
    assert after(alone(limit=2), *moves).ending == ending


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (alone(), Guess(A, 1, "0719")),
        (alone(), Quit(A)),
        (after(on_one_device(), Guess(A, 1, "0123")), Pass(A, 2)),
        (duel(Seating.ONLINE), Commit(A, "a")),
        (after(ONLINE, Guess(A, 1, "0123")), Reply(B, 1, 1, 1)),
        (A_FOUND_IT, A_REVEALS),
        (A_FOUND_IT, Expire()),
    ],
)
def test_a_retry_returns_the_very_same_state(state, move):
    played = apply(state, move)
    assert played != state
    assert apply(played, move) is played


@pytest.mark.parametrize(
    ("state", "move", "refusal"),
    [
        (alone(), Guess(A, 2, "0123"), refusals.StalePage),
        (alone(), Guess(A, 1, "0113"), RepeatedSymbol),
        (alone(), Pass(A, 1), refusals.UnknownAction),
        (alone(), Choose(A, "0123"), refusals.AlreadyChosen),
        (after(alone(), Guess(A, 1, "0123")), Guess(A, 2, "0123"), refusals.AlreadyPlayed),
        (after(alone(), Quit(A)), Guess(A, 1, "0719"), refusals.GameOver),
        (after(alone(), Quit(A)), Hint(A), refusals.GameOver),
        (duel(Seating.ONE_DEVICE), Choose(A, "1123"), RepeatedSymbol),
        (duel(Seating.ONE_DEVICE), Guess(A, 1, "0123"), refusals.NotChosenYet),
        (duel(Seating.ONE_DEVICE), Pass(A, 1), refusals.NotChosenYet),
        (duel(Seating.ONE_DEVICE), Quit(A), refusals.NotChosenYet),
        (on_one_device(), Choose(A, "1234"), refusals.AlreadyChosen),
        (on_one_device(), Pass(A, 1), refusals.GuessFirst),
        (on_one_device(), Quit(B), refusals.StalePage),
        (on_one_device(), Hint(B), refusals.StalePage),
        (after(on_one_device(), Guess(A, 1, "0123")), Guess(A, 2, "4567"), refusals.OutOfTurn),
        (ONLINE, Commit(A, "another"), refusals.AlreadyChosen),
        (ONLINE, Guess(B, 1, "0123"), refusals.OutOfTurn),
        (ONLINE, Reply(B, 1, 0, 0), refusals.NoSuchGuess),
        (ONLINE, A_REVEALS, refusals.RoundNotOver),
        (after(ONLINE, Guess(A, 1, "0123")), Guess(A, 1, "4567"), refusals.OutOfTurn),
        (after(ONLINE, Guess(A, 1, "0123")), Reply(B, 1, 3, 2), ImpossibleReply),
        (A_FOUND_IT, Quit(B), refusals.GameOver),
    ],
)
def test_refusals(state, move, refusal):
    with pytest.raises(refusal):
        apply(state, move)


def test_strict_play_names_the_first_of_several_rows_that_rule_a_guess_out():
    state = after(alone(Setup(BULLS_AND_COWS, strict=True)), Guess(A, 1, "2345"))
    state = apply(state, Guess(A, 2, "0168"))
    with pytest.raises(refusals.RuledOut) as refused:
        apply(state, Guess(A, 3, "2346"))
    assert refused.value.values == {"guess": "2346", "turn": 1}


def test_strict_play_names_the_row_that_rules_a_guess_out():
    state = after(alone(Setup(BULLS_AND_COWS, strict=True)), Guess(A, 1, "2345"))
    state = apply(state, Guess(A, 2, "0168"))
    with pytest.raises(refusals.RuledOut) as refused:
        apply(state, Guess(A, 3, "6789"))
    assert refused.value.values == {"guess": "6789", "turn": 2}


def test_notes_and_hints_belong_to_one_board_and_a_hint_counts_once_a_turn():
    state = after(on_one_device(), Guess(A, 1, "2345"), Note(A, {"9": "in"}), Hint(A), Hint(A))
    assert state.notes == (Notes({"9": "in"}, hints=1, hinted_turn=2), Notes())
    assert state.notes[A].last_hint(state.boards[A]) == (360, "", ("016789",) * 4)


@pytest.mark.parametrize(
    ("first", "second", "ending"),
    [
        ("0719", "1357", Ending(Reason.FOUND, (A,), ("won", "lost"))),
        ("0719", "2468", Ending(Reason.FOUND, (A, B), ("draw", "draw"))),
        ("0123", "2468", Ending(Reason.FOUND, (B,), ("lost", "won"))),
        ("0123", "1357", Ending(Reason.LIMIT, (), ("draw", "draw"))),
    ],
)
def test_a_duel_ends_on_equal_turns(first, second, ending):
    state = after(on_one_device(limit=1), Guess(A, 1, first), Pass(A, 2))
    assert state.ending is None
    assert apply(state, Guess(B, 1, second)).ending == ending


def test_whoever_has_found_the_secret_cannot_lose_by_stopping_on_one_device():
    state = after(on_one_device(), Guess(A, 1, "0719"), Quit(A))
    assert state.ending == Ending(Reason.FOUND, (A,), ("won", "lost"))


def test_the_second_side_can_open():
    state = after(duel(Seating.ONLINE, opener=B), Commit(A, "a"), Commit(B, "b"))
    assert (state.owed_by(A), state.owed_by(B)) == (None, Owed.GUESS)


def test_an_online_win_has_no_ending_until_it_is_revealed():
    assert (A_FOUND_IT.outcome(A), A_FOUND_IT.ending) == ("won", None)
    assert apply(A_FOUND_IT, A_REVEALS).ending == Ending(Reason.FOUND, (A,), ("won", "lost"))


def test_an_ending_once_written_is_not_changed_by_a_later_reveal():
    b_lied = after(ONLINE, Guess(A, 1, "0719"), Reply(B, 1, 0, 0))
    state = after(b_lied, Quit(A), Quit(B), A_REVEALS, B_REVEALS)
    assert B in state.lies
    assert (state.outcome(A), state.outcome(B)) == ("lost", "lost")


@pytest.mark.parametrize(
    ("state", "by", "outcomes"),
    [
        (duel(Seating.ONLINE), (A, B), (None, None)),
        (after(duel(Seating.ONLINE), Commit(A, "a")), (B,), (None, None)),
        (ONLINE, (A,), ("abandoned", "void")),
        (after(ONLINE, Guess(A, 1, "0719")), (B,), ("void", "abandoned")),
        (LAST_CHANCE, (B,), ("void", "abandoned")),
    ],
)
def test_expiry_names_whoever_was_waited_for(state, by, outcomes):
    assert apply(state, Expire()).ending == Ending(Reason.EXPIRED, by, outcomes)


@pytest.mark.parametrize(
    ("state", "owed"),
    [
        (A_FOUND_IT, [A_REVEALS]),
        (after(ONLINE, Quit(B)), [A_REVEALS]),
        (after(LAST_CHANCE, Guess(B, 1, "1357")), [Reply(A, 1, 0, 0), A_REVEALS]),
    ],
)
def test_a_win_can_still_be_confirmed_after_expiry_until_it_is_stopped(state, owed):
    state = apply(state, Expire())
    assert (state.ending, state.result(A)) == (None, None)
    assert after(state, *owed).ending.outcomes == ("won", "lost")
    stopped = apply(state, Stop(Reason.EXPIRED)).ending
    assert (stopped.by, stopped.outcomes[A]) == ((A,), "abandoned")


def test_a_quit_goes_on_record_at_expiry_while_the_winner_is_still_away():
    state = after(ONLINE, Quit(B))
    assert (state.result(B), apply(state, Expire()).result(B)) == (None, "lost")


@pytest.mark.parametrize(
    ("stamp", "mark"),
    [("phone.9000000", "in"), ("laptop.9000000", "out"), ("phone.1", "out"), ("", "out")],
)
def test_a_note_that_comes_after_a_later_one_from_its_device_is_ignored(stamp, mark):
    notes = Notes().marked({"3": Mark.IN}, "phone.9000500").marked({"3": Mark.OUT}, stamp)
    assert notes.marks == {"3": mark}

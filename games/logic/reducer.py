"""The one path that every move of every mode takes.

A migration also replays old matches through this code, so a change here can alter what it writes.
`tests/matches/test_migrated_rounds.py` checks those results.
"""

from dataclasses import replace
from typing import TypeVar, assert_never

from games.logic import refusals
from games.logic.board import Outcome
from games.logic.duel import Side
from games.logic.ending import Ending, Reason
from games.logic.game import GameState, Owed, Seating
from games.logic.moves import (
    Choose,
    Commit,
    Expire,
    Guess,
    Hint,
    Logged,
    Move,
    Note,
    Pass,
    Quit,
    Reply,
    Reveal,
    Stop,
    Take,
)
from solver.engine.position import contradicted
from solver.engine.refusals import ImpossibleReply

T = TypeVar("T")


def apply(state: GameState, move: Move) -> GameState:
    """Returns the game after a move, or raises a refusal.

    A retry of a move that is already logged returns the same state object.
    """
    if move in state.moves:
        return state
    match move:
        case Choose(side, secret):
            _check_choice(state, side)
            state.setup.rules.check(secret)
            return replace(state, secrets=_put(state.secrets, side.rival, secret))
        case Hint(side, turn) if 0 < turn < state.boards[side].turn:
            return state
        case Hint(side):
            _check_in_play(state, side)
            notes = state.notes[side]
            notes = notes.hinted_on_marks() if state.clues else notes.hinted(state.boards[side])
            return replace(state, notes=_put(state.notes, side, notes))
        case Note(side, marks, stamp):
            _check_has_device(state, side)
            notes = state.notes[side].marked(marks, stamp)
            return replace(state, notes=_put(state.notes, side, notes))
        case Stop(reason, by):
            return state if state.ending else replace(state, ending=_cut_short(state, reason, by))
        case Expire() if state.ending:
            return state
        case Expire():
            pass
        case Guess():
            _check_guess(state, move)
        case Pass():
            _check_pass(state, move)
        case Take(side, turn):
            _check_has_device(state, side)
            if not state.is_covered or turn != state.boards[side].turn:
                raise refusals.StalePage
        case Quit(side):
            _check_quit(state, side)
        case Commit(side):
            _check_choice(state, side)
        case Reply():
            _check_reply(state, move)
        case Reveal(side):
            if not state.is_over and state.owed_by(side) is not Owed.REVEAL:
                raise refusals.RoundNotOver
        case _:
            assert_never(move)
    return append(state, move)


def append(state: GameState, move: Logged) -> GameState:
    """Logs a move without checking it, and sets the game's ending if that is now certain."""
    state = replace(state, moves=(*state.moves, move))
    if state.ending:
        return state
    if state.is_over and not any(map(state.is_unconfirmed, state.sides)):
        return replace(state, ending=state.verdict)
    if state.is_expired and not state.is_over and not _awaits_last_reply(state):
        return replace(state, ending=_cut_short(state, Reason.EXPIRED))
    return state


def _put(items: tuple[T, ...], side: Side, item: T) -> tuple[T, ...]:
    return (*items[:side], item, *items[side + 1 :])


def _awaits_last_reply(state: GameState) -> bool:
    """Whether the opener has found the secret and owes a reply to the rival's last guess.

    Such a game stays open after time runs out: the opener has only to reply and reveal.
    """
    return state.is_last_chance and state.pending is not None


def _cut_short(state: GameState, reason: Reason, by: Side | None = None) -> Ending:
    """The ending of a game that was stopped before it was played out.

    Nobody wins, so stalling never pays. A side that gave up or lied loses. Otherwise, once play has
    begun, a side that let the time run out has abandoned the game, and any other result is void.
    """
    named: tuple[Side, ...] = () if by is None else (by,)
    if reason is Reason.EXPIRED:
        named = tuple(side for side in state.sides if _is_waited_for(state, side))
    elif reason is Reason.LIE:
        named = tuple(state.lies)

    def outcome(side: Side) -> Outcome | None:
        if state.has_forfeited(side):
            return Outcome.LOST
        if not state.has_begun and not state.is_over:
            return None
        return Outcome.ABANDONED if reason is Reason.EXPIRED and side in named else Outcome.VOID

    return Ending(reason, named, tuple(map(outcome, state.sides)))


def _is_waited_for(state: GameState, side: Side) -> bool:
    return state.is_unconfirmed(side) or state.owed_by(side) not in (None, Owed.REVEAL)


def _check_has_device(state: GameState, side: Side) -> None:
    if state.is_over:
        raise refusals.GameOver
    if state.holder not in (None, side):
        raise refusals.StalePage


def _check_in_play(state: GameState, side: Side) -> None:
    if not state.has_begun and not state.is_over:
        raise refusals.NotChosenYet
    _check_has_device(state, side)


def _check_choice(state: GameState, side: Side) -> None:
    if state.has_chosen(side) or state.holder not in (None, side):
        raise refusals.AlreadyChosen
    if state.is_over:
        raise refusals.GameOver


def _check_guess(state: GameState, move: Guess) -> None:
    _check_in_play(state, move.side)
    if state.pending or state.to_play != move.side:
        raise refusals.OutOfTurn
    board = state.boards[move.side]
    board.check_guess(move.turn, move.code)
    if state.setup.strict and (clashes := contradicted(board.rows, move.code)):
        raise refusals.RuledOut(guess=move.code, turn=clashes[0])


def _check_pass(state: GameState, move: Pass) -> None:
    if state.seating is not Seating.ONE_DEVICE:
        raise refusals.UnknownAction
    _check_has_device(state, move.side)
    if not state.has_chosen(move.side):
        raise refusals.NotChosenYet
    if state.has_begun and state.to_play == move.side:
        raise refusals.GuessFirst
    if move != state.pass_by(move.side):
        raise refusals.StalePage


def _check_quit(state: GameState, side: Side) -> None:
    if state.seating is not Seating.ONLINE:
        _check_in_play(state, side)
    elif state.is_over and not state.is_unconfirmed(side):
        # Online, quitting is also the way out for a side that has lost its secret.
        raise refusals.GameOver


def _check_reply(state: GameState, move: Reply) -> None:
    if state.is_over:
        raise refusals.GameOver
    guess = state.pending
    if guess is None or (guess.side, guess.turn) != (move.side.rival, move.turn):
        raise refusals.NoSuchGuess
    if move.bulls + move.cows > state.setup.rules.length:
        raise ImpossibleReply

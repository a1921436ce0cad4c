"""Which moves a round accepts."""

import hashlib
from dataclasses import replace
from typing import assert_never

from games.logic.duel import Side
from games.logic.refusals import AlreadyChosen, NotChosenYet, OutOfTurn
from matches import refusals
from matches.moves import Commit, Guess, Move, Quit, Rematch, Reply, Reveal
from matches.round import Round
from solver.engine.refusals import ImpossibleReply

VERSION_TAG = "bulls-and-cows/1"


def commitment(match: str, round_: int, side: Side, secret: str, salt: str) -> str:
    text = f"{VERSION_TAG}|{match}|{round_}|{side:d}|{secret}|{salt}"
    return hashlib.sha256(text.encode()).hexdigest()


def apply(round_: Round, move: Move) -> Round:
    """The round after a move. An identical retry returns the very same round."""
    if move in round_.moves:
        return round_
    match move:
        case Commit():
            _check_commit(round_, move)
        case Guess():
            _check_guess(round_, move)
        case Reply():
            _check_reply(round_, move)
        case Reveal():
            _check_reveal(round_, move)
        case Quit():
            if round_.is_decided and not round_.is_unconfirmed(move.side):
                raise refusals.RoundOver
        case Rematch():
            if not round_.is_decided:
                raise refusals.RoundNotOver
            if not round_.may_move_on(move.side):
                raise refusals.RevealFirst
        case _:
            assert_never(move)
    return replace(round_, moves=(*round_.moves, move))


def _check_commit(round_: Round, move: Commit) -> None:
    if round_.find(Commit, move.side):
        raise AlreadyChosen
    if round_.is_decided:
        raise refusals.RoundOver


def _check_guess(round_: Round, move: Guess) -> None:
    if round_.is_decided:
        raise refusals.RoundOver
    if not round_.has_begun:
        raise NotChosenYet
    if round_.pending:
        raise OutOfTurn
    round_.duel.check_guess(move.side, move.turn, move.code)


def _check_reply(round_: Round, move: Reply) -> None:
    if round_.is_decided:
        raise refusals.RoundOver
    guess = round_.pending
    if guess is None or (guess.side, guess.turn) != (move.side.rival, move.turn):
        raise refusals.NoSuchGuess
    if move.bulls + move.cows > round_.rules.length:
        raise ImpossibleReply


def _check_reveal(round_: Round, move: Reveal) -> None:
    if not round_.is_decided:
        raise refusals.RoundNotOver
    opened = commitment(round_.match, round_.number, move.side, move.secret, move.salt)
    if round_.find(Commit, move.side) != Commit(move.side, opened):
        raise refusals.WrongReveal

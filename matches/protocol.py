"""The commitment: a salted hash that stops a seat from changing its secret before the reveal."""

import hashlib

from games.logic.duel import Side
from games.logic.game import GameState
from games.logic.moves import Commit, Reveal
from matches.refusals import WrongReveal

VERSION_TAG = "bulls-and-cows/1"


def commitment(match: str, round_: int, side: Side, secret: str, salt: str) -> str:
    text = f"{VERSION_TAG}|{match}|{round_}|{side:d}|{secret}|{salt}"
    return hashlib.sha256(text.encode()).hexdigest()


def check_reveal(match: str, round_: int, state: GameState, reveal: Reveal) -> None:
    opened = commitment(match, round_, reveal.side, reveal.secret, reveal.salt)
    if state.find(Commit, reveal.side) != Commit(reveal.side, opened):
        raise WrongReveal

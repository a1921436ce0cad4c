"""Rounds that have a result. They are read from their games, which outlive the link."""

from dataclasses import dataclass

from games.logic.board import Outcome
from games.logic.duel import Side
from games.models import Board, prefetch_record
from games.views.display import TableView, table_of


@dataclass(frozen=True)
class PastRound:
    number: int
    side: Side
    review_url: str
    table: TableView


def past_rounds(token: str, **whose: object) -> list[PastRound]:
    """Lists the latest round first. `whose` filters the boards, by side or by player."""
    boards = Board.objects.filter(game__round__token=token, **whose).exclude(outcome="")
    # Whoever holds the seat now must not see a deleted account's rounds.
    boards = boards.exclude(player=None)
    boards = boards.select_related("game__round").prefetch_related(*prefetch_record("game__"))
    return [_past_round(board) for board in boards.order_by("-game__round__number")]


def _past_round(board: Board) -> PastRound:
    round_, side = board.game.round, Side(board.side)
    return PastRound(round_.number, side, round_.get_absolute_url(), table_of(board.game, side))


@dataclass(frozen=True)
class FinalScore:
    mine: int
    theirs: int
    friend: str  # The opponent's name. Empty if they gave none, or have deleted their account.


def final_score(token: str, side: Side) -> FinalScore:
    boards = Board.objects.filter(game__round__token=token)
    winners = list(boards.filter(outcome=Outcome.WON).values_list("side", flat=True))
    theirs = boards.filter(side=side.rival).select_related("player__user", "game__round")
    last = theirs.latest("game__round__number")
    return FinalScore(winners.count(side), winners.count(side.rival), last.game.round.name_on(last))

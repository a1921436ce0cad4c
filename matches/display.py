"""What one seat may see. Templates and sockets are given this and nothing else."""

from dataclasses import dataclass
from typing import Any

from django.template.loader import render_to_string
from django.utils import translation

from games.display import BoardView, NotesView, Phase, TableView
from games.logic.board import Outcome
from games.logic.duel import Side
from games.variants import Variant
from matches.moves import Commit, Guess, Rematch, Reveal
from matches.referee import Referee
from matches.round import Debt, Lie
from solver.engine.refusals import Refusal

TABLE = "matches/table.html"
PHASES: dict[Debt | None, Phase] = {Debt.COMMIT: Phase.SECRET, Debt.GUESS: Phase.GUESS}


@dataclass(frozen=True)
class SideView:
    """Facts about one seat that both may know."""

    name: str = ""
    wins: int = 0
    owes: Debt | None = None
    pending: Guess | None = None
    lie: Lie | None = None
    revealed: str | None = None
    is_unconfirmed: bool = False
    wants_rematch: bool = False


@dataclass(frozen=True)
class SeatView:
    match: str
    version: int
    round: int
    side: Side
    commitment: str | None
    is_joined: bool
    is_ended: bool
    is_closed: bool
    is_abandoned: bool
    me: SideView
    them: SideView
    table: TableView

    def as_frame(self) -> dict[str, Any]:
        table, rules = self.table, self.table.variant.rules
        to_score = self.them.pending
        return {
            "type": "view",
            "version": self.version,
            "match": self.match,
            "round": self.round,
            "seat": int(self.side),
            "rules": {"symbols": rules.symbols, "length": rules.length, "repeats": rules.repeats},
            "joined": self.is_joined,
            "ended": self.is_ended,
            "commitment": self.commitment,
            "owes": self.me.owes and self.me.owes.value,
            "turn": table.turn,
            "to_score": to_score and {"turn": to_score.turn, "code": to_score.code},
            "mine": [row._asdict() for row in table.mine.rows],
            "theirs": [row._asdict() for row in table.theirs.rows],
            "outcome": table.outcome and table.outcome.value,
            "confirmed": bool(table.outcome)
            and not (self.me.is_unconfirmed or self.them.is_unconfirmed),
            # A device that owes a reply sends it at once, and is drawn the view after that.
            "html": None if self.me.owes is Debt.REPLY else render_to_string(TABLE, self.context),
        }

    @property
    def context(self) -> dict[str, Any]:
        return {"seat": self, "table": self.table, "variant": self.table.variant}


def view_for(referee: Referee, side: Side) -> SeatView:
    match, round_ = referee.match, referee.round
    me, them = _side_view(referee, side), _side_view(referee, side.rival)
    outcome = referee.final_outcome(side) if match.ended else round_.outcome(side)
    is_idle = match.ended or round_.is_decided or not referee.is_full
    commit = round_.find(Commit, side)
    return SeatView(
        match=match.token,
        version=match.version,
        round=round_.number,
        side=side,
        commitment=commit.commitment if commit else None,
        is_joined=referee.is_full,
        is_ended=match.ended,
        is_closed=match.closed,
        is_abandoned=outcome is Outcome.ABANDONED,
        me=me,
        them=them,
        table=TableView(
            variant=Variant(match.variant),
            phase=Phase.IDLE if is_idle else PHASES.get(me.owes, Phase.WAIT),
            board_id=f"round-{round_.number}",
            mine=_board_view(referee, side, them),
            theirs=_board_view(referee, side.rival, me),
            notes=NotesView.of(referee.seats[side], round_.duel.boards[side]),
            outcome=Outcome.VOID if outcome is Outcome.ABANDONED else outcome,
            hit_limit=round_.duel.hit_limit,
            is_last_chance=round_.duel.is_last_chance,
        ),
    )


def frame_for(referee: Referee, side: Side) -> dict[str, Any]:
    with translation.override(referee.seats[side].language):
        return view_for(referee, side).as_frame()


def _side_view(referee: Referee, side: Side) -> SideView:
    round_, seat = referee.round, referee.seats.get(side)
    if seat is None:
        return SideView()
    is_live = referee.is_full and not referee.match.ended
    pending, reveal = round_.pending, round_.find(Reveal, side)
    return SideView(
        name=seat.name,
        wins=seat.wins,
        owes=round_.debt(side) if is_live else None,
        pending=pending if is_live and pending and pending.side == side else None,
        lie=round_.lies.get(side),
        revealed=reveal.secret if reveal else None,
        is_unconfirmed=is_live and round_.is_unconfirmed(side),
        wants_rematch=round_.find(Rematch, side) is not None,
    )


def _board_view(referee: Referee, side: Side, rival: SideView) -> BoardView:
    board, seat = referee.round.duel.boards[side], referee.seats.get(side)
    secret = rival.revealed
    try:
        board.rules.check_symbols(secret or "")
    except Refusal:
        secret = None  # It cannot be drawn as pegs; the verdict quotes it instead.
    hints = seat.hints if seat and referee.round.is_decided else 0
    return BoardView(board.rows, secret, hints, board.gave_up)

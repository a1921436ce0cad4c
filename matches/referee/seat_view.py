"""What one seat may see. Templates and sockets are given this and nothing else."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from django.template.loader import render_to_string
from django.utils import translation

from games.logic.duel import Side
from games.logic.game import Owed
from games.logic.lies import Lie
from games.logic.moves import Commit, Guess, Reveal
from games.logic.setup import Setup
from games.views.display import BoardView, Phase, TableView, table_of
from matches.referee.past_rounds import PastRound, past_rounds
from matches.referee.referee import Referee
from solver.engine.refusals import Refusal

TABLE = "matches/table.html"


@dataclass(frozen=True)
class SideView:
    """Facts about one seat that both seats may know."""

    name: str = ""
    wins: int = 0
    owes: Owed | None = None
    pending: Guess | None = None
    lie: Lie | None = None
    revealed: str | None = None
    is_unconfirmed: bool = False
    wants_rematch: bool = False
    has_left: bool = False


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
    ends_at: datetime
    # The deadline for a reveal. It is set only if the link has ended and the round has not.
    confirm_by: datetime | None
    me: SideView
    them: SideView
    table: TableView
    # The previous round. It is set only if the link ended on a rematch that never began.
    last_played: PastRound | None

    @property
    def is_waiting(self) -> bool:
        """Whether this seat is waiting for the friend to join or move, while the link is open."""
        is_open = not self.is_ended and not self.table.ending
        return is_open and (not self.is_joined or bool(self.them.owes and not self.me.owes))

    @property
    def is_due(self) -> bool:
        """Whether the match is waiting for this seat. A losing seat's reveal is not waited for."""
        if self.table.outcome:
            is_asked = self.them.wants_rematch and not self.me.wants_rematch and not self.is_ended
            return self.me.is_unconfirmed or is_asked
        return self.me.owes is not None

    def as_frame(self) -> dict[str, Any]:
        table, rules = self.table, self.table.setup.rules
        to_score = self.them.pending
        return {
            "type": "view",
            "version": self.version,
            "match": self.match,
            "round": self.round,
            "seat": int(self.side),
            "rules": {"symbols": rules.symbols, "length": rules.length, "repeats": rules.repeats}
            | _options(table.setup),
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
            # A device that owes a reply sends it at once and gets a new view, so drawing this view
            # would be wasted.
            "html": None if self.me.owes is Owed.REPLY else render_to_string(TABLE, self.context),
        }

    @property
    def context(self) -> dict[str, Any]:
        return {"seat": self, "table": self.table, "setup": self.table.setup}


def _options(setup: Setup) -> dict[str, Any]:
    """The setup's options that are in force.

    The rest are left out, so that a plain game's frame has only the fields that older clients know.
    """
    options = {"limit": setup.limit, "strict": setup.strict}
    in_force: dict[str, Any] = {name: value for name, value in options.items() if value}
    return in_force | ({"leading_zero": False} if setup.rules.bars_zero else {})


def view_for(referee: Referee, side: Side) -> SeatView:
    match, state = referee.match, referee.state
    me, them = _side_view(referee, side), _side_view(referee, side.rival)
    table, commit = table_of(match.game, side), state.find(Commit, side)
    is_unplayed = match.ended and match.round > 1 and not table.outcome and state.ending
    before = {"side": side, "game__round__number": match.round - 1}
    earlier = past_rounds(match.token, **before) if is_unplayed else []
    return SeatView(
        match=match.token,
        version=match.version,
        round=match.round,
        side=side,
        commitment=commit.commitment if commit else None,
        is_joined=referee.is_full,
        is_ended=match.ended,
        is_closed=match.closed,
        ends_at=match.expires_at,
        confirm_by=match.confirm_by if match.ended and not state.ending else None,
        me=me,
        them=them,
        table=replace(
            table,
            phase=table.phase if referee.is_full or table.phase is Phase.SECRET else Phase.IDLE,
            board_id=f"round-{match.round}",
            mine=_as_revealed(referee, table.mine, them),
            theirs=_as_revealed(referee, table.theirs, me),
        ),
        last_played=next(iter(earlier), None),
    )


def frame_for(referee: Referee, side: Side) -> dict[str, Any]:
    with translation.override(referee.seats[side].language):
        return view_for(referee, side).as_frame()


def _side_view(referee: Referee, side: Side) -> SideView:
    state, seat = referee.state, referee.seats.get(side)
    if seat is None:
        return SideView()
    is_live = referee.is_full and not (referee.match.ended and state.ending)
    pending, reveal = state.pending, state.find(Reveal, side)
    return SideView(
        name=seat.name,
        wins=seat.wins,
        owes=state.owed_by(side) if is_live else None,
        pending=pending if pending and pending.side == side else None,
        lie=state.lies.get(side),
        revealed=reveal.secret if reveal else None,
        is_unconfirmed=state.is_unconfirmed(side),
        wants_rematch=seat.wants_rematch,
        has_left=not seat.browser,
    )


def _as_revealed(referee: Referee, board: BoardView, rival: SideView) -> BoardView:
    """Adds the secret that the rival revealed, even if the rival lied.

    The count of hints is hidden until the round is over.
    """
    secret = rival.revealed
    try:
        referee.state.setup.rules.check_symbols(secret or "")
    except Refusal:
        secret = None  # This secret cannot be drawn as pegs, so the verdict quotes it.
    return replace(board, secret=secret, hints=board.hints if referee.state.is_over else 0)

"""The referee, through which every change to a match is made, including the end of its link."""

from collections.abc import Callable
from typing import Self

from django.db import transaction
from django.utils import timezone

from games.logic import moves
from games.logic.board import Outcome
from games.logic.duel import Side
from games.logic.ending import Reason
from games.logic.game import GameState
from games.logic.refusals import GameOver
from matches import refusals
from matches.models import Match, Round, Seat
from matches.referee import store
from matches.referee.notices import Situation, post_notice
from solver.engine.refusals import Refusal


class Referee:
    """A match and its seats, with a record of what one change did to them.

    A refusal does not roll the transaction back. So a change must raise it before it alters the
    match, and anything else that the change wrote is kept, such as a name typed on joining.
    """

    def __init__(self, match: Match, seats: dict[Side, Seat]) -> None:
        self.match, self.seats = match, seats
        self.to_tell: set[Side] = set()  # The seats whose view has changed.
        self.refusal: Refusal | None = None
        # The seat that moved. It gets no notification of its own move.
        self.actor: Side | None = None

    @classmethod
    def handle(cls, token: str, change: Callable[[Self], None] = lambda _: None) -> Self:
        """Locks the match, ends it if it has expired, calls `change` and commits.

        Returns the referee. If `change` raises a refusal, that is caught and kept in `refusal`.
        """
        with transaction.atomic():
            match = store.lock_match(token)
            referee = cls(match, store.load_seats(match))
            before = referee._situations()
            referee._check_clock()
            try:
                change(referee)
            except GameOver:
                referee.refusal = refusals.RoundOver()
            except Refusal as refusal:
                referee.refusal = refusal
            if referee.to_tell:
                match.version += 1
                match.save()
                referee._post_notices(before)
        return referee

    def _situations(self) -> dict[Side, Situation]:
        subscribed = (side for side, seat in self.seats.items() if seat.is_subscribed)
        return {side: Situation.of(self.state, self.seats, side) for side in subscribed}

    def _post_notices(self, before: dict[Side, Situation]) -> None:
        for side, now in self._situations().items():
            if side != self.actor and now.is_news_after(before.get(side, now)):
                post_notice(self.seats[side], self.match.version)

    @property
    def state(self) -> GameState:
        return self.match.game.state

    @property
    def is_full(self) -> bool:
        return len(self.seats) == len(Side)

    def side_of(self, browser: str | None) -> Side | None:
        sides = (side for side, seat in self.seats.items() if browser and seat.browser == browser)
        return next(sides, None)

    def play(self, move: moves.Move) -> None:
        was_open = self.state.ending is None
        self.match.game.play(move)
        for side, seat in self.seats.items():
            if was_open and self.state.result(side) is Outcome.WON:
                seat.wins += 1
                seat.save()
        if was_open and self.state.ending:
            first, second = (self.seats[s].name if s in self.seats else "" for s in Side)
            Round.objects.filter(game=self.match.game).update(first_name=first, second_name=second)

    # Closing and expiry

    def close(self, reason: Reason = Reason.CLOSED, by: Side | None = None) -> None:
        if not self.match.ended:
            self.play(moves.Stop(reason, by))
            self.end_link(early=True)

    def check_open(self) -> None:
        if self.match.ended:
            raise refusals.MatchEnded

    def _check_clock(self) -> None:
        if self.match.expires_at <= timezone.now():
            self.end_link(early=False)
            if not self.state.ending and self.match.confirm_by <= timezone.now():
                self.play(moves.Stop(Reason.EXPIRED))
                self.to_tell.update(self.seats)

    def end_link(self, *, early: bool) -> None:
        if not self.match.ended:
            self.match.ended, self.match.closed = True, early
            self.match.expires_at = min(self.match.expires_at, timezone.now())
            self.play(moves.Expire())
            self.to_tell.update(self.seats)

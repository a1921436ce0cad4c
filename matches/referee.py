"""A stored match, and every change that can be made to it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Self

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import get_language

from games.actions import read_marks
from games.days import day_of
from games.logic.board import Outcome
from games.logic.duel import Side
from games.logic.refusals import NotChosenYet
from games.models import Mode, Result
from games.players.models import Player
from games.variants import Variant
from matches import protocol, refusals, store
from matches.frames import Frame
from matches.models import Match, Seat
from matches.moves import Move, Quit
from solver.engine.refusals import Refusal


class Referee:
    """Refusals are raised before anything is written, so they need no rollback."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.seats = store.load_seats(match)
        self.round = store.load_round(match, match.round)
        self.to_tell: set[Side] = set()  # The seats whose view has changed.
        self.refusal: Refusal | None = None

    @classmethod
    def handle(cls, token: str, change: Callable[[Self], None] = lambda _: None) -> Self:
        """Lock, check expiry, make the change and commit. A refusal is left in `refusal`."""
        with transaction.atomic():
            referee = cls(store.lock_match(token))
            if referee.match.expires_at <= timezone.now():
                referee._end()
            try:
                change(referee)
            except Refusal as refusal:
                referee.refusal = refusal
            if referee.to_tell:
                referee.match.version += 1
                store.save_match(referee.match)
        return referee

    @staticmethod
    def create(variant: Variant, player: Player, browser: str) -> Match:
        match = Match(variant=variant, limit=settings.MAX_GUESSES)
        match.restart_clock()
        match.save(force_insert=True)
        match.seats.create(side=Side.FIRST, browser=browser, player=player, language=_language())
        return match

    def side_of(self, browser: str | None) -> Side | None:
        return next((side for side, seat in self.seats.items() if seat.browser == browser), None)

    @property
    def is_full(self) -> bool:
        return len(self.seats) == len(Side)

    def join(self, player: Player, browser: str) -> None:
        if self.side_of(browser) is not None:
            return
        self._check_open()
        if self.is_full:
            raise refusals.MatchFull
        self.match.seats.create(
            side=Side.SECOND, browser=browser, player=player, language=_language()
        )
        self.seats = store.load_seats(self.match)
        self._accepted()

    def hand_over(self, side: Side, key: str, player: Player, browser: str) -> None:
        if self.side_of(browser) == side:
            return  # The answer to an earlier claim was lost.
        self._check_open()
        seat = self.seats.get(side)
        if seat is None or not constant_time_compare(key, seat.handover_key):
            raise refusals.SpentHandover
        if self.side_of(browser) is not None:
            raise refusals.OtherSeat
        seat.browser, seat.player = browser, player
        seat.handovers += 1
        seat.save()
        self.seats = store.load_seats(self.match)
        self.to_tell.update(self.seats)

    def keep_language(self, side: Side) -> None:
        """Pushes are drawn by whoever moves, so each seat's language is kept with it."""
        if self.seats[side].language != _language():
            self.seats[side].language = _language()
            self.seats[side].save()

    def close(self) -> None:
        if not self.match.ended:
            self.match.closed = True
            self.match.expires_at = timezone.now()
            self._end()

    def act(self, side: Side, frame: Frame) -> None:
        number = frame.fields["round"]
        if frame.type in ("hint", "mark"):
            self._check_open(number)
            self._use_notepad(self.seats[side], frame)
            return
        move = frame.move_by(side)
        named = self.round if number == self.round.number else store.load_round(self.match, number)
        if move in named.moves:
            return
        self._check_open(number)
        if self.is_full:
            self._play(move)
        elif isinstance(move, Quit):
            self.close()
        else:
            raise refusals.NobodyJoined

    def _check_open(self, round_number: int | None = None) -> None:
        if self.match.ended:
            raise refusals.MatchEnded
        if round_number not in (None, self.round.number):
            raise refusals.WrongRound

    def _accepted(self) -> None:
        self.match.restart_clock()
        self.to_tell.update(self.seats)

    def _play(self, move: Move) -> None:
        self.round = protocol.apply(self.round, move)
        store.log_move(self.match, move)
        self._accepted()
        if self.round.is_settled or self.round.is_rematched:
            self._record()
        if self.round.is_rematched:
            self.round = self.round.next()
            self.match.round = self.round.number
            for seat in self.seats.values():
                seat.notes, seat.hints, seat.hinted_turn = {}, 0, 0
                seat.save()

    def _use_notepad(self, seat: Seat, frame: Frame) -> None:
        if self.round.is_decided:
            raise refusals.RoundOver
        if not self.round.has_begun:
            raise NotChosenYet
        if frame.type == "hint":
            seat.take_hint(self.round.duel.boards[seat.side])
        else:
            seat.mark(read_marks(frame.fields["marks"], self.round.rules))
        seat.save()
        self.to_tell.add(Side(seat.side))

    def _end(self) -> None:
        if not self.match.ended:
            self.match.ended = True
            self._record()
            self.to_tell.update(self.seats)

    def final_outcome(self, side: Side) -> Outcome | None:
        outcome = self.round.final_outcome(side)
        return Outcome.VOID if self.match.closed and outcome is Outcome.ABANDONED else outcome

    def _record(self) -> None:
        """Write the round's results, once."""
        if self.match.recorded_round == self.round.number:
            return
        self.match.recorded_round = self.round.number
        for side, seat in self.seats.items():
            if (outcome := self.final_outcome(side)) is None:
                continue
            board = self.round.duel.boards[side]
            Result.objects.create(
                player_id=seat.player_id,
                mode=Mode.ONLINE,
                variant=self.match.variant,
                outcome=outcome,
                solved=board.solved,
                guesses=len(board.rows),
                hints=seat.hints,
                day=day_of(min(timezone.now(), self.match.expires_at)),
            )
            if outcome is Outcome.WON:
                seat.wins += 1
                seat.save()


def _language() -> str:
    return get_language() or settings.LANGUAGE_CODE


def end_expired(matches: QuerySet[Match]) -> None:
    """Write the results of those that have expired without anyone looking at them."""
    due = matches.filter(ended=False, expires_at__lte=timezone.now())
    for token in list(due.values_list("token", flat=True)):
        with suppress(Match.DoesNotExist):
            Referee.handle(token)

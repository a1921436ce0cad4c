from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.history.batches import in_batches
from games.logic.board import Outcome
from games.logic.duel import Side
from games.models import Board, prefetch_record
from games.players.models import Player
from games.registry import GameMode, Listed, register
from games.setups.presets import label_of, name_of
from games.views.open_games import SHOWN
from matches.models import MODE, Match, Round, Seat, Subscription
from matches.referee import Referee
from matches.referee.expiry import end_expired
from matches.referee.seat_view import view_for
from matches.referee.seating import leave, seat_player
from matches.socket.push import tell_seats


@register
class Online(GameMode):
    name = page = MODE
    label = _("Online")
    icon = "globe"
    about = _("A friend, a link and two devices. Each secret stays with its owner.")
    position = 35
    needs_a_friend = True
    worker_script = "matches/worker.js"

    def url(self, board: Board) -> str:
        round_ = getattr(board.game, "round", None)
        return reverse("match", args=[round_.token]) if round_ else reverse(self.page)

    def details(self, boards: Sequence[Board]) -> dict[UUID, str]:
        both = Board.objects.filter(game__in=[board.game_id for board in boards])
        names = {
            (b.game_id, b.side): b.game.round.name_on(b)
            for b in both.filter(game__round__isnull=False).select_related(
                "player__user", "game__round"
            )
        }
        return {
            board.id: gettext("against %s") % name
            for board in boards
            if (name := names.get((board.game_id, Side(board.side).rival)))
        }

    def open_games(
        self, boards: Sequence[Board], player: Player | None, browser: str | None
    ) -> Iterator[Listed]:
        """Lists only this browser's seats, since no other browser has their secrets."""
        if browser is None:
            return
        is_asked_again = Exists(Seat.objects.filter(match=OuterRef("token"), wants_rematch=True))
        is_open = Q(game__reason="") | Q(is_asked_again, expires_at__gt=timezone.now())
        matches = Match.objects.filter(is_open, seats__browser=browser)
        end_expired(matches)
        matches = matches.select_related("game").prefetch_related(
            *prefetch_record("game__"), "seats__player__user"
        )
        for match in matches.order_by("-expires_at")[:SHOWN]:
            yield self._listed(match, browser)

    def _listed(self, match: Match, browser: str) -> Listed:
        seats = {Side(seat.side): seat for seat in match.seats.all()}
        for seat in seats.values():
            seat.name = seat.player.name if seat.player else ""
        referee = Referee(match, seats)
        view = view_for(referee, referee.side_of(browser) or Side.FIRST)
        title = [str(self.label), label_of(match.game.setup), view.them.name]
        status = render_to_string("matches/status.html", view.context | {"is_listed": True})
        touched_at = max(board.touched_at for board in match.game.boards)
        url = match.get_absolute_url()
        return Listed(url, " · ".join(filter(None, title)), status, touched_at, view.is_due)

    def catch_up(self, player: Player) -> None:
        end_expired(Match.objects.filter(game__board__player=player, game__board__outcome=""))

    def change_hands(self, browser: str, account: Player | None) -> None:
        """On signing in or out, a seat stays with its browser and passes to the player there."""
        # Notifications of a group's work pass to the new player too, and stop on signing out.
        Subscription.objects.filter(browser=browser, player__isnull=False).update(player=account)
        if seats := list(Seat.objects.filter(browser=browser)):
            player = account or Player.objects.get_or_create(browser=browser)[0]
            _change_each(seats, lambda referee, seat: seat_player(referee, seat, player))

    def forget(self, player: Player) -> None:
        """Leaves the player's matches, and blanks the player's name in past rounds.

        This includes a seat whose browser has signed out, because that seat still shows the
        player's round until another round begins.
        """
        shows_round = Seat.objects.filter(
            match__game__board__player=player, match__game__board__side=F("side")
        )
        seats = {*player.seats.all(), *shows_round}
        _change_each(list(seats), lambda referee, seat: leave(referee, Side(seat.side)))
        for side, name in zip(Side, ("first_name", "second_name"), strict=True):
            played = Round.objects.filter(game__board__player=player, game__board__side=side)
            played.update(**{name: ""})

    def export(self, player: Player) -> dict[str, Any]:
        return {"matches": self._matches_of(player)}

    def _matches_of(self, player: Player) -> Iterator[dict[str, Any]]:
        own = player.boards.filter(game__round__isnull=False)
        for tokens in in_batches(dict.fromkeys(own.values_list("game__round__token", flat=True))):
            rounds = defaultdict(list)
            boards = Board.objects.filter(game__round__token__in=tokens).select_related(
                "game__round"
            )
            for board in boards.prefetch_related("game__moves").order_by("game__round__number"):
                if board.player_id == player.pk:
                    rounds[board.game.round.token, board.side].append(board)
            yield from map(self._exported, rounds.values())

    def _exported(self, boards: list[Board]) -> dict[str, Any]:
        last = boards[-1]
        return {
            "link": self.url(last),
            "variant": name_of(last.setup),
            "seat": last.side,
            "wins": sum(board.outcome == Outcome.WON for board in boards),
            "notes": last.notes,
            "moves": [
                {"round": b.game.round.number, "side": m.side, "kind": m.kind, "fields": m.fields}
                for b in boards
                for m in b.game.moves.all()
                if m.side is not None
            ],
        }

    def owners(self) -> QuerySet[Player]:
        return Player.objects.filter(Exists(Seat.objects.filter(player=OuterRef("id"))))

    def live_figures(self) -> dict[str, int]:
        joined = Match.objects.filter(expires_at__gt=timezone.now(), seats__side=Side.SECOND)
        return {gettext("Matches in progress"): joined.filter(game__reason="").count()}


def _change_each(seats: list[Seat], change: Callable[[Referee, Seat], None]) -> None:
    """Changes each seat under its match's lock, skipping any that has moved to another browser."""
    for seat in sorted(seats, key=lambda seat: seat.match_id):

        def locked(referee: Referee, browser: str = seat.browser) -> None:
            if (side := referee.side_of(browser)) is not None:
                change(referee, referee.seats[side])

        with suppress(Match.DoesNotExist):
            tell_seats(Referee.handle(seat.match_id, locked))

"""Signing in brings a browser's games to the account. Signing out leaves them there."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db import transaction
from django.db.models import F
from django.dispatch import receiver
from django.http import HttpRequest

from games.dashboard.models import note_changes
from games.logic.ending import Reason
from games.logic.moves import Stop
from games.models import Board
from games.players.browser import browser_of
from games.players.models import Player, User
from games.registry import all_modes


@receiver(user_logged_in)
@transaction.atomic
def on_sign_in(request: HttpRequest, user: User, **kwargs: Any) -> None:
    if (browser := browser_of(request.COOKIES)) is None:
        return
    players = Player.objects.select_for_update(no_key=True)
    account, _created = players.get_or_create(user=user)
    guest = players.filter(browser=browser).first()
    for mode in all_modes():
        mode.change_hands(browser, account)
    if guest:
        merge(guest, account)


@receiver(user_logged_out)
@transaction.atomic
def on_sign_out(request: HttpRequest, **kwargs: Any) -> None:
    if browser := browser_of(request.COOKIES):
        for mode in all_modes():
            mode.change_hands(browser, None)


def merge(guest: Player, account: Player) -> None:
    for lookup in {mode.shared_by for mode in all_modes() if mode.shared_by} | {"source"}:
        mine = _attempts(guest, lookup)
        for puzzle, board in _attempts(account, lookup).items() if mine else ():
            if puzzle in mine:
                keep_one([board, mine[puzzle]])
    # On a day when both played, two players become one.
    both = guest.boards.filter(day__in=account.boards.values("day"))
    note_changes(both.values_list("day", flat=True))
    guest.boards.update(player=account)
    if guest.nickname and not account.nickname:
        account.nickname = guest.nickname
        account.save(update_fields=["nickname"])
    for mode in all_modes():
        mode.merge(guest, account)
    guest.delete()


def keep_one(attempts: Iterable[Board]) -> None:
    """Of one player's attempts at one puzzle."""
    for board in sorted(attempts, key=_precedence)[1:]:
        set_aside(board)


def set_aside(board: Board) -> None:
    """Keep an attempt that cannot count, unless there is nothing in it to keep."""
    game = board.load_game()
    if not board.outcome and not board.guesses:
        game.delete()
        return
    game.play(Stop(Reason.SET_ASIDE))
    Board.objects.filter(id=board.id).update(counts=False, source="")
    note_changes([board.day])


def _attempts(player: Player, lookup: str) -> dict[object, Board]:
    boards = player.boards.filter(counts=True).annotate(puzzle=F(lookup)).exclude(puzzle=None)
    if lookup == "source":
        boards = boards.exclude(source="")
    return {vars(board)["puzzle"]: board for board in boards.select_related("game")}


def _precedence(board: Board) -> tuple[bool, bool, datetime]:
    """The lowest counts: the first to finish, or else the first to be begun with a guess."""
    if ended_at := board.game.ended_at:
        return False, False, ended_at
    return True, not board.guesses, board.started_at

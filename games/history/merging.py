"""Signing in brings a browser's games to the account. Signing out leaves them there.

No game with a guess, a hint or a note is deleted. Where the browser and the account both tried the
same puzzle, `_claim` decides which attempt counts. The other attempt is *set aside*: it stays in
the history, but not in the statistics.
"""

from typing import Any
from uuid import UUID

from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db import transaction
from django.dispatch import receiver
from django.http import HttpRequest

from games.dashboard.models import note_changes
from games.history.merge_report import MergeReport
from games.logic.board import Outcome
from games.logic.ending import Reason
from games.logic.moves import Stop
from games.models import Board, Boards
from games.players.browser import browser_of
from games.players.models import Player, User
from games.registry import all_modes, mode_named


@receiver(user_logged_in)
def on_sign_in(request: HttpRequest, user: User, **kwargs: Any) -> None:
    if (browser := browser_of(request.COOKIES)) is None:
        return
    with transaction.atomic():
        players = Player.objects.select_for_update(no_key=True)
        account, _created = players.get_or_create(user=user)
        guest = players.filter(browser=browser).first()
        for mode in all_modes():
            mode.change_hands(browser, account)
        if guest is None:
            return
        guest.refresh_from_db()  # A mode may have dropped the guest's nickname as someone else's.
        report = MergeReport(guest, account)
        merge(guest, account)
    report.tell(request)


@receiver(user_logged_out)
@transaction.atomic
def on_sign_out(request: HttpRequest, **kwargs: Any) -> None:
    if browser := browser_of(request.COOKIES):
        for mode in all_modes():
            mode.change_hands(browser, None)


def merge(guest: Player, account: Player) -> None:
    for lookup in {mode.shared_by for mode in all_modes() if mode.shared_by}:
        _keep_one_of_each(
            Board.objects.filter(**{f"{lookup}__isnull": False}), guest, account, lookup
        )
    for mode in all_modes():
        if mode.same_puzzle:
            _keep_one_of_each(
                Board.objects.filter(mode=mode.name), guest, account, *mode.same_puzzle
            )
    _keep_one_of_each(Board.objects.exclude(source=""), guest, account, "source")
    # The dashboard counted two players on any day when both played. Now they are one.
    both = guest.boards.filter(day__in=account.boards.values("day"))
    note_changes(both.values_list("day", flat=True))
    guest.boards.update(player=account)
    if guest.nickname and not account.nickname:
        account.nickname = guest.nickname
        account.save(update_fields=["nickname"])
    for mode in all_modes():
        mode.merge(guest, account)
    guest.delete()


def set_aside(board: Board) -> None:
    """Ends an attempt and stops it from counting. An open attempt with no work in it is deleted."""
    game = board.load_game()
    if not board.outcome and not board.has_work:
        game.delete()
        return
    game.play(Stop(Reason.SET_ASIDE))
    Board.objects.filter(id=board.id).update(counts=False, source="")
    note_changes([board.day])


def _keep_one_of_each(boards: Boards, guest: Player, account: Player, *puzzle: str) -> None:
    """Where the guest and the account both tried a puzzle, sets one of the attempts aside.

    Two boards are attempts at the same puzzle if they agree in all the columns named in `puzzle`.
    """

    def attempts_of(player: Player) -> dict[tuple[object, ...], UUID]:
        rows = boards.filter(player=player, counts=True).values_list("id", *puzzle)
        return {row[1:]: row[0] for row in rows}

    if not (guests := attempts_of(guest)):
        return
    for key, accounts in attempts_of(account).items():
        if key in guests:
            pair = Board.objects.filter(id__in=[accounts, guests[key]]).select_related("game")
            set_aside(min(pair, key=lambda board: _claim(board, account)))


def _claim(board: Board, account: Player) -> tuple[bool, ...]:
    """A sort key. Of two attempts at the same puzzle, the one with the greater key counts."""
    is_finished, is_accounts = bool(board.outcome), board.player_id == account.pk
    return (
        is_finished,
        board.outcome != Outcome.VOID if is_finished else board.guesses > 0,
        is_finished or board.has_work,
        mode_named(board.mode).has_streak,  # A daily beats its replay in the archive.
        # If both are finished, the account keeps its result. If neither is, the guest's game goes
        # on, because that is the one on screen.
        is_accounts if is_finished else not is_accounts,
    )

"""Signing in brings a browser's games to the account. Signing out leaves them there."""

from typing import Any

from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db import transaction
from django.dispatch import receiver
from django.http import HttpRequest

from games.models import Result
from games.players.browser import browser_of
from games.players.models import Player, User
from games.players.signals import browser_changed_hands


@receiver(user_logged_in)
@transaction.atomic
def on_sign_in(request: HttpRequest, user: User, **kwargs: Any) -> None:
    if (browser := browser_of(request.COOKIES)) is None:
        return
    players = Player.objects.select_for_update(no_key=True)
    account, _created = players.get_or_create(user=user)
    if guest := players.filter(browser=browser).first():
        merge(guest, account)
    browser_changed_hands.send(Player, browser=browser, account=account)


@receiver(user_logged_out)
@transaction.atomic
def on_sign_out(request: HttpRequest, **kwargs: Any) -> None:
    if browser := browser_of(request.COOKIES):
        browser_changed_hands.send(Player, browser=browser, account=None)


def merge(guest: Player, account: Player) -> None:
    """Where both tried the same puzzle or challenge, the earlier attempt counts."""
    shared = guest.boards.exclude(source="").filter(source__in=account.boards.values("source"))
    for board in shared:
        later = max(board, account.boards.get(source=board.source), key=lambda b: b.started_at)
        Result.objects.filter(board=later).delete()
        later.delete()
    for relation in Player._meta.related_objects:
        owned = getattr(guest, relation.get_accessor_name() or "")
        owned.update(**{relation.field.name: account})
    guest.delete()

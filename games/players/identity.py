"""Finds the player behind a request."""

from django.http import HttpRequest

from games.players.browser import SignedOut, account_tag, browser_of, require_browser
from games.players.models import Player, User


def find_player(request: HttpRequest) -> Player | None:
    """The visitor's player, if they have ever played. Looking creates nothing."""
    if request.user.is_authenticated:
        return Player.objects.filter(user=request.user.pk).first()
    browser = browser_of(request.COOKIES)
    return Player.objects.filter(browser=browser).first() if browser else None


def is_from_another_account(request: HttpRequest) -> bool:
    """Whether the move was made under an account other than the one that is signed in now.

    A move can wait on the device for a while, so the page's script sends the account's tag with it.
    """
    return request.POST.get("account", "") not in ("", account_tag(request))


def lock_player(request: HttpRequest) -> Player:
    """The visitor's player, created if need be, and locked so that their actions run in turn."""
    browser, user = require_browser(request), request.user
    players = Player.objects.select_for_update(no_key=True)
    if is_from_another_account(request):
        raise SignedOut
    if not user.is_authenticated:
        return players.get_or_create(browser=browser)[0]
    if player := players.filter(user=user.pk).first():
        return player
    if not User.objects.filter(pk=user.pk).exists():
        raise SignedOut  # The account was deleted while this request waited for the lock.
    return players.get_or_create(user=user)[0]

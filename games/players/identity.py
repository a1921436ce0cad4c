"""Who is asking."""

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
    """A page's script says whose move it is, since it may have been kept for a while."""
    return request.POST.get("account", "") not in ("", account_tag(request))


def lock_player(request: HttpRequest) -> Player:
    """The visitor's player, made if need be, and locked so that their actions take turns."""
    browser, user = require_browser(request), request.user
    players = Player.objects.select_for_update(no_key=True)
    if is_from_another_account(request):
        raise SignedOut
    if not user.is_authenticated:
        return players.get_or_create(browser=browser)[0]
    if player := players.filter(user=user.pk).first():
        return player
    if not User.objects.filter(pk=user.pk).exists():
        raise SignedOut  # It was deleted while this request waited for the lock.
    return players.get_or_create(user=user)[0]

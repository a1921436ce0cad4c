"""Who is asking."""

from django.db.models import Q
from django.http import HttpRequest

from config.prepared import Given, Prepared
from games.players.browser import SignedOut, account_tag, browser_of, require_browser
from games.players.models import Player, User

OF_BROWSER, OF_USER = Q(browser=Given(Player, "browser")), Q(user=Given(Player, "user"))
_guest = Prepared(lambda: Player.objects.filter(OF_BROWSER))
_account = Prepared(lambda: Player.objects.filter(OF_USER))
_locked_guest = Prepared(lambda: Player.objects.select_for_update(no_key=True).filter(OF_BROWSER))
_locked_account = Prepared(lambda: Player.objects.select_for_update(no_key=True).filter(OF_USER))


def find_player(request: HttpRequest) -> Player | None:
    """The visitor's player, if they have ever played. Looking creates nothing."""
    if request.user.is_authenticated:
        return _account.first(user=request.user.pk)
    browser = browser_of(request.COOKIES)
    return _guest.first(browser=browser) if browser else None


def lock_player(request: HttpRequest) -> Player:
    """The visitor's player, made if need be, and locked so that their actions take turns."""
    browser = require_browser(request)
    players = Player.objects.select_for_update(no_key=True)
    user = request.user
    # A page's script says whose move it is, since it may have been kept for a while.
    if request.POST.get("account", "") not in ("", account_tag(request)):
        raise SignedOut
    if not user.is_authenticated:
        return _locked_guest.first(browser=browser) or players.get_or_create(browser=browser)[0]
    if player := _locked_account.first(user=user.pk):
        return player
    if not User.objects.filter(pk=user.pk).exists():
        raise SignedOut  # It was deleted while this request waited for the lock.
    return players.get_or_create(user=user)[0]

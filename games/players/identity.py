"""Who is asking."""

from django.http import HttpRequest

from games.players.browser import browser_of, require_browser
from games.players.models import Player


def find_player(request: HttpRequest) -> Player | None:
    """The visitor's player, if they have ever played. Looking creates nothing."""
    if request.user.is_authenticated:
        return Player.objects.filter(user=request.user).first()
    browser = browser_of(request.COOKIES)
    return Player.objects.filter(browser=browser).first() if browser else None


def lock_player(request: HttpRequest) -> Player:
    """The visitor's player, made if need be, and locked so that their actions take turns."""
    browser = require_browser(request)
    players = Player.objects.select_for_update(no_key=True)
    if request.user.is_authenticated:
        return players.get_or_create(user=request.user)[0]
    return players.get_or_create(browser=browser)[0]

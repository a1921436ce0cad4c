from typing import Any

from django.conf import settings
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.http.request import split_domain_port
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from config.web.errors import json_error
from games.groups.models import Member
from games.groups.refusals import sentence_for
from games.logic.duel import Side
from games.players.browser import browser_of, require_browser
from games.players.identity import lock_player
from matches.models import Seat, Subscription
from matches.notifications.keys import public_key
from matches.notifications.news import news_for
from matches.notifications.signing import lacks_contact
from matches.notifications.subscriptions import SubscriptionForm
from matches.referee import Referee, store
from solver.engine.refusals import Refusal


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def push(request: HttpRequest, token: str) -> HttpResponse:
    """A POST stores a seat's subscription. A GET gives its service worker the latest news."""
    seats = Seat.objects.filter(match=token, browser=browser_of(request.COOKIES))
    if (seat := seats.select_related("match__game").first()) is None:
        raise Http404(_("This browser has no seat in this match. It may have moved to another."))
    if request.method != "POST":
        referee = Referee(seat.match, store.load_seats(seat.match))
        return JsonResponse(news_for(referee, Side(seat.side)))
    return _subscribe(request, str(seat.browser))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def push_to_member(request: HttpRequest) -> HttpResponse:
    """For a member of a group: a GET gives the site's public key, and a POST subscribes."""
    if request.method != "POST":
        return JsonResponse({"key": public_key() if settings.PUSH_SERVICES else ""})
    with transaction.atomic():
        try:
            browser, player = require_browser(request), lock_player(request)
        except Refusal as refusal:
            return json_error(400, refusal.code, sentence_for(refusal))
        if not Member.objects.present().filter(player=player).exists():
            raise Http404(_("This browser is in no group or challenge."))
        return _subscribe(request, browser, player=player, language=get_language())


def _subscribe(request: HttpRequest, browser: str, **more: Any) -> HttpResponse:
    own = Subscription.objects.filter(browser=browser)
    if request.POST.get("endpoint") == "":
        own.delete()
        return HttpResponse(status=204)
    if not (form := SubscriptionForm(request.POST)).is_valid():
        message = next(iter(form.errors.values()))[0]
        return json_error(400, "bad_subscription", str(message))
    fields = form.cleaned_data | more | {"site": split_domain_port(request.get_host())[0]}
    if lacks_contact(fields["endpoint"], fields["site"]):
        message = _("That push service takes nothing from a site without a public name.")
        return json_error(400, "bad_subscription", message)
    if not own.filter(**fields).exists():
        Subscription.objects.update_or_create(browser=browser, defaults=fields)
    return HttpResponse(status=204)

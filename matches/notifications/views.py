from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.http.request import split_domain_port
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from config.web.errors import json_error
from games.logic.duel import Side
from games.players.browser import browser_of
from matches.models import Seat, Subscription
from matches.notifications.news import news_for
from matches.notifications.signing import lacks_contact
from matches.notifications.subscriptions import SubscriptionForm
from matches.referee import Referee, store


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def push(request: HttpRequest, token: str) -> HttpResponse:
    """A seat's browser posts its subscription here, and its worker gets the latest words."""
    seats = Seat.objects.filter(match=token, browser=browser_of(request.COOKIES))
    if (seat := seats.select_related("match__game").first()) is None:
        raise Http404(_("This browser has no seat in this match. It may have moved to another."))
    if request.method != "POST":
        referee = Referee(seat.match, store.load_seats(seat.match))
        return JsonResponse(news_for(referee, Side(seat.side)))
    own = Subscription.objects.filter(browser=seat.browser)
    if request.POST.get("endpoint") == "":
        own.delete()
        return HttpResponse(status=204)
    if not (form := SubscriptionForm(request.POST)).is_valid():
        message = next(iter(form.errors.values()))[0]
        return json_error(400, "bad_subscription", str(message))
    fields = form.cleaned_data | {"site": split_domain_port(request.get_host())[0]}
    if lacks_contact(fields["endpoint"], fields["site"]):
        message = _("That push service takes nothing from a site without a public name.")
        return json_error(400, "bad_subscription", message)
    if not own.filter(**fields).exists():
        Subscription.objects.update_or_create(browser=seat.browser, defaults=fields)
    return HttpResponse(status=204)

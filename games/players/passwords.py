"""Django's password pages in the site's layout. Each leads to the account page with a message."""

from typing import Any

from django.conf import settings
from django.contrib.auth import views
from django.contrib.messages.views import SuccessMessageMixin
from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy as _

from config.web.rates import Rate, limited
from games.players.double_taps import answered_once
from games.players.forms import ResetForm


@answered_once
@limited(Rate.SIGN_IN)
class Change(SuccessMessageMixin[Any], views.PasswordChangeView):
    template_name = "players/password.html"
    success_url = reverse_lazy("account")
    success_message = _("Your password has been changed.")


@answered_once
@limited(Rate.EMAIL)
class AskForReset(SuccessMessageMixin[Any], views.PasswordResetView):
    form_class = ResetForm
    template_name = "players/password.html"
    success_url = reverse_lazy("account")
    success_message = _("If an account has that address, a link is on its way to it.")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.SENDS_EMAIL:
            raise Http404(str(_("This site sends no e-mail, so it cannot reset a password.")))
        return super().dispatch(request, *args, **kwargs)


@answered_once
@limited(Rate.SIGN_IN)
class Reset(SuccessMessageMixin[Any], views.PasswordResetConfirmView):
    template_name = "players/password.html"
    success_url = reverse_lazy("account")
    success_message = _("Your password has been changed.")

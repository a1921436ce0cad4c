"""The dashboard's view of the site's mail, for superusers."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from config.web.naming import site_name
from config.web.rates import Rate, limited
from games.players import mail


class AddressForm(forms.Form):
    to = forms.EmailField()


def mail_overview(request: HttpRequest) -> dict[str, Any] | None:
    if not request.user.is_superuser:
        return None
    failures = mail.recent_failures()
    return {"is_on": settings.SENDS_EMAIL, "failed": failures.count(), "latest": failures[:5]}


@limited(Rate.EMAIL)
@require_POST
def send_test_mail(request: HttpRequest) -> HttpResponse:
    if not (request.user.is_superuser and settings.SENDS_EMAIL):
        raise PermissionDenied
    form = AddressForm(request.POST)
    subject = _("A test from %(site)s") % {"site": site_name()}
    body = _("The site can send mail.")
    if not form.is_valid():
        messages.error(request, _("That is not an email address."))
    elif failure := mail.send(subject, body, form.cleaned_data["to"]):
        messages.error(request, _("The mail was not sent. %s") % failure.reason)
    else:
        messages.success(request, _("The mail server has accepted the test mail."))
    return redirect("admin:index")

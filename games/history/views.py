from typing import cast

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe

from config.web.rates import Rate, limited
from games.history.deletion import delete_account
from games.history.export import as_json, export
from games.players.double_taps import answered_once
from games.players.forms import PasswordForm
from games.players.models import User


@limited(Rate.SEARCH)
@require_safe
@never_cache
@login_required
def download(request: HttpRequest) -> StreamingHttpResponse:
    pieces = as_json(export(cast(User, request.user)))
    response = StreamingHttpResponse(pieces, content_type="application/json")
    response["Content-Disposition"] = 'attachment; filename="bulls-and-cows.json"'
    return response


@answered_once
@limited(Rate.SIGN_IN)
@sensitive_post_parameters()
@never_cache
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = PasswordForm(request)
    if form.is_valid():
        delete_account(user)
        logout(request)
        messages.success(request, _("Your account and its games have been deleted."))
        return redirect("account")
    return render(request, "history/delete.html", {"form": form})

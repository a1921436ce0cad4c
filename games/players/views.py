"""Statistics, and the account pages that Django does not already have."""

from typing import Any, cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth import views as auth_views
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe

from games.history.export import export
from games.history.statistics import statistics_of
from games.models import LEVELS
from games.players.forms import DeleteForm, EmailForm, SignInForm, SignUpForm
from games.players.identity import find_player
from games.players.models import User


def _posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


@require_safe
@never_cache
def stats(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {}
    if player := find_player(request):
        figures = statistics_of(player)
        rivals = [(name, figures.by_level[level]) for level, name in LEVELS.items()]
        context = {"stats": figures, "rivals": [*rivals, (_("Online"), figures.online)]}
    return render(request, "history/stats.html", context)


class SignIn(auth_views.LoginView):
    template_name = "players/sign_in.html"
    form_class = SignInForm
    extra_context = {"sends_email": lambda: settings.SENDS_EMAIL}


@never_cache
def account(request: HttpRequest) -> HttpResponseBase:
    if not request.user.is_authenticated:
        return SignIn.as_view()(request)
    form = EmailForm(_posted(request), instance=request.user) if settings.SENDS_EMAIL else None
    if form and form.is_valid():
        form.save()
        messages.success(request, _("Saved."))
        return redirect("account")
    return render(request, "players/account.html", {"form": form})


@sensitive_post_parameters()
@never_cache
def sign_up(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("account")
    form = SignUpForm(_posted(request))
    if form.is_valid():
        try:
            user = form.save(commit=False)
            with transaction.atomic():
                user.save()
        except IntegrityError:
            form.add_error("username", _("That name is taken."))
        else:
            login(request, user)
            messages.success(request, _("Welcome! Your games are now kept with your account."))
            return redirect("account")
    return render(request, "players/sign_up.html", {"form": form})


@require_safe
@never_cache
@login_required
def download(request: HttpRequest) -> HttpResponse:
    response = JsonResponse(export(cast(User, request.user)), json_dumps_params={"indent": 1})
    response["Content-Disposition"] = 'attachment; filename="bulls-and-cows.json"'
    return response


@sensitive_post_parameters()
@never_cache
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = DeleteForm(user, _posted(request))
    if form.is_valid():
        logout(request)
        user.delete()
        messages.success(request, _("Your account and its games have been deleted."))
        return redirect("account")
    return render(request, "history/delete.html", {"form": form})

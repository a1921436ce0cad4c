"""The account pages that Django does not already have."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth import views as auth_views
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from config.web.rates import Rate, limited
from games.players.double_taps import answered_once
from games.players.forms import EmailForm, SignInForm, SignUpForm, posted


class SignIn(auth_views.LoginView):
    template_name = "players/sign_in.html"
    form_class = SignInForm
    extra_context = {"sends_email": lambda: settings.SENDS_EMAIL}


@limited(Rate.SIGN_IN)
@sensitive_post_parameters()
@never_cache
def account(request: HttpRequest) -> HttpResponseBase:
    if not request.user.is_authenticated:
        return SignIn.as_view()(request)
    if request.method == "POST" and "email" not in request.POST:
        # The sign-in form was sent twice. Read as the email form, it would clear the address.
        return redirect("account")
    user, form = request.user, None
    if settings.SENDS_EMAIL:
        form = EmailForm(request, initial={"email": user.email})
    if form and form.is_valid():
        user.email = form.cleaned_data["email"]
        user.save(update_fields=["email"])
        messages.success(request, _("Saved."))
        return redirect("account")
    return render(request, "players/account.html", {"form": form})


@answered_once
@limited(Rate.SIGN_IN)
@sensitive_post_parameters()
@never_cache
def sign_up(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("account")
    form = SignUpForm(posted(request))
    if form.is_valid():
        try:
            user = form.save(commit=False)
            with transaction.atomic():
                user.save()
        except IntegrityError:
            form.add_error("username", _("That name is taken."))
        else:
            messages.success(request, _("Welcome! Your games are now kept with your account."))
            login(request, user)
            return redirect("account")
    return render(request, "players/sign_up.html", {"form": form})

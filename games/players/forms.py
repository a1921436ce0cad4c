from typing import Any

from django import forms
from django.conf import settings
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth import forms as auth_forms
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from config.web.naming import site_name
from games.players import mail
from games.players.models import User
from games.players.sign_in_delay import Attempts

EMAIL_HELP = _("Optional. It is used only to reset your password.")


def posted(request: HttpRequest) -> Any:
    """The data to bind a form to: the POST data, or None to leave the form unbound."""
    return request.POST if request.method == "POST" else None


def _begin_attempt(request: HttpRequest, name: str) -> Attempts:
    attempts = Attempts(request, name)
    if seconds := attempts.begin():
        message = _("Too many failed tries. Try again in %d seconds.") % seconds
        raise forms.ValidationError(message, code="slowed")
    return attempts


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": _("That name and password do not match an account."),
    }

    def clean(self) -> dict[str, Any]:
        assert self.request is not None
        attempts = _begin_attempt(self.request, self.cleaned_data.get("username", ""))
        cleaned = super().clean()
        if self.user_cache:
            attempts.succeeded()
        return cleaned


class AdminSignInForm(SignInForm, AdminAuthenticationForm):
    pass


class SignUpForm(auth_forms.UserCreationForm[User]):
    class Meta:
        model = User
        fields = ["username", "email"]
        field_classes = {"username": auth_forms.UsernameField}
        help_texts = {"email": EMAIL_HELP}
        # Django's own Japanese message wrongly says that a name must be ASCII.
        error_messages = {
            "username": {
                "invalid": _("A name can have letters, digits and @ . + - _, but no space.")
            }
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = _("At least 8 characters, and not a common one.")
        self.fields["password2"].help_text = ""
        if not settings.SENDS_EMAIL:
            del self.fields["email"]


class PasswordForm(forms.Form):
    """Asks for the password again, so that a stranger at a signed-in device cannot go on."""

    password = forms.CharField(
        label=_("Password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(posted(request), **kwargs)
        self.request = request

    def clean_password(self) -> None:
        user = self.request.user
        attempts = _begin_attempt(self.request, user.get_username())
        if not user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))
        attempts.succeeded()


class EmailForm(PasswordForm):
    email = forms.EmailField(
        label=_("Email address"), required=False, max_length=254, help_text=EMAIL_HELP
    )
    field_order = ["email", "password"]

    def __init__(self, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(request, **kwargs)
        self.fields["password"].help_text = _(
            "Your current password, to confirm that it is you who is changing the address."
        )


class ResetForm(auth_forms.PasswordResetForm):
    def send_mail(  # type: ignore[override]
        self, _subject: str, _body: str, context: dict[str, Any], _from: str, to: str, **_html: Any
    ) -> None:
        body = render_to_string("players/reset_mail.txt", context)
        mail.send(_("Reset your %(site)s password") % {"site": site_name()}, body, to)

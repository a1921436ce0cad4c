from typing import Any

from django import forms
from django.conf import settings
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth import forms as auth_forms
from django.utils.translation import gettext_lazy as _

from games.players.models import User
from games.players.sign_in_delay import Attempts

EMAIL_HELP = _("Optional. It is used only to reset your password.")


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": _("That name and password do not match an account."),
    }

    def clean(self) -> dict[str, Any]:
        assert self.request is not None
        attempts = Attempts(self.request, self.cleaned_data.get("username", ""))
        if seconds := attempts.seconds_to_wait():
            message = _("Too many failed tries. Try again in %d seconds.") % seconds
            raise forms.ValidationError(message, code="slowed")
        try:
            cleaned = super().clean()
        except forms.ValidationError:
            attempts.failed()
            raise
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

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = _("At least 8 characters, and not a common one.")
        self.fields["password2"].help_text = ""
        if not settings.SENDS_EMAIL:
            del self.fields["email"]


class EmailForm(forms.ModelForm[User]):
    class Meta:
        model = User
        fields = ["email"]
        help_texts = {"email": EMAIL_HELP}


class DeleteForm(forms.Form):
    password = forms.CharField(
        label=_("Password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))

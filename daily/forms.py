from datetime import date
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from daily.models import SETUPS, Puzzle
from daily.rollover import MOST_DAYS
from games.days import today
from games.setups.presets import draw_secret
from games.views.wording import word
from solver.engine.refusals import Refusal
from solver.engine.rules import as_code


class PuzzleForm(forms.ModelForm[Puzzle]):
    """The stored secret is never put in the form, so that an admin can still play."""

    new_secret = forms.CharField(
        label=_("New secret"),
        required=False,
        widget=forms.TextInput({"autocomplete": "off", "inputmode": "numeric"}),
        help_text=_("Left empty, a puzzle keeps its secret, and a new puzzle gets a random one."),
    )
    redraw = forms.BooleanField(label=_("Redraw at random"), required=False)

    class Meta:
        model = Puzzle
        fields = ["date", "variant"]

    def clean_date(self) -> date:
        day: date = self.cleaned_data["date"]
        if day <= today():
            raise forms.ValidationError(_("Only a future day can be scheduled."))
        return day

    def clean(self) -> dict[str, Any] | None:
        data = self.cleaned_data
        setup = SETUPS.get(data.get("variant", self.instance.variant))
        secret = as_code(data.get("new_secret", ""))
        if setup is None:
            return super().clean()
        if secret and data.get("redraw"):
            self.add_error("redraw", _("Either type a secret or redraw it, not both."))
        elif secret:
            try:
                setup.rules.check(secret)
                self.instance.secret = secret
            except Refusal as refusal:
                self.add_error("new_secret", word(refusal, setup))
        elif data.get("redraw") or not self.instance.secret:
            self.instance.secret = draw_secret(setup)
        return super().clean()


class FillForm(forms.Form):
    days = forms.IntegerField(min_value=1, max_value=MOST_DAYS)

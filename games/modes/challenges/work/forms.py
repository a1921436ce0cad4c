from collections.abc import Mapping
from datetime import datetime, timedelta
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.links import LENGTH, new_token
from games.logic.setup import Setup
from games.modes.challenges import refusals, running
from games.modes.challenges.models import OWN, RANDOM, TITLE_LENGTH, ChallengeRound
from games.setups.presets import NAMED, PRESETS, USUAL, name_of, order_of
from games.views.wording import word
from solver.engine.refusals import Refusal
from solver.engine.rules import as_code
from solver.reasoning import LEVELS

FURTHEST = timedelta(days=5 * 366)


@cache
def _zones() -> list[tuple[str, str]]:
    return [(name, name.replace("_", " ")) for name in sorted(available_timezones())]


def _kinds() -> list[tuple[str, str]]:
    riddles = [(each, gettext("A riddle: %(name)s") % {"name": LEVELS[each]}) for each in LEVELS]
    return [(OWN, gettext("I choose the secret")), (RANDOM, gettext("A random secret")), *riddles]


def _presets() -> list[tuple[str, str]]:
    in_order = sorted(PRESETS, key=lambda preset: order_of(preset.setup))
    return [(preset.name, str(preset.label)) for preset in in_order]


class TimeField(forms.DateTimeField):
    """A time in the active zone. Django refuses one that a clock change skips or repeats."""

    widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(required=False, **kwargs)

    def to_python(self, value: Any) -> datetime | None:
        try:
            moment: datetime | None = super().to_python(value)
        except forms.ValidationError as error:
            if error.code != "ambiguous_timezone":
                raise
            message = gettext("The clocks change then, so that time comes twice or not at all.")
            raise forms.ValidationError(message) from None
        if moment and abs(moment - timezone.now()) > FURTHEST:
            raise forms.ValidationError(gettext("Choose a time within five years of now."))
        return moment


class ChangeWorkForm(forms.Form):
    """What can be changed after a piece of work has been set."""

    title = forms.CharField(
        label=_("Title"),
        max_length=TITLE_LENGTH,
        widget=forms.TextInput({"dir": "auto", "autocomplete": "off"}),
    )
    opens_at = TimeField(label=_("Opens"), help_text=_("Leave it empty to open it now."))
    due_at = TimeField(
        label=_("Due"), help_text=_("Optional. Work that is finished later is marked as late.")
    )
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=_zones, initial="UTC")

    folded: tuple[str, ...] = ()  # The fields that the page keeps under "More options".

    @classmethod
    def of(cls, round_: ChallengeRound, data: Mapping[str, Any] | None) -> "ChangeWorkForm":
        with timezone.override(round_.time_zone):
            times = {"opens_at": round_.opens_at, "due_at": round_.due_at}
            local = {name: at and timezone.make_naive(at) for name, at in times.items()}
        given = {"title": round_.challenge.title, "time_zone": round_.time_zone, **local}
        form = cls(data, initial=given)
        # Work that has opened has no `opens_at` field. But a page drawn before then still sends the
        # field, so it is kept in order to tell the owner that the change came too late.
        if round_.has_started and "opens_at" not in (data or {}):
            del form.fields["opens_at"]
        return form

    def full_clean(self) -> None:
        zone = self.data.get("time_zone", "")
        with timezone.override(zone if zone in dict(_zones()) else None):
            super().full_clean()

    def clean_title(self) -> str:
        try:
            title = running.clean_title(self.cleaned_data["title"])
        except Refusal as refusal:
            raise forms.ValidationError(word(refusal, USUAL, refusals.SENTENCES)) from None
        if not title:
            raise forms.ValidationError(self.fields["title"].error_messages["required"])
        return title

    def clean(self) -> None:
        opens_at, due_at = self.cleaned_data.get("opens_at"), self.cleaned_data.get("due_at")
        if "opens_at" not in self.fields or not due_at:
            return  # Once the work is open, any due time is allowed, so a mistake can be put right.
        if due_at <= timezone.now():
            self.add_error("due_at", gettext("That time has passed."))
        elif opens_at and due_at <= opens_at:
            self.add_error("due_at", gettext("It must be due after it opens."))

    @property
    def opens_later(self) -> bool:
        opens_at = self.cleaned_data.get("opens_at")
        return bool(opens_at and opens_at > timezone.now())

    @property
    def times(self) -> dict[str, Any]:
        names = ("opens_at", "due_at", "time_zone")
        return {name: self.cleaned_data[name] for name in names if name in self.fields}


class SetWorkForm(ChangeWorkForm):
    """Validating this form draws the secret or makes the riddle, which may take a moment."""

    variant = forms.ChoiceField(label=_("Kind of game"), choices=_presets, initial=name_of(USUAL))
    kind = forms.ChoiceField(
        label=_("The secret"), choices=_kinds, initial=RANDOM, widget=forms.RadioSelect
    )
    code = forms.CharField(
        label=_("Your secret"),
        required=False,
        help_text=_("For colours, type their numbers."),
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}),
    )
    limit = forms.IntegerField(
        label=_("Guess limit"), required=False, min_value=1, max_value=settings.MAX_GUESSES
    )
    strict = forms.BooleanField(
        label=_("Strict: each guess must fit every reply so far."), required=False
    )
    no_hints = forms.BooleanField(label=_("No hints"), required=False)
    plays_too = forms.BooleanField(
        label=_("Hide the secret from the owners, so that they can play too"), required=False
    )
    nonce = forms.CharField(max_length=LENGTH, initial=new_token, widget=forms.HiddenInput)

    field_order = ["title", "variant", "kind", "code"]
    folded = ("limit", "strict", "no_hints", "plays_too")

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        given = self.cleaned_data
        preset = NAMED[given["variant"]]
        setup = Setup(preset.rules, preset.style, given["limit"], given["strict"])
        try:
            self.drawn = running.draw_round(setup, given["kind"], as_code(given["code"]))
        except Refusal as refusal:
            field = "code" if given["kind"] == OWN else "kind"
            self.add_error(field, word(refusal, setup, refusals.SENTENCES))

    @property
    def challenge_fields(self) -> dict[str, Any]:
        given = self.cleaned_data
        kept = {name: given[name] for name in ("title", "kind", "nonce")}
        return kept | {"setup": self.drawn["setup"], "allows_hints": not given["no_hints"]}

    @property
    def round_fields(self) -> dict[str, Any]:
        is_hidden = self.cleaned_data["plays_too"] and self.cleaned_data["kind"] != OWN
        return self.drawn | self.times | {"setter_knows": not is_hidden}

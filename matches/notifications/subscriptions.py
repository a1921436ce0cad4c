"""Checks a browser's push subscription: its keys, and that its push service is an allowed one."""

import re
from base64 import urlsafe_b64decode
from fnmatch import fnmatchcase

from cryptography.hazmat.primitives.asymmetric import ec
from django import forms
from django.conf import settings
from django.utils.translation import gettext as _

from matches.models import Subscription

# This is stricter than any URL parser, so no parser can read a different host from a URL that
# matches.
ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::[0-9]+)?)/[\w\-.~:/?=&%+]*", re.ASCII)


def is_known_service(endpoint: str) -> bool:
    found = ENDPOINT.fullmatch(endpoint)
    return bool(found and any(fnmatchcase(found[1], known) for known in settings.PUSH_SERVICES))


def _decoded(text: str) -> bytes:
    if not re.fullmatch(r"[\w-]+=*", text, re.ASCII):
        raise ValueError(text)
    return urlsafe_b64decode(f"{text}===")


class SubscriptionForm(forms.ModelForm[Subscription]):
    class Meta:
        model = Subscription
        fields = ["endpoint", "p256dh", "auth"]

    def clean_endpoint(self) -> str:
        if not is_known_service(endpoint := str(self.cleaned_data["endpoint"])):
            raise forms.ValidationError(_("This site does not send to that push service."))
        return endpoint

    def clean(self) -> None:
        try:
            point, auth = (_decoded(self.cleaned_data.get(key, "")) for key in ("p256dh", "auth"))
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
            if (len(point), len(auth)) != (65, 16):
                raise ValueError(point, auth)
        except ValueError:
            raise forms.ValidationError(_("The subscription’s keys cannot be read.")) from None

"""The VAPID token, by which a push service knows who is sending and whom to contact."""

import hashlib
import re
import time
from email.utils import parseaddr
from fnmatch import fnmatchcase

from django.conf import settings
from django.core.cache import cache

from matches.notifications.keys import private_key, public_key

# Apple asks for a new token once an hour at most, and refuses one that lasts more than a day.
REUSED_FOR, VALID_FOR = 6 * 60 * 60, 12 * 60 * 60
# Apple's service refuses a token whose contact is `localhost` or a similar private name.
NEEDS_CONTACT = "https://*.push.apple.com"
PRIVATE_ENDINGS = {"arpa", "example", "internal", "invalid", "lan", "local", "localhost", "test"}


def authorization(endpoint: str, site: str) -> dict[str, str]:
    """The Authorization header for a push to `endpoint`.

    `site` is the host name by which the subscribing browser knows this site.
    """
    # Imported here because the import is slow, and many sites never send a push.
    from py_vapid import Vapid

    claims = {"aud": _service_of(endpoint), "sub": _contact(site) or f"https://{site}"}
    key = "vapid:" + hashlib.sha256(f"{claims}{public_key()}".encode()).hexdigest()
    header: dict[str, str] | None = cache.get(key)
    if header is None:
        signer = Vapid(private_key(), conf={"no-strict": True})
        header = dict(signer.sign(claims | {"exp": int(time.time()) + VALID_FOR}))
        cache.set(key, header, REUSED_FOR)
    return header


def lacks_contact(endpoint: str, site: str) -> bool:
    """Whether this service would refuse every push, because the site has no public name."""
    return fnmatchcase(_service_of(endpoint), NEEDS_CONTACT) and not _contact(site)


def _service_of(endpoint: str) -> str:
    return "/".join(endpoint.split("/")[:3])


def _contact(site: str) -> str | None:
    """A public address at which a push service can contact the site, or None.

    Addresses from the settings are preferred to `site`, the name that a browser happened to use.
    """
    if _is_public(settings.CONTACT_EMAIL.rpartition("@")[2]):
        return f"mailto:{settings.CONTACT_EMAIL}"
    for name in (host.lstrip(".") for host in settings.ALLOWED_HOSTS):
        if _is_public(name):
            return f"https://{name}"
    address = parseaddr(settings.DEFAULT_FROM_EMAIL)[1]
    if _is_public(address.rpartition("@")[2]):
        return f"mailto:{address}"
    return f"https://{site}" if _is_public(site) else None


def _is_public(name: str) -> bool:
    found = re.fullmatch(r"(?:[a-z0-9-]+\.)+([a-z][a-z0-9-]+)", name.lower())
    return found is not None and found[1] not in PRIVATE_ENDINGS

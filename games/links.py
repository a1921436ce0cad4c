"""Links that people send each other."""

import re
import secrets

import segno
from django.utils.safestring import SafeString, mark_safe

# No look-alikes, and nothing that a chat app would cut off the end of a link.
ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
LENGTH = 14
QUIET_ZONE = 4  # Modules of margin, which the standard for QR codes asks for.


def new_token() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def token_in(text: str) -> str:
    """The token in a pasted link, or nothing."""
    found = re.search(rf"\b[{ALPHABET}]{{{LENGTH}}}\b", text.rpartition("//")[2].split("/", 1)[-1])
    return found[0] if found else ""


def in_external_browser(link: str) -> str:
    """LINE opens such a link in the phone's browser. In its own, a seat would be stranded."""
    return f"{link}?openExternalBrowser=1"


def as_read_out(link: str) -> str:
    """For people to copy from a wall: `example.com/join`."""
    return link.partition("//")[2].rstrip("/")


def qr_code(link: str, title: str) -> SafeString:
    code = segno.make(link, micro=False)
    return mark_safe(code.svg_inline(omitsize=True, border=QUIET_ZONE, light="#fff", title=title))

"""Links that people send each other."""

import re
import secrets

import segno
from django.utils.safestring import SafeString, mark_safe

# A token has no characters that look alike, and none that a chat app would cut off a link's end.
ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
LENGTH = 14
# The blank margin that the QR standard asks for, measured in the code's own squares.
QUIET_ZONE = 4


def new_token() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def token_in(text: str) -> str:
    """The token in a pasted link, or "" if there is none."""
    found = re.search(rf"\b[{ALPHABET}]{{{LENGTH}}}\b", text.rpartition("//")[2].split("/", 1)[-1])
    return found[0] if found else ""


def in_external_browser(link: str) -> str:
    """Asks the LINE chat app to open the link in the phone's usual browser.

    A seat stays with the browser that took it, so it would be stranded in LINE's built-in one.
    """
    return f"{link}?openExternalBrowser=1"


def as_read_out(link: str) -> str:
    """The link in a short form that people can copy from a wall: `example.com/join`."""
    return link.partition("//")[2].rstrip("/")


def qr_code(link: str, title: str) -> SafeString:
    code = segno.make(link, micro=False)
    return mark_safe(code.svg_inline(omitsize=True, border=QUIET_ZONE, light="#fff", title=title))

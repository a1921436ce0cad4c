"""Links that people send each other."""

import re
import secrets

# No look-alikes, and nothing that a chat app would cut off the end of a link.
ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
LENGTH = 14


def new_token() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def token_in(text: str) -> str:
    """The token in a pasted link, or nothing."""
    found = re.search(rf"\b[{ALPHABET}]{{{LENGTH}}}\b", text.rpartition("//")[2].split("/", 1)[-1])
    return found[0] if found else ""

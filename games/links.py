"""Links that people send each other."""

import secrets

# No look-alikes, and nothing that a chat app would cut off the end of a link.
ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
LENGTH = 14


def new_token() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))

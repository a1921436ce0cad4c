"""Reads a game's file, or standard input."""

import sys
from contextlib import suppress
from pathlib import Path

import chardet
from django.conf import settings

from solver.answers.errors import BadInput

# Unicode, and what Excel saves in Japan and in Western Europe.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932", "cp1252")


def read_file(name: str, most: int | None = None) -> str:
    most = most or settings.MAX_BODY_BYTES
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise BadInput("bad_file", f"Cannot read {name}: {error.strerror}.") from None
    if len(data) > most:
        raise BadInput("too_large", f"{name} is too large. It may hold at most {most} bytes.")
    if not data.strip():
        raise BadInput("bad_file", f"There is nothing in {name}.")
    # A short Japanese game has too few different characters for chardet to be sure of it.
    found = chardet.detect(data, include_encodings=ENCODINGS, no_match_encoding="cp932")
    with suppress(UnicodeDecodeError):
        if found["encoding"]:
            return data.decode(found["encoding"])
    raise BadInput("bad_file", f"Cannot read {name} as text. Save it as text or CSV, in UTF-8.")

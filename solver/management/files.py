"""Reads a game's file, or standard input."""

import codecs
import sys
from pathlib import Path

from django.conf import settings

from solver.answers.errors import BadInput


def read_file(name: str) -> str:
    most = settings.MAX_BODY_BYTES
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise BadInput("bad_file", f"Cannot read {name}: {error.strerror}.") from None
    if len(data) > most:
        raise BadInput("too_large", f"A game's file may hold at most {most} bytes.")
    if not data.strip():
        raise BadInput("bad_file", f"There is nothing in {name}.")
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        text = data[: error.start].decode(encoding) + "\0"
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        message = f"Line {line}: this is not UTF-8, or UTF-16 with its mark. Save it as UTF-8."
        raise BadInput("bad_file", message)
    return text

"""The words that the paste reader knows, in one table a language. `en.toml` explains the keys."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from solver.paste.tokens import plain

Table = Mapping[str, Any]

# The order decides which notation is named when several give the same rows.
_FILES = sorted(Path(__file__).parent.glob("*.toml"), key=lambda f: (f.stem != "marks", f.stem))
TABLES: dict[str, Table] = {file.stem: tomllib.loads(file.read_text("utf-8")) for file in _FILES}


def words_in(value: str) -> list[str]:
    return [word.replace("_", " ") for word in plain(" ".join(value.split())).split()]


def words(key: str, section: str = "words") -> frozenset[str]:
    """What every language lists under this key."""
    values = (table.get(section, {}).get(key, "") for table in TABLES.values())
    return frozenset(words_in(" ".join(values)))


def meanings(section: str) -> dict[str, str]:
    """Maps each word of a section to the key that it is listed under, such as "rojo" to "red"."""
    keys = {key for table in TABLES.values() for key in table.get(section, {})}
    return {word: key for key in sorted(keys) for word in words(key, section)}


def patterns_in(table: Table, section: str, key: str) -> list[str]:
    """One language's regular expressions, with each <part> written out."""

    def part(name: re.Match[str]) -> str:
        return any_of(patterns_in(table, "parts", name[1]))

    return [re.sub(r"<(\w+)>", part, plain(each)) for each in table.get(section, {}).get(key, [])]


def stamp(key: str) -> str:
    return any_of([each for table in TABLES.values() for each in patterns_in(table, "stamps", key)])


def any_of(patterns: list[str]) -> str:
    return f"(?:{'|'.join(patterns) or '(?!)'})"

from typing import Any

from django.db import models

from games.logic.setup import Setup
from games.setups.presets import NAMED


def as_setup(value: Setup | str) -> Setup:
    """Accepts a `Setup`, a setup's key or the name of a preset."""
    return value if isinstance(value, Setup) else NAMED.get(value) or Setup.from_key(value)


class SetupField(models.CharField[Setup, Setup]):
    """A `Setup`, stored as its key."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **{"max_length": 64, **kwargs})

    def from_db_value(self, value: str | None, *_: Any) -> Setup | None:
        return self.to_python(value)

    def to_python(self, value: Setup | str | None) -> Setup | None:
        return as_setup(value) if value else None

    def get_prep_value(self, value: Setup | str | None) -> str | None:
        return as_setup(value).key if value else None

from typing import TYPE_CHECKING

from games.logic.setup import Setup
from solver.engine.deduction import Level
from solver.engine.riddles import levels_for
from solver.reasoning import LEVELS

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


def levels_offered(setup: Setup) -> dict[Level, "StrOrPromise"]:
    """The levels at which riddles can be made for this setup, each with its name."""
    return {level: LEVELS[level] for level in levels_for(setup.rules)}

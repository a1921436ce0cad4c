"""A riddle's link holds its clues and its rules, so opening it needs nothing from the database."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from django.http import Http404
from django.urls import reverse
from django.utils.translation import gettext as _

from games.logic.riddle import read_clues, write_clues
from games.logic.setup import Setup
from games.setups.address import setup_in
from games.setups.presets import query_for
from solver.engine.deduction import Level
from solver.engine.refusals import NotOneAnswer, Refusal
from solver.engine.riddles import MOST_CLUES, Riddle
from solver.engine.rules import Row


def link_to(setup: Setup, clues: Iterable[Row]) -> str:
    return f"{reverse('riddle', args=[write_clues(clues)])}?{query_for(setup)}"


def riddle_setup_in(query: Mapping[str, object]) -> Setup | None:
    """The setup in the query, with no limit or strict play: a riddle may always be tried again."""
    setup = setup_in(query)
    return setup and replace(setup, limit=None, strict=False)


def level_in(query: Mapping[str, object]) -> Level | None:
    if not (name := query.get("level")):
        return None
    if name not in list(Level):
        raise Http404(_("“level” must be easy, medium or hard."))
    return Level(str(name))


def riddle_at(setup: Setup, written: str) -> Riddle:
    if written.count("_") >= MOST_CLUES:
        raise Http404(_("A riddle has at most %d clues.") % MOST_CLUES)
    try:
        clues = read_clues(written)
        for clue in clues:
            setup.rules.check_symbols(clue.guess)
        riddle = Riddle.of(setup.rules, clues)
    except NotOneAnswer:
        message = _("The clues in this link do not leave exactly one code. Was all of it copied?")
        raise Http404(message) from None
    except (ValueError, Refusal):
        raise Http404(_("The clues in this link cannot be read. Was all of it copied?")) from None
    if any(clue.wins for clue in clues):
        raise Http404(_("One of the clues in this link is the answer itself."))
    return riddle

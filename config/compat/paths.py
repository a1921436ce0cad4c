"""Lets a module that has moved be imported by the path that it was released under."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec
from types import ModuleType

# Maps old paths to new. A package's modules move with it, unless they have entries of their own.
MOVED = {
    "config.errors": "config.web.errors",
    "config.limits": "config.web",
    "config.prepared": "config.compat.prepared",
    "config.server": "config.hosting",
    "config.sockets": "config.web.sockets",
    "config.sqlite": "django.db.backends.sqlite3",
    "config.workers": "config.web.workers",
    "games.actions": "games.views.actions",
    "games.challenges": "games.modes.challenges",
    "games.display": "games.views.display",
    "games.history.open_games": "games.views.open_games",
    "games.models.board": "games.models.game",
    "games.models.released": "config.compat.models",
    "games.models.result": "config.compat.variants",
    "games.presets": "games.setups.presets",
    "games.riddles": "games.modes.riddles",
    "games.sharing": "games.views.sharing",
    "games.solo": "games.modes.solo",
    "games.variants": "config.compat.variants",
    "games.views.address": "games.setups.address",
    "games.views.cpu": "games.modes.cpu.views",
    "games.views.review": "games.review.views",
    "games.views.solo": "games.modes.solo.views",
    "games.views.two_players": "games.modes.two_players.views",
    "games.wording": "games.views.wording",
    "matches.display": "matches.referee.seat_view",
    "solver.pool": "solver.answers.pool",
}


def new_path(old: str) -> str | None:
    package, _, name = old.rpartition(".")
    if old in MOVED or not package:
        return MOVED.get(old)
    moved_to = new_path(package)
    return moved_to and f"{moved_to}.{name}"


class ModelsLoader(SourceFileLoader):
    """Loads `games.models`, and then adds the models' old names straight away.

    The names cannot wait for the compat app, because Django may load another mode's app first.
    """

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        import_module("config.compat.models")


class MovedModules(MetaPathFinder, Loader):
    """Makes an old path import the same module object as the new, so no model is defined twice."""

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if fullname == "games.models":
            spec = PathFinder.find_spec(fullname, path)
            if spec and isinstance(spec.loader, SourceFileLoader):
                spec.loader = ModelsLoader(fullname, spec.loader.path)
            return spec
        moved_to = new_path(fullname)
        return ModuleSpec(fullname, self) if moved_to and find_spec(moved_to) else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(str(new_path(module.__name__)))


def install() -> None:
    sys.meta_path.insert(0, MovedModules())

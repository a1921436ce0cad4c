"""Import paths that the manual of an earlier release named."""

import os
import subprocess
import sys
from pkgutil import resolve_name

import pytest

from games.modes.challenges.models import Challenge
from tests.support.server import ROOT

RELEASED = [
    "config.errors:json_error",
    "config.limits.rates:limited",
    "config.prepared:Prepared",
    "config.server.lanes:lane_for",
    "config.sockets:in_database",
    "config.sqlite.base:DatabaseWrapper",
    "config.workers:Lane",
    "games.actions:Action",
    "games.display:TableView",
    "games.history.open_games:SHOWN",
    "games.models:Duel",
    "games.models:Mode",
    "games.models:Move",
    "games.models.released:ReleasedBoard",
    "games.models.result:Mode",
    "games.modes:Solo",
    "games.presets:NAMED",
    "games.registry:GameMode",
    "games.riddles.views:RiddlePage",
    "games.sharing:share_text",
    "games.solo.sync:catch_up",
    "games.variants:Variant",
    "games.views.address:setup_in",
    "games.views.choice:ChoosesVariant",
    "games.views.cpu:CpuPage",
    "games.views.play:GamePage",
    "games.views.review:review_page",
    "games.views.solo:SoloPage",
    "games.views.table:TablePage",
    "games.views.two_players:TwoPlayersPage",
    "games.wording:SENTENCES",
    "matches.display:SeatView",
    "matches.protocol:commitment",
    "matches.referee:Referee",
    "solver.engine.refusals:Refusal",
    "solver.links:position_url",
    "solver.pool:shared_pool",
    "solver.reasoning:Teller",
]


@pytest.mark.parametrize("name", RELEASED)
def test_it_can_still_be_imported(name):
    assert resolve_name(name)


def test_an_old_path_gives_the_very_same_model():
    assert resolve_name("games.challenges.models:Challenge") is Challenge


def test_a_path_that_never_existed_is_still_an_error():
    with pytest.raises(ModuleNotFoundError, match=r"games\.challenges\.nothing"):
        resolve_name("games.challenges.nothing:at_all")


def test_an_old_path_needs_no_django_set_up():
    program = "import config.limits.rates, config.prepared; print(config.limits.rates.Rate.PLAY)"
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert printed == "RATE_PLAY\n"


def run_beside(folder, program):
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.check_output([sys.executable, "-c", program], cwd=folder, env=env, text=True)


def test_an_app_that_is_listed_first_finds_the_models_old_names(tmp_path):
    (tmp_path / "sprint").mkdir()
    (tmp_path / "sprint" / "models.py").write_text("from games.models import Duel, Mode, Move")
    program = """if True:
        import django, tests.settings as site
        site.INSTALLED_APPS.insert(0, "sprint")
        django.setup()
        from sprint.models import Mode
        print(Mode.SOLO)"""
    assert run_beside(tmp_path, program) == "solo\n"


def test_a_program_with_a_config_of_its_own_can_use_the_engine(tmp_path):
    (tmp_path / "config.py").write_text("LENGTH = 4")
    program = """if True:
        import config, games.logic.reducer, solver.paste.game
        from solver.engine.rules import Rules
        print(Rules(10, config.LENGTH, repeats=False).total)"""
    assert run_beside(tmp_path, program) == "5040\n"

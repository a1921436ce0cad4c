"""The mode in "Adding a mode" of docs/architecture.md, run as it is written there."""

import re
import sys
from types import ModuleType

import pytest
from django.urls import path

from config.urls import urlpatterns
from games import registry
from games.models import Game
from games.setups.presets import USUAL
from games.views.choice import ChoosesSetup
from tests.support.accounts import delete_account, download, sign_up
from tests.support.pages import Table, cells, open_games, text_of
from tests.support.server import ROOT

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("known_secrets")]


@pytest.fixture(autouse=True)
def sprint(monkeypatch, settings):
    manual = (ROOT / "docs" / "architecture.md").read_text()
    source = re.search(r"## Adding a mode.*?```python\n(.*?)```", manual, re.S)[1]
    monkeypatch.setattr(registry, "_modes", dict(registry._modes))
    module = ModuleType("sprint")
    exec(source, vars(module))
    module.urlpatterns += urlpatterns
    monkeypatch.setitem(sys.modules, "sprint", module)
    settings.ROOT_URLCONF = "sprint"
    return module


def test_it_is_offered_at_home_and_in_the_menu(client):
    assert client.get("/").content.count(b'href="/sprint/"') == 2  # The menu, and its own line.


def test_an_open_game_is_listed_at_home(client):
    Table("/sprint/", client).guess("012")
    ((title, status, link),) = open_games(client)
    assert (title, status) == ("Sprint · 3 digits · limit 5", "Your turn")
    assert Table(link, client).rows() == [("012", 1, 1)]


def test_its_setup_is_played(client):
    table = Table("/sprint/", client).guess("012", "345", "678", "123", "234")
    assert "limit of 5 guesses" in table.text


def test_its_one_setup_is_named_in_place_of_tabs(client, sprint):
    sprint.SprintPage.game_setup = USUAL
    page = client.get("/sprint/").text
    assert 'class="tabs"' not in page
    assert '<p class="kind">4 digits</p>' in page


def test_it_has_tabs_once_the_player_chooses_the_setup(client, sprint):
    class Chosen(ChoosesSetup, sprint.SprintPage):
        pass

    sprint.urlpatterns.append(path("chosen/", Chosen.as_view()))
    assert 'href="?variant=5" aria-current="true"' in client.get("/chosen/?variant=5").text


def test_a_finished_game_has_a_review_that_leads_back(client):
    table = Table("/sprint/", client).guess("012", "071")
    page = client.get(f"/review/{table['board-id']}/").text
    assert re.search(r'href="/sprint/[^"]*">Back to play', page)


def test_it_is_in_the_statistics_and_on_the_dashboard(client, admin_client):
    Table("/sprint/", client).guess("071")
    assert "Sprint 3 digits · limit 5" in text_of(client.get("/stats/"))
    assert cells(admin_client.get("/admin/"), "Sprint")[-1] == "1"


def test_it_is_merged_exported_and_deleted(client):
    Table("/sprint/", client).guess("071")
    sign_up(client)
    (board,) = download(client)["boards"]
    assert (board["mode"], board["secret"]) == ("sprint", "071")
    delete_account(client)
    assert not Game.objects.exists()

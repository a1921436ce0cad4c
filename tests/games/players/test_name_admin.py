import re

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from games.players.models import Player, User
from tests.support.accounts import sign_up
from tests.support.classroom import pupil, set_with
from tests.support.match import LocalSeat
from tests.support.pages import text_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("known_secrets")]

NICKNAMES = "/admin/players/nickname/"
MEMBERS = "/admin/groups/member/"


def found(admin_client, address, words):
    """The links to the pages of the names that a search finds."""
    page = admin_client.get(address, {"q": words}).text
    return re.findall(rf'<th class="field-\w+"><a href="({address}\d+/change/)', page)


@pytest.fixture
def host():
    """Someone whose opponent is called Rude Word."""
    first = LocalSeat()
    LocalSeat(first.path).client.post(first.path, {"name": "Rude Word"})
    assert "Rude Word" in first.text
    return first


@pytest.mark.parametrize(("typed", "shown"), [("Ken\u202e", "Ken"), ("", "Your friend")])
def test_a_nickname_is_found_and_changed_or_taken_away(admin_client, host, typed, shown):
    assert found(admin_client, NICKNAMES, "polite") == []
    (page,) = found(admin_client, NICKNAMES, "rude")
    assert found(admin_client, NICKNAMES, "") == [page]
    assert admin_client.post(page, {"nickname": typed}).status_code == 302
    assert shown in host.text
    assert not re.search("Rude|\u202e", host.text)
    assert re.fullmatch(r"player \d+", LogEntry.objects.get().object_repr)


def test_a_nickname_that_is_too_long_is_refused(admin_client, host):
    (page,) = found(admin_client, NICKNAMES, "rude")
    assert "can have 20 characters" in text_of(admin_client.post(page, {"nickname": "x" * 21}))
    assert Player.objects.filter(nickname="Rude Word").exists()


def test_an_account_is_found_in_any_case_and_cannot_be_given_anothers_name(admin_client):
    for name in ("Émile", "Ärger"):
        sign_up(Client(), name)
    (page,) = found(admin_client, "/admin/players/user/", "ärg")
    form = {"is_active": "on", "date_joined_0": "2027-01-01", "date_joined_1": "00:00"}
    assert "That name is taken." in text_of(admin_client.post(page, form | {"username": "émile"}))
    admin_client.post(page, form | {"username": "Calm"})
    assert sign_up(Client(), "ärger").status_code == 302
    assert User.objects.filter(username="Calm").exists()


def test_a_members_name_is_changed_in_its_own_challenge(admin_client):
    setter = set_with()
    pupil(setter, "Rude Word")
    (page,) = found(admin_client, MEMBERS, "rude")
    admin_client.post(page, {"name": "Polite"})
    assert ("Polite" in setter.reload().text, "Rude" in setter.text) == (True, False)


@pytest.mark.parametrize("address", [NICKNAMES, MEMBERS])
def test_many_names_are_taken_away_at_once(admin_client, address):
    setter = set_with()
    for name in ("Rude", "Ruder", "Ken"):
        pupil(setter, name)
    ids = [page.split("/")[-3] for page in found(admin_client, address, "rude")]
    admin_client.post(address, {"action": "take_away", "_selected_action": ids})
    assert (len(ids), len(found(admin_client, address, ""))) == (2, 1)
    assert not Player.objects.filter(nickname="").exists()

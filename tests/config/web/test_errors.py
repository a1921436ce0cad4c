import io
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db import OperationalError
from django.test import Client
from django.utils import timezone

from games.models import Board
from games.players.models import Player, User
from solver.engine.rules import Rules
from tests.support.pages import Table, text_of
from tests.support.records import results

pytestmark = pytest.mark.django_db


def test_error_pages_say_why_and_lead_back_to_a_game(settings):
    strict = Client(enforce_csrf_checks=True)
    settings.RATES = settings.RATES | {"RATE_SEARCH": "1/hour"}
    strict.get("/solver/")
    for response, status, gist in [
        (strict.get("/%00"), 400, "NUL"),
        (Client(enforce_csrf_checks=True).post("/"), 403, "needs cookies"),
        (strict.get("/nowhere/"), 404, "nothing at this address"),
        (strict.get("/solver/"), 429, "limit of 1/hour"),
    ]:
        assert response.status_code == status
        assert gist in text_of(response)
        assert "Play a game" in text_of(response)


@pytest.mark.parametrize(("fault", "status"), [(ZeroDivisionError, 500), (OperationalError, 503)])
def test_our_own_fault_has_a_page_too(monkeypatch, fault, status):
    def fail(rules, random):
        raise fault

    monkeypatch.setattr(Rules, "draw", fail)
    response = Client(raise_request_exception=False).get("/daily/")
    assert (response.status_code, "Play a game" in text_of(response)) == (status, True)


def test_health(client):
    assert client.get("/healthz").json() == {"database": True, "channel_layer": True}


def test_purging_clears_abandoned_guest_games_and_nothing_else(time_machine, known_secrets):
    Table("/").guess("0123")
    Table("/two-players/").send("secret", "1234")
    Table("/cpu/").send("secret", "1234").send("give_up")
    Table("/daily/").guess("0719")
    member = Client()
    member.force_login(User.objects.create_user("Daisy"))
    Table("/", member).guess("0123")
    time_machine.move_to(timezone.now() + timedelta(days=91))
    Table("/").guess("0123")
    out = io.StringIO()
    call_command("purge_expired", stdout=out)
    assert "2 abandoned games" in out.getvalue()
    assert (Board.objects.count(), len(results()), Player.objects.count()) == (5, 2, 4)

"""The purge meets a player who has come back just then."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from games.groups.models import Member
from games.models import Board
from games.modes.challenges import running
from matches.models import Match
from matches.referee.expiry import end_expired
from tests.support.accounts import sign_up
from tests.support.classroom import member_ids, names_on, pupil, set_with
from tests.support.pages import Table

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.usefixtures("known_secrets"),
    pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has one writer at a time."),
]
LONG_AGO = timezone.now() - timedelta(days=400)


def purge():
    try:
        call_command("purge_expired", stdout=StringIO())
    finally:
        connection.close()


@contextmanager
def purged_before_commit():
    with ThreadPoolExecutor() as pool, transaction.atomic():
        yield
        pool.submit(purge).result(timeout=20)


@pytest.mark.parametrize("url", ["/", "/daily/"])
def test_a_game_that_is_being_resumed_stays_and_another_goes(url):
    back, gone = (Table(url).guess("0123") for _ in "12")
    Board.objects.update(touched_at=LONG_AGO)
    with purged_before_commit():
        back.guess("4567")
    assert [guess for guess, *_ in back.reload().rows()] == ["0123", "4567"]
    assert gone.reload().rows() == []


def test_a_game_that_is_moving_to_an_account_stays():
    table = Table("/").guess("0123")
    Board.objects.update(touched_at=LONG_AGO)
    with purged_before_commit():
        sign_up(table.client)
    assert [guess for guess, *_ in table.reload().rows()] == ["0123"]


def test_a_member_who_is_making_a_first_guess_stays_and_another_goes():
    setter = set_with()
    back, _gone = pupil(setter, "Daisy"), pupil(setter, "Clover")
    Member.objects.update(joined_at=LONG_AGO)
    with purged_before_commit():
        back.guess("0123")
    assert names_on(setter.reload()) == ["Daisy"]


@pytest.mark.parametrize(
    ("action", "flag"), [("remove", "is_removed"), ("hide_name", "is_name_hidden")]
)
def test_a_member_whom_the_setter_is_dealing_with_stays(action, flag, monkeypatch):
    setter = set_with()
    pupil(setter, "Daisy")
    (member,) = member_ids(setter.reload())
    Member.objects.update(joined_at=LONG_AGO)
    act = getattr(running, action)

    def purge_and_act(*arguments):
        pool.submit(purge).result(timeout=20)
        act(*arguments)

    monkeypatch.setattr(running, action, purge_and_act)
    with ThreadPoolExecutor() as pool:  # Outside the request, or a blocked purge would hang it.
        setter.send(action, member=member)
    assert getattr(Member.objects.get(), flag)


def test_an_ended_match_whose_seat_is_moving_to_an_account_is_left_for_the_next_purge():
    back, gone = Client(), Client()
    for client in (back, gone):
        client.get("/online/")
        client.post("/online/", {"variant": "4"})
    Match.objects.update(expires_at=LONG_AGO)
    end_expired(Match.objects.all())
    with purged_before_commit():
        sign_up(back)
    assert Match.objects.get().seats.get().player.user is not None
    call_command("purge_expired", stdout=StringIO())
    assert not Match.objects.exists()

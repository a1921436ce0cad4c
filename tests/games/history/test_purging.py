from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from games.history.batches import BATCH
from games.history.purging import purge_abandoned, purge_players
from games.players.models import Player
from tests.support.accounts import sign_up
from tests.support.pages import Table

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("known_secrets")]


def test_a_guests_abandoned_game_goes_and_an_accounts_stays():
    guests, accounts = (Table("/cpu/").send("secret", "2468").guess("0123") for _ in "12")
    sign_up(accounts.client)
    assert purge_abandoned(before=timezone.now() + timedelta(days=1)) == 1
    assert (guests.reload().rows(), accounts.reload().rows()) == ([], [("0123", 1, 1)])


def steps_to_purge(guests):
    """The database's work, in hundreds of SQLite's instructions."""
    Player.objects.bulk_create(Player(browser=f"guest {n}") for n in range(guests))
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(1), 100)
    try:
        purge_players()
    finally:
        connection.connection.set_progress_handler(None, 0)
    assert not Player.objects.exists()
    return len(steps)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="Counts SQLite's instructions.")
def test_ten_times_the_guests_are_ten_times_the_work_to_purge():
    assert steps_to_purge(20 * BATCH) / steps_to_purge(2 * BATCH) == pytest.approx(10, rel=0.05)

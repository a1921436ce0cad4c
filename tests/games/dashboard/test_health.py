"""The dashboard's line that says whether all is well."""

import io
import re
from collections import Counter
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.utils import timezone

from config.web import traffic
from games.dashboard import health
from games.dashboard.models import Chore, note_done
from tests.support.pages import text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def disk(monkeypatch):
    usage = SimpleNamespace(free=5 * 2**30)
    monkeypatch.setattr(health.shutil, "disk_usage", lambda _folder: usage)
    return usage


@pytest.fixture
def warnings(admin_client, disk, monkeypatch):
    """All is well to begin with."""
    monkeypatch.setattr(traffic, "_refusals", Counter())
    for chore in (Chore.ROLLOVER, Chore.BACKUP):
        note_done(chore)
    call_command("purge_expired", stdout=io.StringIO())

    def read():
        line = re.search(r'id="health">.*?</p>', admin_client.get("/admin/").text, re.S)[0]
        found = [text_of(each) for each in re.findall("⚠</span>(.*?)</strong>", line)]
        assert ("All is well." in line) == (not found)
        return found

    assert read() == []
    return read


def test_a_chore_that_is_overdue_is_named(warnings):
    Chore.objects.update(done_at=timezone.now() - timedelta(hours=3, minutes=1))
    assert warnings() == ["Last purge: 3 hours ago"]
    Chore.objects.filter(name=Chore.PURGE).update(done_at=timezone.now())
    Chore.objects.filter(name=Chore.BACKUP).delete()
    assert warnings() == ["Last backup: never"] * (connection.vendor == "sqlite")


def test_a_new_site_is_given_time_for_its_first_purge(warnings, monkeypatch):
    Chore.objects.filter(name=Chore.PURGE).delete()
    monkeypatch.setattr(health, "STARTED_AT", timezone.now() - timedelta(hours=1))
    assert warnings() == []
    monkeypatch.setattr(health, "STARTED_AT", timezone.now() - timedelta(hours=3))
    assert warnings() == ["Last purge: never"]


def test_a_disk_that_is_nearly_full_is_named(warnings, disk):
    disk.free = 300 * 2**20
    assert warnings() == ["Free disk: 300.0 MB"]


def test_refused_requests_are_counted_for_a_day(warnings, settings, time_machine):
    settings.RATES = settings.RATES | {"RATE_JOIN": "1/hour"}
    (visitor := Client()).get("/")
    for _try in range(101):
        visitor.post("/join/", {"code": "x"})
    assert warnings() == ["Refused in 24 hours: 100"]
    time_machine.move_to(timezone.now() + timedelta(hours=24))
    assert traffic.refusals_in_a_day() == 0


def test_a_rollover_by_hand_counts_if_it_covers_today(warnings):
    Chore.objects.filter(name=Chore.ROLLOVER).delete()
    call_command("rollover_daily", "--at", "2020-01-01", stdout=io.StringIO())
    assert warnings() == ["Last rollover: never"]
    call_command("rollover_daily", stdout=io.StringIO())
    assert warnings() == []

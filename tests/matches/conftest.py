from datetime import timedelta

import pytest
from django.utils import timezone

from tests.support.match import begun_pair, turn
from tests.support.push_service import PushService


@pytest.fixture
def pair():
    return begun_pair()


@pytest.fixture
def won(pair):
    """The first seat has found 0719, and the second has missed its last chance."""
    first, second = pair
    turn(first, second, "0719")
    assert "Last chance" in second.text
    turn(second, first, "1357")
    return pair


@pytest.fixture
def later(time_machine):
    return lambda hours: time_machine.move_to(timezone.now() + timedelta(hours=hours))


@pytest.fixture
def service(settings, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with PushService() as running:
        settings.PUSH_SERVICES = [running.url]
        yield running

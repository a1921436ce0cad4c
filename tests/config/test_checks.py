import pytest
from django.core import checks

from tests.support.server import Server

POSTGRESQL = "postgresql://bulls@127.0.0.1:1/bulls"


def test_the_defaults_are_clean():
    assert checks.run_checks() == []


@pytest.mark.parametrize(
    ("changes", "found"),
    [
        ({"RATES": {"RATE_PLAY": "lots"}}, ["E001"]),
        ({"TRUSTED_PROXIES": ["0.0.0.0/0", "proxy"], "HTTPS": True}, ["E002", "E002"]),
        ({"REDIS_URL": "localhost"}, ["E003", "W002"]),
        ({"ALLOWED_HOSTS": ["https://play.example.com"]}, ["E004"]),
        ({"HTTPS": True}, ["W004"]),
        ({"TRUSTED_PROXIES": ["127.0.0.1"]}, ["W005"]),
        ({"SENDS_EMAIL": True, "LOCAL_HOSTS": ["a"], "ALLOWED_HOSTS": ["a"]}, ["W006", "W007"]),
        ({"DEBUG": True}, ["W008"]),
    ],
)
def test_a_misconfiguration_is_explained(settings, changes, found):
    for name, value in changes.items():
        setattr(settings, name, value)
    assert sorted(message.id for message in checks.run_checks()) == [f"bulls.{n}" for n in found]


@pytest.mark.parametrize(
    ("env", "gists"),
    [
        ({"DATABASE_URL": POSTGRESQL}, ["Set REDIS_URL", "Set the same SECRET_KEY"]),
        ({"DATABASE_URL": "mysql://x/y"}, ["Cannot start: DATABASE_URL must start with"]),
        ({"MAX_GUESSES": "many"}, ["Cannot start: MAX_GUESSES must be a number above 0"]),
    ],
)
def test_the_command_explains_its_environment(tmp_path, env, gists):
    said = Server(tmp_path, **env).manage("check").stderr
    assert all(gist in said for gist in gists)


def test_a_scheduled_command_works_before_the_first_serve(tmp_path):
    assert "made 3" in Server(tmp_path).manage("rollover_daily").stdout

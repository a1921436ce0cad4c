import pytest
from django.core import checks

from config import environment
from config.hosting import starting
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
        ({"SECRET_KEY": "CHANGE-ME"}, ["E005"]),
        ({"SITE_NAME": "x" * 31}, ["E006"]),
        ({"CONTACT_EMAIL": "Daisy <daisy@example.com>"}, ["E007"]),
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
        ({"EMAIL_URL": "smtp://me:secret@host:port"}, ["Cannot start: EMAIL_URL cannot be read"]),
        ({"MAX_GUESSES": "many"}, ["Cannot start: MAX_GUESSES must be a number above 0"]),
    ],
)
@pytest.mark.slow
def test_the_command_explains_its_environment(tmp_path, env, gists):
    said = Server(tmp_path, **env).manage("check").stderr
    assert all(gist in said for gist in gists)


@pytest.mark.slow
def test_a_scheduled_command_works_before_the_first_serve(tmp_path):
    assert "made 3" in Server(tmp_path).manage("rollover_daily").stdout


@pytest.mark.slow
def test_serve_refuses_the_sample_key(tmp_path):
    refused = Server(tmp_path, SECRET_KEY="CHANGE-ME").manage("serve", "--port", "0")
    assert (refused.returncode, "SECRET_KEY is the sample" in refused.stderr) == (1, True)


@pytest.mark.parametrize("written", ["a/b#c?d@e[", "a%2Fb%23c%3Fd%40e%5B"])
def test_a_password_may_hold_any_mark(monkeypatch, tmp_path, written):
    monkeypatch.setenv("DATABASE_URL", f"postgresql://bulls:{written}@127.0.0.1:5432/bulls")
    monkeypatch.setenv("EMAIL_URL", f"smtp+tls://me@example.com:{written}@localhost:587")
    database, mail = environment.database(tmp_path), environment.email()
    assert (database["PASSWORD"], database["HOST"]) == ("a/b#c?d@e[", "127.0.0.1")
    assert (mail["EMAIL_HOST_USER"], mail["EMAIL_HOST_PASSWORD"]) == (
        "me@example.com",
        "a/b#c?d@e[",
    )


@pytest.mark.parametrize(
    ("url", "port", "uses"),
    [
        ("smtps://localhost:465", 465, "SSL"),
        ("smtp+ssl://localhost", 465, "SSL"),
        ("smtps://localhost:587", 587, "TLS"),
        ("smtp+tls://localhost", 587, "TLS"),
    ],
)
def test_port_465_has_tls_from_the_start(monkeypatch, url, port, uses):
    monkeypatch.setenv("EMAIL_URL", url)
    mail = environment.email()
    assert mail["EMAIL_PORT"] == port
    assert [kind for kind in ("SSL", "TLS") if mail.get(f"EMAIL_USE_{kind}")] == [uses]


@pytest.mark.slow
@pytest.mark.parametrize(
    "changed", ["config.hosting.starting.version", "llvmlite.binding.get_host_cpu_name"]
)
def test_kernels_are_compiled_again_for_another_numba_or_cpu(server, monkeypatch, changed):
    assert starting.are_kernels_compiled()
    monkeypatch.setattr(changed, lambda *_: "another")
    assert not starting.are_kernels_compiled()

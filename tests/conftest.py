import pytest
from django.core.cache import cache
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from config.limits import counting as rates
from games.variants import Variant
from tests.support.server import Server

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
hypothesis_settings.load_profile("seeded")

SECRETS = {"3": "071", "4": "0719", "5": "07193", "colours": "6256"}


@pytest.fixture
def known_secrets(monkeypatch):
    """Whatever the server draws is the code in SECRETS."""
    monkeypatch.setattr(Variant, "draw_secret", lambda variant: SECRETS[variant])
    return SECRETS


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), ALLOWED_HOSTS="127.0.0.1,home.test") as running:
        yield running
    assert "Traceback" not in running.log


@pytest.fixture(autouse=True)
def empty_cache():
    cache.clear()
    rates.limiter.cache_clear()

import pytest
from django.db import OperationalError

from config.hosting.logs import WithoutAddresses


@pytest.fixture
def log(caplog):
    caplog.handler.addFilter(private := WithoutAddresses())
    yield caplog
    caplog.handler.removeFilter(private)


def test_a_failed_request_is_logged_by_its_pattern(log, client, monkeypatch):
    def fail(*_):
        raise OperationalError

    monkeypatch.setattr("django.db.models.QuerySet._fetch_all", fail)
    assert client.get("/c/abcdefghjkmnpq/").status_code == 503
    assert log.messages[-1].startswith("Service Unavailable: /c/<")
    assert "abcdefghjkmnpq" not in log.text


def test_a_wrong_host_name_is_logged_in_one_line(log, client):
    assert client.get("/", headers={"Host": "wrong.test"}).status_code == 400
    (line,) = log.text.splitlines()
    assert "add 'wrong.test' to ALLOWED_HOSTS" in line

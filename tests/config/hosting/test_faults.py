import signal

import pytest

from tests.support.bots import play_through
from tests.support.seat import seated_pair
from tests.support.server import Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as running:
        yield running


def test_matches_outlive_a_killed_server(server):
    def kill():
        server.stop(signal.SIGKILL)
        server.start()

    assert play_through([server.url], kill, server.sql).drops >= 40


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_ends_the_server_cleanly_with_sockets_open(server, how):
    seats = [seated_pair(server.url) for _ in range(5)]
    assert server.stop(how, patience=5) == 0
    assert "Traceback" not in server.log
    server.start()
    assert seats[0][0].open().guess("0123") == "ok"

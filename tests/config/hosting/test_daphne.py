"""Each patch of Daphne, beside Daphne as it comes. Where the two agree, the patch can go."""

import re
import sys
from contextlib import suppress

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.server import Server, wait_for

pytestmark = pytest.mark.slow


class Bare(Server):
    def command(self, *_):
        return [sys.executable, "-m", "tests.support.bare_daphne", self.env["KIND"]]

    def socket(self, path, **options):
        return connect(self.url.replace("http", "ws") + path, proxy=None, **options)

    def says(self, pattern):
        return wait_for(lambda: re.findall(pattern, self.log))[-1]


@pytest.fixture(scope="module")
def stock_and_patched(tmp_path_factory):
    """Gives what an experiment shows on each of the two."""
    stock, patched = (Bare(tmp_path_factory.mktemp(k), KIND=k) for k in ("stock", "patched"))
    with stock, patched:
        yield lambda experiment: (experiment(stock), experiment(patched))


def test_a_large_body_is_not_kept(stock_and_patched):
    def kept(server):
        return int(httpx.post(server.url, content=b"x" * 500_000).text)

    assert stock_and_patched(kept) == (500_000, 1001)


def test_a_broken_form_reaches_the_site(stock_and_patched):
    def status(server):
        headers = {"Content-Type": "multipart/form-data"}
        return httpx.post(server.url, content=b"broken", headers=headers).status_code

    assert stock_and_patched(status) == (400, 200)


def test_a_download_that_fails_does_not_hang(stock_and_patched):
    def hangs(server):
        with pytest.raises(httpx.TransportError) as failure:
            httpx.get(f"{server.url}/fails", timeout=8)
        server.stop()  # After this, Daphne as it comes tidies up no request.
        server.start()
        return failure.type is httpx.ReadTimeout

    assert stock_and_patched(hangs) == (True, False)


def test_too_large_a_frame_gets_a_close_code(stock_and_patched):
    def code(server):
        with server.socket("/", compression=None) as socket:
            socket.send("x" * 2000)
            with pytest.raises(ConnectionClosed) as closed:
                socket.recv(30)
        return closed.value.rcvd and closed.value.rcvd.code

    assert stock_and_patched(code) == (None, 1009)


def test_a_push_to_a_closing_socket_is_dropped(stock_and_patched):
    def outcome(server):
        with server.socket("/late"):
            return server.says(r"late: (\w+)")

    assert stock_and_patched(outcome) == ("raised", "dropped")


def test_a_download_waits_for_its_reader(stock_and_patched):
    def runs_ahead(server):
        with httpx.stream("GET", f"{server.url}/flood") as response:
            megabytes = int(server.says(r"download: (\d+) MB"))
            assert len(response.read()) > 50 * 2**20
        return megabytes == 50

    assert stock_and_patched(runs_ahead) == (True, False)


def test_a_socket_that_is_far_behind_is_dropped(stock_and_patched):
    def is_all_held(server):
        with server.socket("/", max_size=None) as socket, suppress(ConnectionClosed):
            socket.send("Send me 50 MB.")
            return all(socket.recv(30) for _ in range(50))
        return False

    assert stock_and_patched(is_all_held) == (True, False)


def test_the_log_names_no_link(stock_and_patched):
    def is_named(server):
        with suppress(httpx.ReadTimeout):
            httpx.get(f"{server.url}/private-link", timeout=0.5)
        with suppress(AssertionError):
            return bool(wait_for(lambda: "private-link" in server.log, 5))
        return not server.says("outlasted its visitor")

    assert stock_and_patched(is_named) == (True, False)


def test_no_task_outlives_the_server(stock_and_patched):
    def has_tasks_left(server):
        httpx.get(server.url)
        server.stop()
        answer = server.says(r"has tasks left: (\w+)")
        server.start()
        return answer

    assert stock_and_patched(has_tasks_left) == ("True", "False")

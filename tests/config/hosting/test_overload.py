"""The real server, with more asked of it than it can do."""

import json
import resource
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, contextmanager, suppress

import httpx
import psutil
import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from tests.support.seat import Seat, seated_pair
from tests.support.server import Server, faultless_server, wait_for

pytestmark = pytest.mark.slow

LIMITS = {"MAX_REQUESTS": "20", "MAX_WAIT_SECONDS": "4", "MAX_UNSENT_BYTES": "100000"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with faultless_server(tmp_path_factory, RATE_MESSAGES="99999/hour", **LIMITS) as running:
        yield running


@contextmanager
def writes_held_up(server):
    with closing(sqlite3.connect(server.folder / "db.sqlite3", timeout=20)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        yield


def guesser(server):
    http = Seat(server.url).http
    http.get("/daily/")
    headers = {"X-CSRFToken": http.cookies["csrftoken"], "HX-Request": "true"}
    form = {"action": "guess", "turn": 1, "code": "0123"}
    return lambda **options: http.post("/daily/", data=form, headers=headers, **options)


def boards(server):
    return server.sql("SELECT count(*) FROM games_board")[0][0]


def test_a_request_that_waits_too_long_is_turned_away_with_nothing_done(server):
    guessers, before = [guesser(server) for _ in range(5)], boards(server)
    with ThreadPoolExecutor(5) as pool:
        with writes_held_up(server):
            answers = as_completed(futures := [pool.submit(guess) for guess in guessers])
            refused = [next(answers).result() for _ in range(3)]
        statuses = sorted(future.result().status_code for future in futures)
    assert statuses == [200, 200, 503, 503, 503]
    assert (refused[0].json()["error"]["code"], refused[0].headers["Retry-After"]) == (
        "overloaded",
        "5",
    )
    assert boards(server) == before + 2


def test_past_max_requests_even_the_idle_solver_is_refused(server):
    guessers = [guesser(server) for _ in range(20)]
    with ThreadPoolExecutor(20) as pool, writes_held_up(server), Seat(server.url).http as http:
        assert http.get("/api/v1/solve").status_code == 405
        for guess in guessers * 2:
            pool.submit(guess)
        wait_for(lambda: http.get("/api/v1/solve").status_code == 503)


def test_abandoned_requests_start_no_threads_and_are_dropped(server):
    def abandon(guess):
        with suppress(httpx.TimeoutException):
            guess(timeout=0.2)

    guessers, before = [guesser(server) for _ in range(60)], boards(server)
    threads = psutil.Process(server.process.pid).num_threads()
    with ThreadPoolExecutor(10) as pool, writes_held_up(server):
        list(pool.map(abandon, guessers))
        assert psutil.Process(server.process.pid).num_threads() <= threads + 6
    wait_for(lambda: boards(server) >= before + 2)
    assert guesser(server)().status_code == 200
    assert boards(server) < before + 10


def test_a_socket_that_stops_reading_is_dropped(server):
    first, second = seated_pair(server.url)
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}{first.path}socket"))
    request = protocol.connect()
    request.headers.update(Origin=server.url, Cookie=f"browser={first.http.cookies['browser']}")
    protocol.send_request(request)
    with socket.create_connection(("127.0.0.1", server.port)) as deaf:
        deaf.sendall(b"".join(protocol.data_to_send()))
        protocol.receive_data(deaf.recv(4096))

        def is_dropped():
            for _ in range(50):
                protocol.send_text(json.dumps({"type": "sync", "version": 0}).encode())
            try:
                deaf.sendall(b"".join(protocol.data_to_send()))
            except ConnectionError:
                return True

        second.socket.close()
        wait_for(is_dropped, 120)
    assert first.guess("0123") == "ok"


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_the_health_check_fails_while_nothing_can_be_written(tmp_path):
    with Server(tmp_path) as server:
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, usual[1]))
        assert httpx.get(f"{server.url}/healthz").json()["database"] is False
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
        assert httpx.get(f"{server.url}/healthz").status_code == 200


def test_a_class_that_opens_the_solver_together_is_answered(tmp_path):
    def status(pupil):
        address = f"/solver/?symbols=10&length=5&repeats=0&rows=012{pupil + 30}.1.1"
        return httpx.get(server.url + address, timeout=120).status_code

    with Server(tmp_path, MAX_WAIT_SECONDS="100") as server, ThreadPoolExecutor(40) as pool:
        assert set(pool.map(status, range(40))) == {200}

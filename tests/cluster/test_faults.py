import signal
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import psycopg
import pytest
from playwright.sync_api import sync_playwright
from websockets.exceptions import ConnectionClosed

from tests.support import chromium, services
from tests.support.bots import play_through
from tests.support.seat import Seat, seated_pair
from tests.support.server import Server, wait_for
from tests.support.visitor import Visitor


@pytest.fixture(scope="module")
def cluster():
    with services.cluster(RATE_CREATE="9000/minute") as running:
        yield running


def health(cluster):
    return [httpx.get(f"{url}/healthz", timeout=30).status_code for url in cluster.urls]


def kill_a_server(cluster):
    cluster.servers[0].stop(signal.SIGKILL)
    cluster.servers[0].start()


def restart_redis(cluster):
    cluster.redis.stop()
    assert health(cluster) == [503, 503]
    cluster.redis.start()


def restart_postgres(cluster):
    cluster.postgres.stop()
    time.sleep(1)
    cluster.postgres.start()


@pytest.mark.parametrize("fault", [kill_a_server, restart_redis, restart_postgres])
def test_scripted_matches_and_an_open_page_outlive(cluster, fault):
    with sync_playwright() as playwright, ThreadPoolExecutor() as pool:
        browser = chromium.launch(playwright)
        host, guest = (Visitor(browser.new_page(), url, False) for url in cluster.urls)
        host.open("/online/").press("Create a match link")
        host.sees("Waiting for a friend")
        guest.open(host.page.url.removeprefix(host.base_url)).press("Join")
        for player in (host, guest):
            player.sees("They are connected")
            player.enter("2468")
        host.in_phase("guess")
        pool.submit(
            play_through, cluster.urls, lambda: fault(cluster), cluster.postgres.query
        ).result()
        wait_for(lambda: health(cluster) == [200, 200])
        host.enter("0123")
        host.board().wait_for(timeout=45_000)
        assert host.rows() == [("0123", 0, 1)]


def test_with_redis_down_a_socket_is_told_to_come_back(cluster):
    seat = Seat(cluster.urls[0]).create()
    cluster.redis.stop()
    try:
        with pytest.raises(ConnectionClosed) as closed:
            seat.open().receive()
    finally:
        cluster.redis.start()
    assert closed.value.rcvd.code == 4503


def test_it_recovers_from_a_locked_table_that_visitors_gave_up_on(cluster):
    def give_up(_):
        with pytest.raises(httpx.ReadTimeout):
            httpx.get(f"{cluster.urls[0]}/daily/archive/", timeout=1)

    with psycopg.connect(cluster.postgres.url) as holder, ThreadPoolExecutor(30) as pool:
        holder.execute("LOCK TABLE daily_puzzle")
        list(pool.map(give_up, range(30)))
        time.sleep(14)  # Longer than Daphne waits before it cancels a request.
    wait_for(lambda: health(cluster) == [200, 200])
    assert [httpx.get(f"{cluster.urls[0]}/daily/archive/").status_code for _ in range(30)] == [
        200
    ] * 30
    assert "/daily/" not in cluster.servers[0].log


def test_a_pool_of_one_connection_serves_a_match(tmp_path):
    with (
        services.Postgres() as postgres,
        Server(tmp_path, DATABASE_URL=postgres.url, DATABASE_POOL="1") as server,
    ):
        assert seated_pair(server.url)[0].guess("0123") == "ok"
        assert httpx.get(f"{server.url}/healthz").status_code == 200
    assert "Traceback" not in server.log

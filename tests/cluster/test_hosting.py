import json
import re
import shlex
import time

import httpx
import pytest

from tests.support import services
from tests.support.pages import rows_in
from tests.support.seat import Seat, seated_pair
from tests.support.server import ROOT, Server
from tests.support.watcher import Watcher


def play_to_a_win(first, second):
    for guesser, scorer, code in [(first, second, "0719"), (second, first, "0123")]:
        guesser.until("guess").guess(code)
        scorer.until("reply").reply()
    first.until("reveal").reveal()
    assert (first.view["outcome"], first.view["confirmed"]) == ("won", True)


def test_seats_on_different_processes_get_their_pushes_after_an_idle_minute():
    with services.cluster(RATE_EMAIL="2/hour") as cluster:
        first, second = seated_pair(*cluster.urls)
        resets = [Seat(url).post("/account/reset/").status_code for url in cluster.urls * 2]
        assert resets == [404, 404, 429, 429]  # The processes share one count.
        time.sleep(61)
        play_to_a_win(first, second)


def documented_settings(name):
    found = dict(re.findall(r"^(\w+)=(.*)", (services.DEPLOY / name).read_text(), re.M))
    found.pop("DATA_DIR", None)
    return found | {"ALLOWED_HOSTS": "localhost"}


def test_the_small_set_up_is_clean_and_plays_through_caddy(tmp_path):
    with (
        Server(tmp_path, **documented_settings("bulls.env")) as server,
        services.Caddy(server) as caddy,
    ):
        checked = server.manage("check", "--deploy", "--fail-level", "WARNING")
        assert "no issues (0 silenced)" in checked.stdout
        first, second = seated_pair(caddy.url, tls=caddy.tls)
        play_to_a_win(first, second)
        assert all(cookie.secure for cookie in first.http.cookies.jar)
        server.stop()
        assert first.http.get(first.path).status_code == 502
        assert first.path not in (caddy.folder / "log").read_text()


def test_the_large_set_up_is_clean_and_plays_through_nginx():
    with (
        services.cluster(**documented_settings("bulls-large.env")) as cluster,
        services.Nginx(cluster.servers) as nginx,
    ):
        checked = cluster.servers[0].manage("check", "--deploy", "--fail-level", "WARNING")
        assert "no issues (0 silenced)" in checked.stdout
        play_to_a_win(*seated_pair(nginx.url, tls=nginx.tls))
        page = httpx.get(nginx.url, verify=nginx.tls)
        assert all(cookie.secure for cookie in page.cookies.jar)
        assert httpx.get(f"{nginx.url}/healthz", verify=nginx.tls).status_code == 200
        for server in cluster.servers:
            server.stop()
        assert httpx.get(f"{nginx.url}/m/private/", verify=nginx.tls).status_code == 502
        assert httpx.get(f"http://localhost:{nginx.plain_port}/m/private/").status_code == 301
        assert "private" not in (nginx.folder / "log").read_text()


def test_the_unit_keeps_the_data_from_other_users():
    unit = documented_settings("bulls@.service")
    assert (unit["StateDirectoryMode"], unit["UMask"]) == ("0700", "0077")


def documented_command(start):
    found = re.search(rf"^(?:sudo )?({start} .*)", (ROOT / "docs/hosting.md").read_text(), re.M)
    return shlex.split(found[1])


@pytest.fixture
def postgres():
    with services.Postgres() as running:
        yield running


def test_a_site_moves_from_sqlite_to_postgresql_(tmp_path, postgres, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Server(tmp_path) as server:
        first, second = seated_pair(server.url)
        first.post("/daily/", action="guess", turn=1, code="0123")
        first.post("/?variant=5", action="give_up")
        password = {"password1": "grass and clover", "password2": "grass and clover"}
        first.post("/account/sign-up/", username="Daisy", **password)
        server.stop()
        assert server.manage(*documented_command("bulls dumpdata")[1:]).returncode == 0
        server.env["DATABASE_URL"] = postgres.url
        for command in (["migrate"], documented_command("bulls loaddata")[1:]):
            assert server.manage(*command).returncode == 0
        server.start()
        assert rows_in(first.http.get("/daily/").text)[0][0] == "0123"
        assert "Daisy" in first.http.get("/account/").text
        play_to_a_win(first.open().sync(), second.open().sync())
        assert postgres.query(
            "SELECT count(*) FROM games_board WHERE mode != 'daily' AND outcome != ''"
        ) == [(3,)]


def test_a_move_on_one_process_reaches_a_setter_on_the_other():
    with services.cluster() as cluster:
        watcher = Watcher(cluster.urls[0])
        guess = watcher.pupil(cluster.urls[1], "Ann")
        socket = watcher.listen()
        for turn, code in enumerate(["0123", "4567", "8901"], 1):  # Subscribing takes a moment.
            guess(turn, code)
        member = json.loads(socket.recv(10))["member"]
        assert watcher.guesses_of([member]) == ["0123", "4567", "8901"]

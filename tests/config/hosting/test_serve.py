import re
import stat
import subprocess
import tomllib

import httpx
import psutil
import pytest

from tests.support.accounts import PASSWORD
from tests.support.pages import rows_in
from tests.support.seat import Seat, seated_pair
from tests.support.server import ROOT, Server, wait_for
from tests.support.services import free_port, is_listening

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as running:
        yield running


def test_the_secret_key_is_made_and_kept_private(server):
    assert stat.S_IMODE((server.folder / "secret-key").stat().st_mode) == 0o600


def test_pages_allow_no_inline_script(server):
    policy = httpx.get(server.url).headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_a_busy_port_is_one_line_and_a_failure(server):
    second = server.manage("serve", "--port", str(server.port))
    assert second.returncode == 1
    assert second.stderr.splitlines() == [
        f"CommandError: Cannot listen on 127.0.0.1:{server.port}: Address already in use."
    ]


@pytest.mark.parametrize("command", [("serve", "--port", "0"), ("runserver", "0")])
def test_a_second_server_on_the_same_database_is_refused(server, command):
    second = server.manage(*command)
    assert (second.returncode, len(second.stderr.splitlines())) == (1, 1)
    assert "Another server is using this database" in second.stderr


@pytest.mark.parametrize("debug", ["0", "1"])
def test_runserver_plays_online(tmp_path, debug):
    port = free_port()
    site = Server(tmp_path, DEBUG=debug)
    site.port = port
    with subprocess.Popen(site.command("runserver", str(port)), env=site.env) as reloader:
        try:
            wait_for(lambda: is_listening(port), 180)
            first, second = seated_pair(site.url)
            assert first.guess("0123") == "ok"
            assert second.until("reply").view["to_score"]["code"] == "0123"
            (style, *_) = re.findall(r'"(/static/[^"]+css)"', httpx.get(site.url).text)
            assert httpx.get(site.url + style).status_code == 200
        finally:
            for process in [*psutil.Process(reloader.pid).children(), reloader]:
                process.kill()


def test_the_version_is_the_sites_own(server):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert server.manage("--version").stdout == f"bulls {version}\n"


def test_a_restart_keeps_the_game_and_another_host_lets_other_names_in(server):
    phone = {"Host": "phone.test"}
    assert "ALLOWED_HOSTS" in httpx.get(server.url, headers=phone).text
    with httpx.Client(base_url=server.url) as client:
        client.get("/")
        headers = {"X-CSRFToken": client.cookies["csrftoken"]}
        client.post("/", data={"action": "guess", "turn": 1, "code": "0123"}, headers=headers)
        assert server.stop() == 0
        server.start("--host", "0.0.0.0")
        assert [guess for guess, *_ in rows_in(client.get("/").text)] == ["0123"]
    assert httpx.get(server.url, headers=phone).status_code == 200


def test_a_download_that_fails_halfway_is_cut_off(tmp_path):
    with Server(tmp_path) as server:
        player = Seat(server.url)
        player.post("/account/sign-up/", username="Daisy", password1=PASSWORD, password2=PASSWORD)
        player.post("/", action="give_up")
        server.sql("UPDATE games_game SET reason = 'damaged'")
        with pytest.raises((httpx.RemoteProtocolError, httpx.ReadError)):
            player.http.get("/account/download/")

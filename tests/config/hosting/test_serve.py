import stat

import httpx
import pytest

from tests.support.accounts import PASSWORD
from tests.support.pages import rows_in
from tests.support.seat import Seat
from tests.support.server import Server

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

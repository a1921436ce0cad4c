import json

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from config.web.rates import network_of
from tests.support.seat import Seat
from tests.support.server import faultless_server, wait_for

pytestmark = pytest.mark.slow

LIMITS = {"RATE_SEARCH": "2/hour", "RATE_MESSAGES": "5/hour", "MAX_SOCKETS": "2"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with faultless_server(tmp_path_factory, TRUSTED_PROXIES="127.0.0.2", **LIMITS) as running:
        yield running


def search(server, source, forwarded):
    with httpx.Client(transport=httpx.HTTPTransport(local_address=source)) as client:
        return client.get(f"{server.url}/solver/", headers={"X-Forwarded-For": forwarded})


def test_forwarded_addresses_count_only_from_the_proxy(server):
    direct = [search(server, "127.0.0.1", f"192.0.2.{n}") for n in range(3)]
    assert [response.status_code for response in direct] == [200, 200, 429]
    assert int(direct[2].headers["Retry-After"]) > 0
    assert "limit of 2/hour" in direct[2].text
    proxied = [search(server, "127.0.0.2", f"192.0.2.{n}").status_code for n in range(3)]
    forged = [search(server, "127.0.0.2", f"192.0.2.{n}, 192.0.2.99").status_code for n in range(3)]
    assert (proxied, forged) == ([200] * 3, [200, 200, 429])


def test_an_ipv6_network_is_one_address():
    assert (
        network_of("2001:db8::1") == network_of("2001:db8::ff:2") != network_of("2001:db8:0:1::1")
    )


@pytest.mark.parametrize("is_chunked", [True, False])
@pytest.mark.parametrize(("path", "most"), [("/api/v1/solve", 3145728), ("/", 65536)])
def test_a_large_body_is_refused(server, path, most, is_chunked):
    """The solver has room for a list of words."""
    chunks = [b" " * 50_000] * 80
    response = httpx.post(
        server.url + path, content=iter(chunks) if is_chunked else b"".join(chunks)
    )
    assert response.status_code == 413
    assert f"at most {most} bytes" in response.text


def frames_until_closed(seat):
    with pytest.raises(ConnectionClosed):
        [seat.receive() for _ in range(50)]
    return seat.frames


def test_sockets_per_address_and_messages_per_socket(server):
    first, second, third = (Seat(server.url).create().open() for _ in range(3))
    assert "limit of 2 open" in frames_until_closed(third)[-1]["message"]
    third.http.headers["Accept-Language"] = "ja"
    assert "上限" in frames_until_closed(third.open())[-1]["message"]
    for _ in range(6):
        first.socket.send(json.dumps({"type": "sync", "version": 1}))
    assert [frame["type"] for frame in frames_until_closed(first)][-2:] == ["ok", "limit"]
    assert second.sync().view["round"] == 1
    wait_for(
        lambda: (
            third.open().socket.send('{"type":"sync","version":0}')
            or third.receive()["type"] == "view"
        )
    )

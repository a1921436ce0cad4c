"""The consumer, behind real Daphne."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.seat import Seat, seated_pair


def closing_code(seat):
    with pytest.raises(ConnectionClosed) as closed:
        [seat.receive() for _ in range(20)]
    return closed.value.rcvd and closed.value.rcvd.code


def test_moves_are_pushed_and_frames_hold_only_the_listed_fields(server):
    first, second = seated_pair(server.url)
    first.guess("0123")
    second.until("reply").reply()
    assert second.view["theirs"] == [{"guess": "0123", "bulls": 1, "cows": 1}]
    assert set(second.view) == {
        *("type", "version", "match", "round", "seat", "rules", "joined", "ended", "commitment"),
        *("owes", "turn", "to_score", "mine", "theirs", "outcome", "confirmed", "html"),
    }
    assert {"type": "presence", "connected": True} in first.frames


def test_of_two_who_join_at_once_one_gets_the_seat(server):
    path = Seat(server.url).create().path
    with ThreadPoolExecutor() as pool:
        statuses = pool.map(lambda _: Seat(server.url).post(path).status_code, range(4))
    assert sorted(statuses) == [302, 409, 409, 409]


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "null", "http://127.0.0.1:1"])
def test_another_origin_is_refused(server, origin):
    with pytest.raises(InvalidStatus):
        Seat(server.url).create().open(origin)


def test_a_browser_without_a_seat_gets_nothing(server):
    stranger = Seat(server.url).create()
    stranger.path = Seat(server.url).create().path
    assert (closing_code(stranger.open()), stranger.frames) == (4403, [])


@pytest.mark.parametrize(
    ("junk", "code"),
    [
        *((junk, 4400) for junk in ("{", "[]", b"\x00", "[" * 2000)),
        (json.dumps({"type": "guess", "round": True}), 4400),
        ("x" * 5000, 1009),
        (["x" * 1000] * 5, 4413),  # One message in several frames.
    ],
    ids=lambda junk: repr(junk)[:12],
)
def test_a_bad_frame_closes_only_its_socket(server, junk, code):
    first, second = seated_pair(server.url)
    second.socket.send(junk)
    assert closing_code(second) == code
    assert first.guess("0123") == "ok"
    assert second.open().sync().view["owes"] == "reply"


@pytest.mark.slow
def test_the_longest_game_still_fits_a_frame(server):
    first, second = seated_pair(server.url)
    misses = [f"{number}9" for number in range(102, 877) if len(set(f"{number}9")) == 4][:100]
    for code in misses:
        for guesser, scorer in [(first, second), (second, first)]:
            guesser.until("guess").guess(code)
            scorer.until("reply").reply()
    assert (first.view["outcome"], len(first.view["mine"])) == ("draw", 100)


def test_an_unknown_socket_address_is_refused(server):
    seat = Seat(server.url)
    seat.path = "/nowhere/"
    with pytest.raises(InvalidStatus, match="403"):
        seat.open()

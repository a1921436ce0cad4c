"""The socket, behind real Daphne."""

import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.support.watcher import Watcher


def test_a_move_goes_to_the_setters_page_alone_and_an_ending_to_everyone(server):
    watcher = Watcher(server.url)
    guess = watcher.pupil(server.url, "Ann")
    setters, players = watcher.listen(), watcher.listen("")
    guess(1, "4567")
    frame = json.loads(setters.recv(10))
    assert (list(frame), watcher.guesses_of([frame["member"]])) == (["type", "member"], ["4567"])
    watcher.seat.post(watcher.path, action="end")
    assert [json.loads(each.recv(10)) for each in (setters, players)] == [{"type": "changed"}] * 2


@pytest.mark.parametrize("text", ["", "[]", "{}", "[" * 3000])
def test_anything_but_a_heartbeat_closes_it(server, text):
    socket = Watcher(server.url).listen()
    socket.send(text)
    with pytest.raises(ConnectionClosed) as closed:
        socket.recv(10)
    assert closed.value.rcvd.code == 4400


def test_another_origin_is_refused(server):
    with pytest.raises(InvalidStatus):
        connect(f"ws://127.0.0.1:{server.port}/c/a/socket", origin="http://a.test", proxy=None)

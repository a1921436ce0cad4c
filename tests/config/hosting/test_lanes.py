import asyncio
from threading import Event

import pytest

from config.hosting import lanes


@pytest.mark.parametrize(
    ("method", "path", "lane"),
    [
        ("GET", "/daily/", lanes.PAGES),
        ("POST", "/daily/", lanes.MOVES),
        ("GET", "/static/site/theme.css", lanes.FILES),
        ("GET", "/solver/", lanes.SEARCHES),
        ("POST", "/account/", lanes.ACCOUNTS),
        ("GET", "/admin/", lanes.ACCOUNTS),
        ("POST", "/account/reset/", lanes.MAIL),
        ("POST", "/admin/test-mail/", lanes.MAIL),
        ("GET", "/healthz", lanes.HEALTH),
    ],
)
def test_each_kind_of_request_has_its_lane(rf, method, path, lane):
    assert lanes.lane_for(rf.generic(method, path)) is lane


def test_while_moves_are_behind_only_new_pages_are_turned_away(rf, monkeypatch):
    monkeypatch.setattr(lanes.Lane, "delay", 3)
    assert lanes.lane_for(rf.post("/daily/")) is lanes.MOVES
    with pytest.raises(lanes.Overloaded):
        lanes.lane_for(rf.get("/daily/"))


@pytest.mark.parametrize(
    ("path", "form", "lane"),
    [
        ("/riddles/sheet/", "", lanes.LONG_WORK),
        ("/challenge/", "action=secret&kind=hard", lanes.SEARCHES),
        ("/challenge/", "action=secret&kind=own", lanes.MOVES),
        ("/c/link/", "action=next", lanes.SEARCHES),
        ("/c/link/projector/", "action=next", lanes.SEARCHES),
        ("/c/link/", "action=guess", lanes.MOVES),
        ("/", "action=sync&guesses=" + "0123," * 50, lanes.SEARCHES),
        ("/", "action=sync&guesses=0123,4567", lanes.MOVES),
        ("/", "a&" * 2000, lanes.MOVES),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_slow_work_keeps_off_the_threads_of_moves(rf, path, form, lane):
    assert lanes.lane_for(rf.post(path, form, "application/x-www-form-urlencoded")) is lane


def test_visitors_take_turns_at_slow_work(rf, settings):
    settings.MAX_WAIT_SECONDS = 600
    done, go = [], Event()

    async def crowd():
        def ask(name):
            request = rf.get("/riddles/sheet/", headers={"Cookie": f"browser={name * 43}"})
            work = lambda: go.wait(60) and done.append(name)  # noqa: E731
            waiting = lanes.queue_in(lanes.LONG_WORK, request, work, asyncio.Future())
            return asyncio.create_task(waiting)

        asked = list(map(ask, "AAABBC"))
        for _ in range(10):  # Each gets as far as it can.
            await asyncio.sleep(0)
        go.set()
        await asyncio.gather(*asked)

    asyncio.run(crowd())
    assert "".join(done) == "ABCABA"

from threading import Event

from config.web import workers
from config.web.workers import Lane, Workers


def test_the_most_pressing_work_goes_first(monkeypatch):
    monkeypatch.setattr(workers, "SLOW", 1000)
    shared, go, done = Workers("test", at_once=1), Event(), []
    pages, moves = Lane(shared, 2, patience=1000), Lane(shared, 2)
    moves.submit(go.wait)
    last = pages.submit(done.append, "page")
    moves.submit(done.append, "dropped").cancel()
    moves.submit(done.append, "move")
    go.set()
    last.result(60)
    assert done == ["move", "page"]


def test_a_slow_job_holds_up_only_its_own_lane():
    shared, go = Workers("test", at_once=1), Event()
    slow, other = Lane(shared, 1), Lane(shared, 1)
    slow.submit(go.wait)
    behind = slow.submit(int)
    assert other.submit(int, "7").result(60) == 7
    assert not behind.done()
    go.set()
    assert behind.result(60) == 0


def test_an_error_reaches_whoever_asked_and_the_thread_goes_on():
    lane = Lane(Workers("test", at_once=1), 1)
    assert isinstance(lane.submit(int, "x").exception(60), ValueError)
    assert lane.submit(int, "1").result(60) == 1

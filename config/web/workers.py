"""A small pool of long-lived threads that takes the most pressing job first.

Python runs one thread at a time, and SQLite has one writer, so short jobs finish soonest when run
one after another. So a pool runs only `at_once` jobs together. A job that has run for `SLOW`
seconds stops counting toward that number, which lets another thread start the next job.
"""

import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from typing import Any, NamedTuple, TypeVar

from django.db import connection

T = TypeVar("T")
SLOW = 0.1  # Seconds.


class Job(NamedTuple):
    work: Callable[[], Any]
    future: Future[Any]
    queued_at: float


class Lane(Executor):
    """A queue for one kind of work, of which at most `threads` jobs run at once.

    A job lets other lanes' jobs go first for `patience` seconds. With a patience of 3, a job ranks
    as if it had been queued 3 seconds later than it was.
    """

    def __init__(self, workers: "Workers", threads: int, patience: float = 0) -> None:
        self.workers, self.threads, self.patience = workers, threads, patience
        self.queue: deque[Job] = deque()
        self.running = 0

    def submit(self, work: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        job = Job(partial(work, *args, **kwargs), Future(), time.monotonic())
        self.workers.add(self, job)
        return job.future

    @property
    def delay(self) -> float:
        """How many seconds the job at the front of the queue has waited."""
        with self.workers.changed:
            return time.monotonic() - self.queue[0].queued_at if self.has_work() else 0

    def has_work(self) -> bool:
        while self.queue and self.queue[0].future.cancelled():
            self.queue.popleft()
        return bool(self.queue)


class Workers:
    def __init__(self, name: str, at_once: int) -> None:
        self.name, self.at_once = name, at_once
        self.changed = threading.Condition()
        self._lanes: list[Lane] = []
        self._started_at: dict[Future[Any], float] = {}
        # True while an idle thread is waiting to see whether a running job turns out to be slow.
        self._is_watched = False

    def add(self, lane: Lane, job: Job) -> None:
        with self.changed:
            if lane not in self._lanes:
                self._lanes.append(lane)
                for _ in range(lane.threads):
                    threading.Thread(target=self._work, name=self.name, daemon=True).start()
            lane.queue.append(job)
            self._call_another()

    def _work(self) -> None:
        while True:
            lane, job = self._take()
            try:
                outcome = partial(job.future.set_result, job.work())
            except BaseException as error:
                outcome = partial(job.future.set_exception, error)
            with self.changed:
                lane.running -= 1
                del self._started_at[job.future]
            outcome()
            del job, outcome  # An idle thread must not keep the last response in memory.

    def _take(self) -> tuple[Lane, Job]:
        with self.changed:
            while True:
                lane = self._most_pressing()
                if lane and self._has_room():
                    if (job := lane.queue.popleft()).future.set_running_or_notify_cancel():
                        lane.running += 1
                        self._started_at[job.future] = time.monotonic()
                        self._call_another()
                        return lane, job
                elif lane and not self._is_watched:
                    self._is_watched = True
                    self.changed.wait(SLOW / 2)
                    self._is_watched = False
                else:
                    self.changed.wait()

    def _call_another(self) -> None:
        if self._most_pressing() and (self._has_room() or not self._is_watched):
            self.changed.notify()

    def _most_pressing(self) -> Lane | None:
        ready = (lane for lane in self._lanes if lane.running < lane.threads and lane.has_work())
        return min(ready, key=lambda lane: lane.queue[0].queued_at + lane.patience, default=None)

    def _has_room(self) -> bool:
        lately = time.monotonic() - SLOW
        return sum(start > lately for start in self._started_at.values()) < self.at_once


# The workers that sockets, moves and pages share. With PostgreSQL two jobs run at once, so that one
# can work while the other waits for the database.
PLAY = Workers("play", at_once=1 if connection.vendor == "sqlite" else 2)

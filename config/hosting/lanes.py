"""Sorts requests into lanes. A lane is a queue for one kind of request, with a limit on threads.

So a crowd that opens a page does not hold up people who are playing, and a slow search or mail
server holds up only requests of the same kind. A request waits in its lane for a limited time.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from asgiref.sync import sync_to_async
from django.conf import settings
from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, QueryDict
from django.urls import Resolver404, resolve

from config.web.languages import without_language
from config.web.rates import Rate, network_of, rate_of
from config.web.workers import PLAY, Lane, Workers
from games.players.browser import browser_of

T = TypeVar("T")
# The four extra threads are for requests that are waiting their turn to search, or need no search.
SEARCHERS = settings.SEARCH_THREADS + 4

MOVES = Lane(PLAY, threads=2, patience=3)
PAGES = Lane(PLAY, threads=2, patience=4)
FILES = Lane(PLAY, threads=1, patience=3.5)
SEARCHES = Lane(Workers("searches", at_once=2), SEARCHERS)
LONG_WORK = Lane(Workers("long", at_once=1), threads=1)
_slow = Workers("slow", at_once=2)
ACCOUNTS, MAIL, HEALTH = Lane(_slow, threads=3), Lane(_slow, threads=2), Lane(_slow, threads=1)
_turns: WeakValueDictionary[tuple[Lane, str], asyncio.Lock] = WeakValueDictionary()


class Overloaded(Exception):
    pass


def lane_for(request: HttpRequest) -> Lane:
    if request.path.startswith(settings.STATIC_URL):
        return FILES
    try:
        found = resolve(without_language(request.path_info))
    except Resolver404:
        return PAGES
    if found.url_name == "healthz":
        return HEALTH
    rate = rate_of(found.func, request.method)
    if _is_slow(getattr(found.func, "view_class", found.func), request):
        # A slow move joins the searches. A slow search gets a separate lane, so that it does not
        # hold up ordinary searches.
        return LONG_WORK if rate is Rate.SEARCH else SEARCHES
    match rate:
        case Rate.EMAIL:
            return MAIL
        case _ if rate is Rate.SIGN_IN or found.app_name == "admin":
            return ACCOUNTS
        case Rate.SEARCH:
            return SEARCHES
        case None if MOVES.delay > settings.MAX_WAIT_SECONDS / 4:
            # Moves are backing up, so turn page views away in favour of people who are playing.
            raise Overloaded
        case None:
            return PAGES
    return MOVES


def _is_slow(view: object, request: HttpRequest) -> bool:
    if not (is_slow := getattr(view, "is_slow", None)):
        return False
    # Only programs send multipart forms. Such a form is assumed to be slow, and is not parsed here.
    if request.content_type == "multipart/form-data":
        return True
    try:
        return bool(is_slow(QueryDict(request.body)))
    except SuspiciousOperation:  # The body is too large, and is about to be refused.
        return False


def turn_of(request: HttpRequest, lane: Lane) -> AbstractAsyncContextManager[None]:
    """A lock that allows each visitor one request at a time in a slow lane, so all take turns."""
    if lane not in (SEARCHES, LONG_WORK):
        return nullcontext()
    visitor = browser_of(request.COOKIES) or network_of(request.META.get("REMOTE_ADDR", ""))
    return _turns.setdefault((lane, visitor), asyncio.Lock())


async def run_in(lane: Lane, work: Callable[[], T]) -> T:
    executor: Any = lane
    return await sync_to_async(work, thread_sensitive=False, executor=executor)()


async def queue_in(
    lane: Lane, request: HttpRequest, work: Callable[[], T], gone: asyncio.Future[Any]
) -> T:
    """Queues `work` in the lane, and returns its result.

    Raises `Overloaded`, without starting the work, if the wait is too long or the visitor leaves.
    `gone` is the future that completes when the visitor leaves.
    """
    if lane.delay > settings.MAX_WAIT_SECONDS / 2:
        raise Overloaded  # Refuse now, since the request would probably wait and then time out.
    turn: Future[None] = Future()

    def take_turn() -> T:
        if not turn.set_running_or_notify_cancel():
            raise Overloaded
        return work()

    async def wait_in_line() -> T:
        async with turn_of(request, lane):
            return await run_in(lane, take_turn)

    def give_up(_why: object = None) -> None:
        if turn.cancel():
            answer.cancel()

    answer = asyncio.create_task(wait_in_line())
    gone.add_done_callback(give_up)
    timer = asyncio.get_running_loop().call_later(settings.MAX_WAIT_SECONDS, give_up)
    try:
        return await answer
    except asyncio.CancelledError:
        if turn.cancelled():
            raise Overloaded from None
        raise
    finally:
        timer.cancel()

"""Each kind of request has a lane, and waits in it for a limited time.

So a crowd that opens a page does not hold up those who are playing, and a slow search or mail
server holds up only its own kind.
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
SEARCHERS = settings.SEARCH_THREADS + 4  # The others wait for a search, or need none.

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
        # A slow move counts as a search, and a slow search is kept apart from even those.
        return LONG_WORK if rate is Rate.SEARCH else SEARCHES
    match rate:
        case Rate.EMAIL:
            return MAIL
        case _ if rate is Rate.SIGN_IN or found.app_name == "admin":
            return ACCOUNTS
        case Rate.SEARCH:
            return SEARCHES
        case None if MOVES.delay > settings.MAX_WAIT_SECONDS / 4:
            raise Overloaded  # Those who are playing come before those who are arriving.
        case None:
            return PAGES
    return MOVES


def _is_slow(view: object, request: HttpRequest) -> bool:
    if not (is_slow := getattr(view, "is_slow", None)):
        return False
    if request.content_type == "multipart/form-data":  # Only a program sends that. It is not read.
        return True
    try:
        return bool(is_slow(QueryDict(request.body)))
    except SuspiciousOperation:  # It is too large, and is about to be refused.
        return False


def turn_of(request: HttpRequest, lane: Lane) -> AbstractAsyncContextManager[None]:
    """A visitor has one piece of slow work in a lane at a time, so that visitors take turns."""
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
    """Raises `Overloaded`, with nothing done, after too long a wait or once `gone` is done."""
    if lane.delay > settings.MAX_WAIT_SECONDS / 2:
        raise Overloaded  # Better now than at the end of a wait that would be in vain.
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

"""Drains the outbox, away from every move. Any number of processes may do it at once."""

import hashlib
import json
import logging
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from email.utils import parsedate_to_datetime
from http import HTTPStatus

import requests
from django.db import Error as DatabaseError
from django.db import connection
from django.utils import timezone

from games.logic.duel import Side
from matches.models import Notice, RoundNotice, Subscription
from matches.notifications.news import news_for
from matches.notifications.rounds import news_of_round
from matches.notifications.signing import authorization
from matches.notifications.subscriptions import is_known_service
from matches.referee import Referee, store

logger = logging.getLogger(__name__)
THREADS, TIMEOUT, MOST_ATTEMPTS = 4, 10, 8
KEPT_FOR = 12 * 60 * 60  # Seconds, by the push service, for a phone that is off.
LEASE = timedelta(minutes=1)  # If its sender dies, a notice is due again after this.
GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
SLOW_DOWN = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.NOT_ACCEPTABLE)  # The second is Microsoft's.


class WithoutRedirects(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        return None


def start() -> None:
    threading.Thread(target=_run_forever, name="push", daemon=True).start()


def _run_forever() -> None:
    pool, free = ThreadPoolExecutor(THREADS, "push"), threading.Semaphore(THREADS)

    def send_and_make_room(notice: Notice | RoundNotice) -> None:
        try:
            send(notice)
        except Exception as error:  # Its words may hold the address, which is private.
            logger.warning("A notification will be tried again: %s", type(error).__name__)
        finally:
            connection.close()
            free.release()

    while True:
        try:
            for notice in due_notices():
                free.acquire()
                pool.submit(send_and_make_room, notice)
        except DatabaseError:
            time.sleep(5)  # The health check and the next move both report this.
        except RuntimeError:
            return  # The process is ending.
        if connection.vendor != "sqlite":
            connection.close()
        time.sleep(0.5)


def due_notices() -> list[Notice | RoundNotice]:
    """Those of matches come first, since someone is waiting for each."""
    now = timezone.now()
    of_seats = Notice.objects.filter(due_at__lte=now).select_related("seat__match__game")
    of_rounds = RoundNotice.objects.filter(due_at__lte=now)
    return [*of_seats.order_by("due_at")[:100], *of_rounds.order_by("due_at")[:20]]


def send(notice: Notice | RoundNotice) -> None:
    """A newer notice for a seat changes `due_at`, and so outlives this one."""
    lease, attempts = timezone.now() + LEASE, notice.attempts + 1
    stored = type(notice).objects.filter(pk=notice.pk)
    if not stored.filter(due_at=notice.due_at).update(due_at=lease, attempts=attempts):
        return
    ours = stored.filter(due_at=lease)
    subscription = Subscription.objects.filter(browser=notice.browser).first()
    if not subscription or not is_known_service(subscription.endpoint) or attempts > MOST_ATTEMPTS:
        ours.delete()
        return
    if subscription.not_before > timezone.now():
        ours.update(due_at=subscription.not_before, attempts=notice.attempts)
        return
    news, ttl = _worded(notice, subscription)
    if news is None:
        ours.delete()
        return
    answer = _post(subscription, news, ttl)
    status = HTTPStatus.SERVICE_UNAVAILABLE if answer is None else answer.status_code
    same = Subscription.objects.filter(browser=notice.browser, endpoint=subscription.endpoint)
    if status in SLOW_DOWN or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        asked_for = None if answer is None else _retry_after(answer)
        again = timezone.now() + (asked_for or timedelta(seconds=2**attempts))
        ours.update(due_at=again)
        if status in SLOW_DOWN:
            same.update(not_before=again)
        return
    if status in GONE:
        same.delete()
    elif status >= HTTPStatus.MULTIPLE_CHOICES:  # Such as 413. The same again would fare no better.
        logger.warning("A push service refused a notification with status %d.", status)
    ours.delete()


def _worded(
    notice: Notice | RoundNotice, subscription: Subscription
) -> tuple[dict[str, object] | None, int]:
    """What it says, if there is still anything to say, and for how many seconds that holds."""
    if isinstance(notice, RoundNotice):
        return news_of_round(notice, subscription), KEPT_FOR
    match = notice.seat.match
    referee = Referee(match, store.load_seats(match))
    news = news_for(referee, Side(notice.seat.side), is_warning=notice.is_warning)
    seconds_left = int((match.expires_at - timezone.now()).total_seconds())
    return news, max(0, seconds_left) if notice.is_warning else KEPT_FOR


def _post(
    subscription: Subscription, news: dict[str, object], ttl: int
) -> requests.Response | None:
    # It takes half a second to import, and many a site never needs it.
    from pywebpush import WebPusher

    headers = authorization(subscription.endpoint, subscription.site)
    # A later notice takes the place of one that has not been delivered.
    topic = hashlib.sha256(f"{subscription.auth}{news['path']}".encode()).hexdigest()[:32]
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    with WithoutRedirects() as session:
        pusher = WebPusher({"endpoint": subscription.endpoint, "keys": keys}, session)
        try:
            answer: requests.Response = pusher.send(
                json.dumps(news),
                headers | {"Topic": topic, "Urgency": "high"},
                ttl,
                timeout=TIMEOUT,
            )
        except requests.RequestException:
            return None
    return answer


def _retry_after(answer: requests.Response) -> timedelta | None:
    """It is a number of seconds, or a date."""
    text = answer.headers.get("Retry-After", "")
    try:
        if text.isdecimal():
            return timedelta(seconds=min(int(text), KEPT_FOR))
        wait = parsedate_to_datetime(text) - timezone.now()
    except (ValueError, TypeError):
        return None
    return min(wait, timedelta(seconds=KEPT_FOR)) if wait > timedelta() else None

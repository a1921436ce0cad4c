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
from matches.models import Notice, Subscription
from matches.notifications.news import news_for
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

    def send_and_make_room(notice: Notice) -> None:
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


def due_notices() -> list[Notice]:
    due = Notice.objects.filter(due_at__lte=timezone.now()).select_related("seat__match__game")
    return list(due.order_by("due_at")[:100])


def send(notice: Notice) -> None:
    """A newer notice for the seat changes `due_at`, and so outlives this one."""
    lease, attempts = timezone.now() + LEASE, notice.attempts + 1
    unclaimed = Notice.objects.filter(pk=notice.pk, due_at=notice.due_at)
    if not unclaimed.update(due_at=lease, attempts=attempts):
        return
    ours, seat = Notice.objects.filter(pk=notice.pk, due_at=lease), notice.seat
    subscription = Subscription.objects.filter(browser=seat.browser).first()
    if not subscription or not is_known_service(subscription.endpoint) or attempts > MOST_ATTEMPTS:
        ours.delete()
        return
    if subscription.not_before > timezone.now():
        ours.update(due_at=subscription.not_before, attempts=notice.attempts)
        return
    referee = Referee(seat.match, store.load_seats(seat.match))
    news = news_for(referee, Side(seat.side), is_warning=notice.is_warning)
    seconds_left = int((seat.match.expires_at - timezone.now()).total_seconds())
    answer = _post(subscription, news, max(0, seconds_left) if notice.is_warning else KEPT_FOR)
    status = HTTPStatus.SERVICE_UNAVAILABLE if answer is None else answer.status_code
    same = Subscription.objects.filter(browser=seat.browser, endpoint=subscription.endpoint)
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

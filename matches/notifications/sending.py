"""Sends stored notices from background threads, so that no move waits for a push service.

Any number of processes may send at once.
"""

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
# Seconds for which the push service keeps a notification for a phone that is off.
KEPT_FOR = 12 * 60 * 60
# A sender claims a notice for this long. If the sender dies, the notice then falls due again.
LEASE = timedelta(minutes=1)
GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
# Microsoft's push service says "slow down" with 406.
SLOW_DOWN = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.NOT_ACCEPTABLE)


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
        # The error's message may hold the subscription's address, which is private.
        except Exception as error:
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
            time.sleep(5)  # Not logged, since the health check and the next move both report it.
        except RuntimeError:
            return  # The process is ending.
        if connection.vendor != "sqlite":
            connection.close()
        time.sleep(0.5)


def due_notices() -> list[Notice | RoundNotice]:
    """Notices about matches come first, since an opponent is waiting on each."""
    now = timezone.now()
    of_seats = Notice.objects.filter(due_at__lte=now).select_related("seat__match__game")
    of_rounds = RoundNotice.objects.filter(due_at__lte=now)
    return [*of_seats.order_by("due_at")[:100], *of_rounds.order_by("due_at")[:20]]


def send(notice: Notice | RoundNotice) -> None:
    """Claims a notice by moving its `due_at`, and tries to push it.

    A newer notice for the same seat overwrites the row and changes `due_at`. The row then no longer
    matches `ours`, so the newer notice is neither deleted nor postponed here.
    """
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
    # A refusal such as 413. Sending the same notification again would not help.
    elif status >= HTTPStatus.MULTIPLE_CHOICES:
        logger.warning("A push service refused a notification with status %d.", status)
    ours.delete()


def _worded(
    notice: Notice | RoundNotice, subscription: Subscription
) -> tuple[dict[str, object] | None, int]:
    """Returns the notification, and for how many seconds the push service should keep it.

    The notification is None if there is no longer anything to say.
    """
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
    # Imported here because the import takes half a second, and many sites never send a push.
    from pywebpush import WebPusher

    headers = authorization(subscription.endpoint, subscription.site)
    # The push service replaces an undelivered notification with a later one of the same topic.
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
    """Reads the Retry-After header, which holds either a number of seconds or a date."""
    text = answer.headers.get("Retry-After", "")
    try:
        if text.isdecimal():
            return timedelta(seconds=min(int(text), KEPT_FOR))
        wait = parsedate_to_datetime(text) - timezone.now()
    except (ValueError, TypeError):
        return None
    return min(wait, timedelta(seconds=KEPT_FOR)) if wait > timedelta() else None

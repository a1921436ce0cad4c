from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from config.hosting import jobs
from matches.models import Notice, Subscription
from matches.notifications import sending, signing
from matches.notifications.keys import public_key
from matches.notifications.subscriptions import is_known_service
from matches.referee import notices as outbox
from matches.referee.expiry import purge_matches
from tests.support.match import LocalSeat, begun_pair, turn

pytestmark = pytest.mark.django_db


@pytest.fixture
def drain(service):
    """Lets some seconds pass, sends what is due, and returns what arrived."""
    with time_machine.travel(timezone.now()) as clock:

        def after(seconds=2):
            clock.shift(seconds)
            for notice in sending.due_notices():
                sending.send(notice)
            return [service.pushes.get() for _ in range(service.pushes.qsize())]

        yield after


def subscribe(seat, service, **changes):
    return seat.client.post(f"{seat.path}push/", service.subscription | changes)


@pytest.fixture
def guessed_at(service, drain):
    """The second seat is subscribed, and owes a reply."""
    first, second = begun_pair()
    assert subscribe(second, service).status_code == 204
    first.sync().guess("0123")
    return first, second


def titles(pushes):
    return [push["title"] for push in pushes]


def test_a_join_is_pushed_with_the_friends_name_and_the_sites_own_key(service, drain):
    subscribe(first := LocalSeat(), service)
    LocalSeat(first.path).client.post(first.path, {"name": "<花子> & co"})
    assert titles(drain()) == ["<花子> & co has joined"]
    assert service.signed_by == public_key()
    assert public_key() in first.client.get(first.path).text


def test_a_guess_is_pushed_with_no_code_in_it(guessed_at, drain):
    news = {"title": "Your friend has guessed", "body": "4 digits", "owes": True}
    assert drain() == [{"path": guessed_at[1].path, "is_result": False, **news}]
    assert drain(120) == []


def test_a_move_only_leaves_a_notice_and_posts_nothing(guessed_at, service):
    assert (Notice.objects.count(), service.paths) == (1, [])


def test_nobody_is_told_of_their_own_move_or_of_a_reply(service, drain):
    first, second = begun_pair()
    subscribe(first, service)
    turn(first, second, "0123")
    assert drain() == []


def test_a_page_in_view_stops_the_push_for_what_it_has_shown_and_no_more(guessed_at, drain):
    first, second = guessed_at
    second.ask({"type": "seen", "version": second.sync().view["version"] - 1})
    first.ask({"type": "seen", "version": second.view["version"]})
    assert Notice.objects.count() == 1
    second.ask({"type": "seen", "version": second.view["version"]})
    assert drain() == []


@pytest.mark.parametrize(
    ("language", "won", "rematch"),
    [
        ("ja", "あなたの勝ち！", "再戦"),
        ("ko", "이겼어요!", "재대전"),
        ("zh-hans", "你赢了！", "再来一局"),
        ("zh-hant", "你贏了！", "再戰一局"),
        ("es", "¡Ganaste!", "la revancha"),
    ],
)
def test_a_result_and_a_rematch_are_pushed_in_the_seats_language(
    guessed_at, drain, language, won, rematch
):
    first, second = guessed_at
    second.client.get(second.path, headers={"Accept-Language": language})
    first.quit()
    (push,) = drain()
    assert push["owes"]
    second.sync().reveal()
    assert second.client.get(f"{second.path}push/").json()["title"] == won
    first.sync().rematch()
    assert rematch in titles(drain())[0]


def test_a_link_about_to_end_is_warned_of_once_and_again_after_a_move(guessed_at, drain):
    for _move in range(2):
        drain(), drain(11.5 * 60 * 60)
        outbox.warn_of_expiry()
        assert titles(drain()) == ["The match ends in 30 minutes"]
        outbox.warn_of_expiry()
        assert drain() == []
        seat = guessed_at[1].sync()
        seat.reply() if seat.view["to_score"] else seat.guess("0123")


def test_nobody_is_warned_once_the_round_has_ended(guessed_at, drain):
    first, second = guessed_at
    first.quit(), second.sync().reveal()
    drain(), drain(11.5 * 60 * 60)
    outbox.warn_of_expiry()
    assert drain() == []


def test_a_warning_still_asks_the_worker_to_answer_and_the_end_is_pushed_too(guessed_at, drain):
    drain(), drain(11.5 * 60 * 60)
    outbox.warn_of_expiry()
    assert drain()[0]["owes"]
    drain(60 * 60)
    for job in jobs.schedule():
        job.run_if_due()
    purge_matches()
    assert titles(drain()) == ["The round is void"]


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_dropped(guessed_at, service, drain, status):
    service.answers = [(status, {})]
    assert (drain(), Subscription.objects.count(), Notice.objects.count()) == ([], 0, 0)


def test_a_push_that_is_too_large_is_not_sent_again_and_the_subscription_stays(
    guessed_at, service, drain
):
    service.answers = [(413, {})]
    assert (drain(), drain(600), len(service.paths)) == ([], [], 1)
    assert Subscription.objects.count() == 1


@pytest.mark.parametrize(("status", "as_date"), [(429, False), (429, True), (406, False)])
def test_told_to_slow_down_nothing_goes_until_the_time_is_up(
    guessed_at, service, drain, status, as_date
):
    date = f"{timezone.now() + timedelta(seconds=302):%a, %d %b %Y %H:%M:%S GMT}"
    service.answers = [(status, {"Retry-After": date if as_date else "300"})]
    drain()
    guessed_at[0].quit()  # Newer news waits too.
    assert (drain(280), len(service.paths)) == ([], 1)
    assert len(drain(30)) == 1


def test_a_failing_service_is_tried_again_ever_later_and_then_given_up(guessed_at, service, drain):
    service.answers = [(503, {})] * 20
    for _ in range(12):
        drain(600)
    assert (len(service.paths), Notice.objects.count()) == (sending.MOST_ATTEMPTS, 0)


def test_one_failure_loses_nothing(guessed_at, service, drain):
    service.answers = [(500, {})]
    assert (drain(), titles(drain(3))) == ([], ["Your friend has guessed"])


def test_a_redirect_is_not_followed(guessed_at, service, drain):
    service.answers = [(307, {"Location": f"{service.url}/elsewhere"})]
    assert (drain(), service.paths) == ([], ["/push/one"])


def test_two_senders_post_a_notice_once(guessed_at, service):
    for notice in [Notice.objects.get(), Notice.objects.get()]:
        sending.send(notice)
    assert len(service.paths) == 1


def test_a_service_taken_off_the_list_gets_nothing_more(guessed_at, service, drain, settings):
    settings.PUSH_SERVICES = []
    assert (drain(), service.paths) == ([], [])


@pytest.mark.parametrize(
    ("endpoint", "is_known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", True),
        ("https://jmt17.google.com/fcm/send/a", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2bb", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.other.test/a", False),
        ("https://other.test/.push.apple.com/a", False),
        ("https://other.test\\@web.push.apple.com/a", False),
        ("https://other.test#.push.apple.com/a", False),
    ],
)
def test_only_the_browsers_own_services_are_known(settings, endpoint, is_known):
    settings.PUSH_SERVICES = settings.USUAL_PUSH_SERVICES
    assert is_known_service(endpoint) == is_known


@pytest.mark.parametrize(
    "changes", [{"endpoint": "https://other.test/a"}, {"p256dh": "AAAA"}, {"auth": "é"}]
)
def test_a_bad_subscription_is_refused_with_a_sentence(service, changes):
    answer = subscribe(LocalSeat(), service, **changes)
    assert (answer.status_code, Subscription.objects.count()) == (400, 0)
    assert answer.json()["error"]["message"].endswith(".")


def test_only_a_seat_may_subscribe_and_an_empty_endpoint_ends_it(service):
    subscribe(seat := LocalSeat(), service)
    assert subscribe(LocalSeat(seat.path), service).status_code == 404
    subscribe(seat, service, endpoint="")
    assert not Subscription.objects.exists()


def test_a_token_is_reused_for_hours_and_renewed_before_it_expires(guessed_at, service, drain):
    first, second = guessed_at
    drain()
    first.quit()
    drain(2 * 60 * 60)
    second.sync().reveal(), first.sync().rematch()
    assert len(drain(11 * 60 * 60)) == 1
    early, same, renewed = service.tokens
    assert early == same != renewed


@pytest.mark.parametrize(
    ("hosts", "sender", "site", "contact"),
    [
        (
            ["localhost", "10.0.0.2", ".example.org"],
            "a@example.com",
            "localhost",
            "https://example.org",
        ),
        (["*"], "Bulls <a@example.com>", "pi.local", "mailto:a@example.com"),
        (["*"], "webmaster@localhost", "play.example.org", "https://play.example.org"),
        (["*"], "webmaster@localhost", "localhost", "https://localhost"),
    ],
)
def test_the_contact_is_a_public_one_if_there_is_any(
    guessed_at, service, drain, settings, hosts, sender, site, contact
):
    settings.ALLOWED_HOSTS, settings.DEFAULT_FROM_EMAIL = hosts, sender
    Subscription.objects.update(site=site)
    drain()
    assert service.contact == contact


def test_the_hosts_own_contact_comes_first(guessed_at, service, drain, settings):
    settings.ALLOWED_HOSTS, settings.CONTACT_EMAIL = ["*", "example.org"], "games@example.com"
    drain()
    assert service.contact == "mailto:games@example.com"


def test_no_push_is_promised_through_a_service_that_would_refuse_it(service, settings, monkeypatch):
    monkeypatch.setattr(signing, "NEEDS_CONTACT", service.url)
    seat = LocalSeat()
    assert "without a public name" in subscribe(seat, service).json()["error"]["message"]
    settings.DEFAULT_FROM_EMAIL = "a@example.com"
    assert subscribe(seat, service).status_code == 204

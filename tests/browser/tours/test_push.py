"""From a move, through a push service, to the real worker with the match's page closed."""

import json
from functools import partial
from queue import Empty, Queue

import pytest
from playwright.sync_api import expect

from tests.support.online import SECRETS, choose, meet, play
from tests.support.push_service import PushService
from tests.support.server import faultless_server, wait_for

NOTIFIES = True  # So it needs the whole browser.
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, renotify }) => [title, renotify])"""
COPIES = """async () => (await indexedDB.databases()).length && new Promise((resolve) => {
    indexedDB.open("secrets").onsuccess = ({ target: { result } }) => {
        const counting = result.transaction("secrets").objectStore("secrets").count();
        counting.onsuccess = () => resolve(counting.result);
        result.close();
    };
})"""


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, service):
    env = {"PUSH_SERVICES": service.url, "NO_PROXY": "127.0.0.1"}
    with faultless_server(tmp_path_factory, **env) as running:
        yield running


def take_for_own(service, context):
    """The browser allows notifications, and takes our service for its own."""
    context.grant_permissions(["notifications"])
    subscription = {"endpoint": service.subscription["endpoint"], "keys": service.keys}
    made = f"{{ toJSON: () => ({json.dumps(subscription)}) }}"
    context.add_init_script(f"PushManager.prototype.subscribe = async () => ({made})")


@pytest.fixture
def subscribed(visit, service):
    """The host is to play, and the guest has asked to be notified."""
    service.pushes = Queue()
    host, guest = meet(visit, second=partial(take_for_own, service))
    choose(host, guest)
    guest.in_phase("wait")
    expect(guest.button("Notify me")).to_be_in_viewport()
    guest.pause()
    guest.press("Notify me")
    guest.sees("even with this page closed")
    return host, guest


def deliver(visitor, push):
    """Delivers a push as the browser's push service would, and waits for its notification.

    The wait does not ask the page for its notifications. Chromium can forget one that is listed
    while it is still being shown.
    """
    session, found, shown = visitor.page.context.new_cdp_session(visitor.page), [], []
    recorded = {"service": "notifications"}
    session.send("BackgroundService.clearEvents", recorded)
    session.send("BackgroundService.setRecording", recorded | {"shouldRecord": True})
    session.on(
        "BackgroundService.backgroundServiceEventReceived", lambda event: shown.append(event)
    )
    session.send("BackgroundService.startObserving", recorded)
    session.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: found.extend(event["registrations"]),
    )
    session.send("ServiceWorker.enable")
    wait_for(lambda: visitor.page.wait_for_timeout(20) or found)
    session.send("ServiceWorker.stopAllWorkers")
    message = {"registrationId": found[0]["registrationId"], "data": json.dumps(push)}
    session.send("ServiceWorker.deliverPushMessage", message | {"origin": visitor.base_url})
    wait_for(lambda: visitor.page.wait_for_timeout(20) or shown)


def is_told(visitor, title):
    assert wait_for(lambda: visitor.page.evaluate(SHOWN)) == [[title, True]]


def test_the_worker_scores_a_guess_and_says_your_turn(subscribed, service):
    host, guest = subscribed
    guest.open("/how-to-play/")
    host.enter("01735")
    push = service.pushes.get(timeout=30)
    assert SECRETS[1] not in json.dumps(push)
    expect(host.pending()).to_have_count(1)
    deliver(guest, push)
    expect(host.board()).to_have_count(1)
    assert host.rows() == [("01735", 1, 3)]
    is_told(guest, "Your turn")


def test_the_worker_reveals_a_secret_that_was_only_in_local_storage(subscribed, service):
    host, guest = subscribed
    match = guest.page.url
    guest.open("/how-to-play/").page.evaluate(
        "new Promise((done) => { indexedDB.deleteDatabase('secrets').onsuccess = () => done() })"
    )
    guest.open(match)
    wait_for(lambda: guest.page.evaluate(COPIES))
    guest.open("/how-to-play/")
    host.page.locator(".tools").get_by_role("button", name="Give up").click()
    host.pause()
    host.press("Yes, give up")
    deliver(guest, service.pushes.get(timeout=30))
    host.ends("lost")
    is_told(guest, "You win!")


def test_a_page_in_view_gets_no_push(subscribed, service, server):
    host, guest = subscribed
    play(host, "01234")
    guest.in_phase("guess")
    wait_for(lambda: not server.sql("SELECT * FROM matches_notice"))
    with pytest.raises(Empty):
        service.pushes.get_nowait()


def test_opening_the_match_clears_its_notification(subscribed, service):
    host, guest = subscribed
    match = guest.page.url
    guest.open("/how-to-play/")
    host.enter("01735")
    deliver(guest, service.pushes.get(timeout=30))
    is_told(guest, "Your turn")
    guest.open(match)
    wait_for(lambda: guest.page.evaluate(SHOWN) == [])


def test_a_push_for_a_match_in_view_is_shown_silently_and_closes_the_older_one(subscribed):
    _, guest = subscribed
    path = guest.page.evaluate("location.pathname")
    (worker,) = guest.page.context.service_workers
    # As in Safari, a tag replaces nothing here, so only closing takes a notification away.
    shown = worker.evaluate(
        """async (path) => {
            const shown = new Set();
            registration.getNotifications = async () => [...shown];
            registration.showNotification = async (title, options) => {
                const each = { title, ...options, close: () => shown.delete(each) };
                shown.add(each);
            };
            await onPush({ path: "/m/other/", title: "Elsewhere" });
            for (const title of ["Older", "Newer"]) await onPush({ path, title });
            return [...shown].map(({ title, silent }) => [title, Boolean(silent)]);
        }""",
        path,
    )
    assert shown == [["Elsewhere", False], ["Newer", True]]


def make_group(visit):
    """Returns the owner and the invitation's link."""
    teacher = visit("/groups/")
    for field in ("#group", "#name"):
        teacher.page.locator(field).fill("Class 3")
    teacher.press("Make the group")
    return teacher, teacher.page.locator("share-box").get_attribute("data-url")


def test_a_member_who_asks_is_told_of_new_work(visit, service):
    service.pushes = Queue()
    teacher, link = make_group(visit)
    pupil = visit(link, before=partial(take_for_own, service))
    pupil.page.locator("#name").fill("Ken")
    pupil.press("Join")
    pupil.pause()
    pupil.press("Notify me of new work")
    pupil.sees("even with this page closed")
    pupil.open("/how-to-play/")

    teacher.open(teacher.page.url.replace("manage", "work/new"))
    teacher.page.get_by_label("Title").fill("Week 1")
    teacher.press("Set it")
    deliver(pupil, service.pushes.get(timeout=30))
    is_told(pupil, "New work is open")


def test_the_offer_to_notify_returns_after_a_request_for_the_key_is_lost(visit):
    _teacher, link = make_group(visit)
    pupil = visit(link, service_workers="block")
    pupil.page.route("**/push/", lambda route: route.abort(), times=1)
    pupil.page.locator("#name").fill("Ken")
    with pupil.page.expect_event("requestfailed"):
        pupil.press("Join")
    expect(pupil.button("Notify me of new work")).to_be_visible()
    pupil.errors.clear()  # The browser logs the lost request.

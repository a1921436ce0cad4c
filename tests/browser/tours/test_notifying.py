"""On a site with no push service, the open page itself shows a notification."""

from playwright.sync_api import expect

from tests.support.online import choose, meet, play

NOTIFIES = True  # So it needs the whole browser.


def test_a_turn_is_notified_when_asked_for(visit):
    def look_away(context):
        context.grant_permissions(["notifications"])
        context.add_init_script(
            """document.hasFocus = () => false;
            ServiceWorkerRegistration.prototype.showNotification = (title, { renotify }) => {
                window.told = renotify && title }"""
        )

    host, guest = meet(visit, second=look_away)
    choose(host, guest)
    guest.in_phase("wait")
    guest.press("Notify me of my turn")
    expect(guest.button("Notify me of my turn")).to_be_hidden()
    play(host, "01234")
    guest.page.wait_for_function("() => window.told === 'Your turn'")

import pytest

from solver.engine.rules import BULLS_AND_COWS
from tests.other_browsers.drivers import Firefox, WebKit
from tests.support import reference
from tests.support.seat import Seat
from tests.support.server import wait_for

ROWS = """[...document.querySelectorAll('[data-board="mine"] [data-bulls]')]
    .map(({dataset}) => [dataset.guess, +dataset.bulls, +dataset.cows])"""


@pytest.fixture(scope="module", params=[WebKit, Firefox])
def browser(request):
    with request.param() as running:
        yield running


def test_a_solo_game(browser, server):
    browser.open(server.url)
    browser.click('[data-note="3"]')
    browser.find('.key[data-key="3"][data-mark="out"]')
    browser.click("[data-action=hint]")
    assert "5,040 codes" in browser.find("#message")
    rows = []
    while not (rows and rows[-1][1] == 4):
        guess = reference.fitting(BULLS_AND_COWS, rows)[-1]
        browser.type(f"{guess}\n")
        browser.find(f'[data-guess="{guess}"][data-bulls]')
        rows = browser.run(ROWS)
    browser.find('[data-result="won"]')
    browser.click("[data-review]")
    browser.find(".lesson")


def test_an_online_round(browser, server):
    friend = Seat(server.url).create().open().sync()
    browser.open(server.url + friend.path)
    browser.click("main .primary")
    browser.find("#presence[data-state=here]")
    browser.type("0719\n")
    friend.until("commit").choose("2468")
    friend.until("guess").guess("0123")
    wait_for(lambda: browser.run("document.querySelector('#table').dataset.phase") == "guess")
    browser.type("2468\n")
    friend.until("reply").reply()
    friend.until("reveal").reveal()
    browser.find('[data-result="won"]')
    assert friend.sync().view["mine"] == [{"guess": "0123", "bulls": 1, "cows": 1}]


def test_the_solver(browser, server):
    browser.open(f"{server.url}/solver/")
    browser.type("112200\n")
    browser.find('[data-suggestion="3345"]')
    browser.click("[data-remove]")
    browser.find('[data-suggestion="1122"]')

"""Real Chromium against real Daphne. The ORM cannot be used while Playwright is open."""

import re

import pytest
from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.proxy import Proxy
from tests.support.visitor import SCREENS, Visitor

# What a browser logs by itself when a test takes its network away.
LOST = re.compile(r"net::ERR_|^WebSocket connection to|when fetching the script")
# What htmx logs when a request is lost, or is dropped for a newer one.
UNANSWERED = re.compile(r"htmx:(afterRequest|sendError|sendAbort)\b")


@pytest.fixture(scope="module")
def browser(request):
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, whole=getattr(request.module, "NOTIFIES", False))


@pytest.fixture
def visit(browser, server):
    """Opens an address in a browser of its own. A console error fails the test."""
    visitors = []

    def open_page(address, screen="desktop", *, before=None, **options):
        context = browser.new_context(**SCREENS[screen] | options)
        context.set_default_timeout(15_000)
        if before:
            before(context)
        visitors.append(Visitor(context.new_page(), server.url, screen == "phone"))
        return visitors[-1].open(address)

    yield open_page
    errors = [e for visitor in visitors for e in visitor.errors if not LOST.search(e)]
    for visitor in visitors:
        visitor.leave()
    assert [error for error in errors if not UNANSWERED.match(error)] == []


@pytest.fixture
def line(server):
    """The way to the server. Open `line.url` to go through it."""
    with Proxy(server.port) as proxy:
        yield proxy


@pytest.fixture(params=list(SCREENS))
def screen(request):
    return request.param

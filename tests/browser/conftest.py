"""Real Chromium against real Daphne. The ORM cannot be used while Playwright is open."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.visitor import SCREENS, Visitor

expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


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
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.page.context.close()
    assert errors == []


@pytest.fixture(params=list(SCREENS))
def screen(request):
    return request.param

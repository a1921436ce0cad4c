"""A guess, a first visit and a restart."""

import httpx
from playwright.sync_api import sync_playwright

from tests.benchmarks.measure import report, scratch_server, time_guesses, timed
from tests.support import chromium

TRANSFERRED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


def main():
    with scratch_server() as server:
        report("a guess, over loopback", time_guesses(server.url))
        with sync_playwright() as playwright:
            page = chromium.launch(playwright).new_page()
            page.goto(server.url, wait_until="networkidle")
            print(f"a first visit: {page.evaluate(TRANSFERRED) / 1000:.1f} KB")
        server.stop()
        seconds = timed(lambda: httpx.get(server.start().url).raise_for_status())
        print(f"a second start, to its first page: {seconds:.1f} s")


if __name__ == "__main__":
    main()

"""From OK to the reply on screen, through the other browser."""

from itertools import permutations

from playwright.sync_api import sync_playwright

from tests.benchmarks.measure import report, scratch_server, time_ok
from tests.support import chromium
from tests.support.visitor import Visitor


def main():
    seconds = []
    with scratch_server() as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for _ in range(6):
            host, guest = (Visitor(browser.new_page(), server.url, False) for _ in "12")
            host.open("/online/").press("Create a match link")
            host.sees("Waiting for a friend")
            guest.open(host.page.url).press("Join")
            for player in (host, guest):
                player.sees("They are connected")
                player.enter("9876")
            for code in list(map("".join, permutations("0123")))[:10]:
                for player in (host, guest):
                    player.in_phase("guess")
                    player.fill(code)
                    seconds.append(time_ok(player.page, code))
            host.page.close()
            guest.page.close()
    report("from OK to the reply on screen", seconds)


if __name__ == "__main__":
    main()

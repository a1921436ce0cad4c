"""From OK to solo's reply on screen, with the server two seconds away."""

from itertools import permutations

from playwright.sync_api import sync_playwright

from tests.benchmarks.measure import report, scratch_server, time_ok
from tests.support import chromium
from tests.support.proxy import Proxy
from tests.support.visitor import Visitor

# Five digits, so that a guess hardly ever ends the game.
CODES = list(map("".join, permutations("01234")))[:10]


def main():
    seconds = []
    with scratch_server() as server, Proxy(server.port) as line, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for _ in range(6):
            line.delay = 0
            player = Visitor(browser.new_page(), line.url, False).open("/?variant=5")
            player.has_worker()
            line.delay = 2
            for code in CODES:
                player.fill(code)
                seconds.append(time_ok(player.page, code))
                player.pause()
            player.leave()
    report("from OK to the reply on screen", seconds)


if __name__ == "__main__":
    main()

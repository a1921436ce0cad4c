"""Solo with no network, and the service worker that allows it."""

import shutil

import pytest
from playwright.sync_api import expect

from solver.engine.rules import BULLS_AND_COWS, CLASSIC, Rules
from tests.support.accounts import PASSWORD
from tests.support.proxy import Proxy
from tests.support.server import ROOT, Server, wait_for

KEPT = """async () => {
    const names = await caches.keys();
    const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return [names, requests.flat().map((request) => new URL(request.url).pathname)];
}"""


def played(player):
    return player.page.locator(".tiles dd").first


def test_the_reply_is_drawn_in_the_same_task_as_ok(visit, line):
    player = visit(line.url)
    line.delay = 2
    player.fill("0123")
    press_ok = """() => { document.querySelector(".ok").click();
        return document.querySelectorAll("#table [data-bulls]").length }"""
    assert player.page.evaluate(press_ok) == 1


def test_a_page_that_loaded_without_the_worker_is_taken_over_by_it(visit, line):
    """A new worker may miss a page that is loading. A hard reload has that effect every time."""
    player = visit(f"{line.url}/how-to-play/").has_worker()
    browser = player.page.context.new_cdp_session(player.page)
    with player.page.expect_event("load"):
        browser.send("Page.reload", {"ignoreCache": True})
    player.has_worker()
    line.cut()
    style = """async () => (await fetch(document.styleSheets[0].href, {cache: "reload"})).ok"""
    assert player.page.evaluate(style)


def test_after_one_visit_solo_works_whole_and_each_game_is_counted_once(visit, line):
    player = visit(line.url, "phone").has_worker()
    player.guess("0123")
    player.note(5).tap()
    line.cut()
    player.open(line.url)
    expect(player.board()).to_have_count(1)
    expect(player.note(5)).to_have_attribute("data-mark", "out")
    player.press("Hint")
    player.sees("still fit every reply")
    player.solve(BULLS_AND_COWS)
    player.sees("1 hint used")
    player.sees("Your games are kept on this device")
    player.pause()
    player.press("New game")
    player.pause()
    player.press("Give up")
    player.press("Yes, give up")
    player.ends("lost")
    player.follow("Colours")
    player.sees("Find the secret row of 4 pegs")
    player.solve(CLASSIC)
    player.open(line.url).ends("won")
    expect(player.page.get_by_role("link", name="Colours")).to_have_attribute(
        "aria-current", "true"
    )
    line.mend()
    expect(played(player.open(f"{line.url}/stats/"))).to_have_text("3")
    player.open(f"{line.url}/?variant=colours").follow("Review")
    player.sees("Codes left by turn")


def test_a_page_that_needs_the_server_says_so_offers_solo_and_comes_back(visit, line):
    player = visit(f"{line.url}/how-to-play/", locale="ja").has_worker()
    line.cut()
    player.open(f"{line.url}/daily/").sees("サーバー")
    expect(player.page.get_by_role("link", name="ひとりで遊ぶ")).to_be_visible()
    line.mend()
    player.in_phase("guess")


def test_the_review_waits_for_its_game_to_arrive(visit, line):
    player = visit(line.url)
    line.delay = 1
    player.solve(BULLS_AND_COWS)
    player.follow("Review")
    player.sees("Codes left by turn")


def test_two_devices_that_moved_one_game_on_both_keep_their_line(visit, line, server):
    phone = visit(f"{line.url}/?variant=5")
    phone.guess("01234")
    phone.has_sent_everything()
    laptop = visit("/?variant=5", before=lambda c: c.add_cookies(phone.page.context.cookies()))
    line.cut()
    phone.guess("56789")
    laptop.guess("13579")
    laptop.has_sent_everything()
    line.mend()
    phone.has_sent_everything()
    assert [guess for guess, *_ in phone.rows()] == ["01234", "56789"]
    phone.reload()
    phone.page.get_by_role("link", name="Solo · 5 digits").click()
    expect(phone.board().last).to_have_attribute("data-guess", "13579")


def test_after_signing_out_the_game_is_gone_from_every_tab_and_from_the_worker(visit, line):
    player = visit(f"{line.url}/account/sign-up/").has_worker()
    for name, value in {"username": "Tunnel", "password1": PASSWORD, "password2": PASSWORD}.items():
        player.page.locator(f"[name={name}]").fill(value)
    player.press("Sign up")
    player.sees("Welcome")
    game = player.another_tab().open(line.url)
    game.guess("0123")
    game.has_sent_everything()
    player.open(f"{line.url}/daily/").guess("0123")
    player.open(f"{line.url}/account/").press("Sign out")
    expect(game.board()).to_have_count(0)
    _names, paths = player.page.evaluate(KEPT)
    assert {path.split("/")[1] for path in paths} == {"static", "solo", "offline"}
    line.cut()
    player.open(line.url).sees("Find the secret number")


@pytest.mark.parametrize(
    "script",
    [
        "delete Navigator.prototype.serviceWorker",
        "for (const n of ['localStorage', 'sessionStorage']) "
        "Object.defineProperty(window, n, { get() { throw new DOMException('no') } })",
    ],
    ids=["no worker", "no storage"],
)
def test_solo_plays_online_with(visit, script):
    player = visit("/", before=lambda context: context.add_init_script(script))
    player.solve(BULLS_AND_COWS)
    player.follow("Review")
    player.sees("Codes left by turn")
    expect(played(player.open("/stats/"))).to_have_text("1")


def test_a_first_visit_is_under_100_kb_with_all_that_the_worker_keeps(visit, line):
    visit(line.url).has_worker()
    assert 20_000 < line.bytes_down < 100_000


def test_a_new_release_replaces_the_cache_whole(visit, tmp_path):
    # Only the static files are copied, because a copy of the solver would be compiled again.
    shutil.copytree(ROOT / "static", tmp_path / "static")
    (tmp_path / "release.py").write_text(
        f"from config.settings import *\nSTATICFILES_DIRS = [{str(tmp_path / 'static')!r}]\n"
    )
    settings = {"PYTHONPATH": str(tmp_path), "DJANGO_SETTINGS_MODULE": "release"}
    with Server(tmp_path / "data", **settings) as site, Proxy(site.port) as line:
        player = visit(line.url).has_worker()
        player.guess("0123")
        (old_name,), old_files = player.page.evaluate(KEPT)
        site.stop()
        with (tmp_path / "static" / "board" / "rules.js").open("a") as script:
            script.write("window.release = 2;\n")
        site.start()
        player.open(line.url)
        wait_for(lambda: old_name not in player.page.evaluate(KEPT)[0])
        files = player.page.evaluate(KEPT)[1]
        assert len(files) == len(old_files)
        assert not any(
            "/rules." in path or "/solo." in path for path in set(files) & set(old_files)
        )
        line.cut()
        player.open(line.url).guess("4567")
        assert (player.page.evaluate("release"), len(player.rows())) == (2, 2)


def test_any_setup_is_chosen_and_played_offline(visit, line):
    player = visit(line.url, "phone").has_worker()
    line.cut()
    player.open(f"{line.url}/?symbols=11").sees("names no game that can be played")
    player.press("More")
    player.pause()
    player.follow("5 pegs of 8 colours")
    player.sees("Find the secret row of 5 pegs. Colours may repeat.")
    player.open(f"{line.url}/?symbols=3&length=3&repeats=0&limit=6&strict=1")
    player.sees("3 pegs of 3 colours · no repeats · limit 6 · strict")
    player.sees("6 guesses left")
    player.solve(Rules(3, 3, False))
    line.mend()
    player.has_sent_everything()
    player.open(f"{line.url}/stats/").sees("3 pegs of 3 colours · no repeats · limit 6 · strict")


def test_htmx_is_fetched_only_when_the_server_has_a_finished_game(visit, line):
    player = visit(f"{line.url}/?variant=3").has_worker()
    assert not [path for path in player.page.evaluate(KEPT)[1] if "htmx" in path]
    line.cut()
    player.open(f"{line.url}/?variant=3").solve(Rules(symbols=10, length=3, repeats=False))
    assert not player.page.evaluate("'htmx' in window")
    line.mend()
    player.sees("Perfect play needs")
    player.open(f"{line.url}/?variant=3").sees("Perfect play needs")
    assert player.page.evaluate("htmx.config.allowEval") is False


def test_games_played_offline_keep_their_order_across_setups(visit, line):
    player = visit(line.url).has_worker()
    line.cut()
    lengths = [3, 3, 5, 4, 3]
    for length in lengths:
        player.open(f"{line.url}/?variant={length}")
        if player.page.locator("[data-result]").count():
            player.press("New game")
        game = f'JSON.parse(localStorage["solo:/?variant={length}"])'
        player.pause()  # Or else this tap is taken for a second one at the last page's note.
        player.note(1).click()  # The device keeps a game from its first action.
        player.guess(player.page.evaluate(f"atob({game}.secret)"))
    line.mend()
    player.open(f"{line.url}/how-to-play/").has_sent_everything()
    titles = player.open(f"{line.url}/history/").page.locator(".past li")
    expect(titles).to_contain_text([f"{length} digits" for length in reversed(lengths)])


def test_offline_how_to_play_opens_and_review_says_what_it_waits_for(visit, line):
    player = visit(line.url).has_worker()
    line.cut()
    kept = player.page.goto(f"{line.url}/how-to-play/")
    assert "default-src" in kept.headers["content-security-policy"]
    player.sees("Where it comes from")
    player.follow("Try it with 3 digits")
    player.solve(Rules(10, 3, repeats=False))
    player.pause()
    player.follow("Review")
    player.sees("The server cannot be reached. The review needs the server")
    line.mend()
    player.sees("Codes left by turn")


def test_a_languages_address_plays_in_that_language_and_switching_loses_nothing(visit, line):
    player = visit(f"{line.url}/ko/daily/")
    player.guess("0123")
    expect(player.page.locator("#table .status")).to_contain_text("오늘의 문제")
    player.open(f"{line.url}/ko/").has_worker().guess("4567")
    line.cut()
    player.open(f"{line.url}/ko/").guess("8901")
    player.sees("숫자야구")
    line.mend()
    player.open(f"{line.url}/ko/daily/")
    player.page.route("**/daily/*/4/", lambda route: route.abort())
    player.enter("4567")
    player.switch_to("Español")
    assert player.page.url == f"{line.url}/es/daily/"
    expect(player.pending()).to_have_attribute("data-guess", "4567")
    player.page.unroute_all()
    player.has_sent_everything()
    expect(player.board()).to_have_count(2)
    expect(player.page.locator("#table .status")).to_contain_text("Reto")
    player.open(f"{line.url}/es/")
    assert [guess for guess, *_ in player.rows()] == ["4567", "8901"]


def test_solo_opens_offline_at_the_address_of_another_language_than_the_last(visit, line):
    player = visit(line.url).has_worker()
    player.guess("0123")
    line.cut()
    player.open(f"{line.url}/ko/").guess("4567")
    line.mend()
    player.has_sent_everything()
    assert [guess for guess, *_ in player.rows()] == ["0123", "4567"]


def test_two_tabs_of_one_game_each_keep_their_own_language(visit, line):
    korean = visit(f"{line.url}/ko/daily/")
    korean.guess("0123")
    spanish = korean.blank_tab().open(f"{line.url}/es/daily/")
    korean.guess("4567")
    expect(spanish.board()).to_have_count(2)
    expect(spanish.page.locator("#table .status")).to_contain_text("Reto")

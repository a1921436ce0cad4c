"""Each released version plays games of every mode. This checkout migrates them, and plays on."""

import json
import re
import sqlite3
from contextlib import ExitStack, closing
from itertools import product
from types import SimpleNamespace

import httpx
import psycopg
import pytest
from playwright.sync_api import sync_playwright

from tests.support import chromium, online, services
from tests.support.accounts import PASSWORD
from tests.support.classroom import lines_on, member_ids
from tests.support.pages import Table, cells, open_games, rows_in, text_of
from tests.support.seat import Seat, seated_pair
from tests.support.server import RELEASES, ROOT, Server, check_out
from tests.support.visitor import Visitor


class Site(Server):
    def run(self, statement):
        if url := self.env.get("DATABASE_URL"):
            with psycopg.connect(url) as database:
                cursor = database.execute(statement)
                return cursor.fetchall() if cursor.description else []
        with closing(sqlite3.connect(self.folder / "db.sqlite3")) as database, database:
            return database.execute(statement).fetchall()


class Browser(httpx.Client):
    """Enough like Django's test client for `Table`."""

    def __init__(self, **options):
        super().__init__(timeout=60, **options)  # A busy machine takes seconds to hash a password.

    def post(self, url, form=None, headers=None):
        token = {"X-CSRFToken": self.cookies["csrftoken"]}
        return super().post(url, data=form, headers=token | (headers or {}))


def turn(guesser, scorer, code, lie=None):
    assert guesser.sync().guess(code) == scorer.sync().reply(lie) == "ok"


def as_browser(seat):
    return Browser(base_url=seat.url, cookies=seat.http.cookies)


def play_alone(site, old):
    me = old.me
    Table("/?variant=3", me).guess("012").send("hint").send("give_up").send("new").guess("345")
    Table("/?variant=colours", me).guess("1122").send("mark", marks="3:out,4:in").reload()
    Table("/cpu/?variant=4", me).send("secret", "2468", level="hard").guess("0123").send("new")
    Table("/cpu/?variant=5", me).send("secret", "24680", level="easy").guess("01234")
    pair = Table("/two-players/?variant=3", me).send("secret", "123").send("secret", "456")
    pair.guess("456").send("pass").guess("123")
    pair = Table("/two-players/?variant=4", me).send("secret", "2468").send("secret", "0719")
    pair.guess("0123").send("mark", marks="5:out").send("pass").send("mark", marks="6:in")
    Table("/two-players/?variant=5", me).send("secret", "24680")
    Table("/daily/", me)
    site.run("UPDATE daily_puzzle SET secret = SUBSTR('07193', 1, CAST(variant AS integer))")
    old.daily = Table("/daily/", me).guess("0123", "0719")["url"]
    Table(old.daily.replace("/4/", "/3/"), me).guess("012")


def play_challenges(site, old):
    def set_by(browser):
        table = Table("/challenge/?variant=4", browser).send("secret", "0719")
        return table.response.headers["HX-Redirect"]

    old.challenge = set_by(old.me)
    old.result = f"{old.challenge}{Table(old.challenge, old.other).guess('0719')['board-id']}/"
    for code in ("0719", "0123"):  # The second game here removed the first one's board.
        Table(old.challenge, old.me).send("here")
        Table(f"{old.challenge}here/", old.me).guess(code)
    leaver = Browser(base_url=site.url)
    old.orphan = set_by(leaver)
    leaver.post(
        "/account/sign-up/", {"username": "Gone", "password1": PASSWORD, "password2": PASSWORD}
    )
    Table(old.orphan, old.other).guess("0123")
    leaver.post("/account/delete/", {"password": PASSWORD})


def hold_a_class(site, old):
    """Version 2 brought names, rounds and riddles."""
    made = Table("/challenge/?variant=3", Browser(base_url=site.url))
    link = made.send("secret", kind="easy").response.headers["HX-Redirect"]
    teacher = Table(link, made.client)

    def secret():
        rounds = f"challenges_round WHERE challenge_id = '{link.split('/')[2]}'"
        return site.run(f"SELECT secret FROM {rounds} ORDER BY number")[-1][0]

    def joined(name):
        return Table(link, Browser(base_url=site.url)).send("join", name=name)

    ken, namesake, hanako, _rude, gone = map(joined, ["Ken", "ken", "花子", "Rude", "Gone"])
    account = Browser(base_url=site.url)
    account.get("/")
    account.post(
        "/account/sign-up/", {"username": "Clover", "password1": PASSWORD, "password2": PASSWORD}
    )
    *_, rude_id, gone_id = member_ids(teacher.reload())
    ken.guess(secret())
    hanako.send("hint").guess(secret())
    namesake.guess(secret()[::-1])
    gone.guess(secret())
    Table(link, account).send("give_up")
    teacher.send("hide_name", member=rude_id).send("remove", member=gone_id)
    teacher.send("end").send("next")
    hanako.reload().guess(secret())
    ken.reload().guess(secret()[::-1])
    old.class_ = SimpleNamespace(teacher=teacher, ken=ken, gone_id=gone_id)
    old.class_.secret = secret()
    old.class_.before = class_record(old.class_)


def class_record(class_):
    teacher, ken = class_.teacher.reload(), class_.ken.reload()
    return {
        "lines": lines_on(teacher),
        "csv": teacher.client.get(f"{teacher.url}results.csv").text.splitlines()[1:],
        "open game": (ken.rows("clues"), ken["board-id"], ken["turn"]),
    }


def play_online(site, old):
    old.purged = first, second = seated_pair(site.url)
    second.quit()
    first.reveal()
    site.run("UPDATE matches_match SET expires_at = '2020-01-01'")
    assert "Removed 1 expired" in site.manage("purge_expired").stdout
    old.rematch = first, second = seated_pair(site.url)
    turn(first, second, "0719")
    turn(second, first, "1357")
    for step in (first.reveal, second.reveal, first.rematch, second.rematch):
        assert step() == "ok"
    first.sync().choose("1234")
    second.choose("5678")
    turn(second, first, "0123")
    second.do("mark", marks="9:out")
    first.sync().guess("5678")
    old.unconfirmed = first, second = seated_pair(site.url)
    second.quit()
    second.rematch()
    first, second = seated_pair(site.url)
    for number, seat in enumerate((first, second)):
        seat.post(
            "/account/sign-up/", username=f"Out{number}", password1=PASSWORD, password2=PASSWORD
        )
    turn(first, second, "0123")
    for step in (first.quit, second.reveal):
        step()
    for seat in (first, second):
        seat.post("/account/sign-out/")
    old.unjoined = Seat(site.url).create("colours")


def snapshot(old):
    """What players can see of their games."""
    boards = [f"{page}?variant={v}" for page in ("/", "/cpu/", "/two-players/") for v in "345"]
    boards += ["/?variant=colours", old.daily, f"{old.challenge}here/"]
    tables = [Table(address, old.me) for address in boards]
    for table in tables:
        if table["phase"] == "cover":  # The release kept that in the page.
            table.send("take")
    seats = [*old.purged, *old.rematch, *old.unconfirmed]
    browsers = [old.me, old.other, *map(as_browser, seats)]
    download = old.me.get("/account/download/").json()
    return {
        "tables": [
            [t.rows(), t.rows("theirs"), *(t[n] for n in ("board-id", "phase", "notes", "result"))]
            for t in tables
        ],
        "statistics": [released_figures(browser.get("/stats/")) for browser in browsers],
        "views": [seat.open().sync().view | {"html": None} for seat in seats[2:]],
        "results": sorted(map(json.dumps, download["results"])),
        "challenges": download["challenges"],
    }


def released_figures(response):
    """All that the statistics page says, but for the parts that version 1.0 did not have."""
    main = re.search(r"<main.*</main>", response.text, re.S)[0]
    newer = [
        r'<section class="card progress"[^>]*>.*?</section>',
        r'<a [^>]*href="/history/">.*?</a>',
        r"<div>\s*<dt>Drawn</dt>.*?</div>",
    ]
    return text_of(re.sub("|".join(newer), "", main, flags=re.S).replace("<", " <"))


@pytest.fixture(scope="module", params=product(RELEASES, ["sqlite", "postgresql"]), ids=str)
def old(request, tmp_path_factory):
    """What the release was left with. By now the site runs this checkout."""
    version, database = request.param
    checkout = check_out(RELEASES[version])
    with ExitStack() as stack:
        site = Site(tmp_path_factory.mktemp("site"))
        if database == "postgresql":
            site.env["DATABASE_URL"] = stack.enter_context(services.Postgres()).url
        site.root = checkout
        stack.enter_context(site)
        old = SimpleNamespace(
            version=version,
            site=site,
            me=Browser(base_url=site.url),
            other=Browser(base_url=site.url),
        )
        for play in (play_alone, play_challenges, play_online):
            play(site, old)
        if version >= 2:
            hold_a_class(site, old)
        old.me.post(
            "/account/sign-up/", {"username": "Daisy", "password1": PASSWORD, "password2": PASSWORD}
        )

        browser = chromium.launch(stack.enter_context(sync_playwright()))
        old.host, old.guest = online.meet(
            lambda url, *_, **__: Visitor(browser.new_page(), site.url, False).open(url)
        )
        online.choose(old.host, old.guest)
        online.play(old.host, "01234")

        old.before = snapshot(old)
        site.stop()
        site.root = ROOT
        site.start()
        old.after = snapshot(old)
        yield old
    assert "Traceback" not in site.log


@pytest.mark.parametrize("part", ["tables", "statistics", "views", "results", "challenges"])
def test_players_see_what_they_saw(old, part):
    assert old.after[part] == old.before[part]


def test_every_finished_board_has_its_review(old):
    finished = [table for table in old.before["tables"] if table[-1]]
    assert len(finished) == 2
    for rows, _theirs, board, *_ in finished:
        assert f'data-guess="{rows[0][0]}"' in old.me.get(f"/review/{board}/").text
    first, _ = old.rematch
    assert "You found their secret on turn 1" in text_of(first.http.get(f"{first.path}review/1/"))


def test_open_games_on_one_device_are_finished(old):
    me = old.me
    assert Table("/?variant=3", me).send("give_up")["result"] == "lost"
    assert len(Table("/cpu/?variant=5", me).guess("56789").rows("theirs")) == 2
    assert Table("/cpu/?variant=5", me).send("give_up")["result"] == "lost"
    pair = Table("/two-players/?variant=4", me).guess("1357").send("pass").send("take")
    assert pair["notes"] == "5:out"
    assert pair.guess("0719").send("pass").guess("2468")["result"] == "draw"
    pair = Table("/two-players/?variant=5", me).send("secret", "07193").guess("07193")
    assert pair.send("pass").guess("01234")["result"] == "won"
    assert Table(old.daily.replace("/4/", "/3/"), me).guess("071")["result"] == "won"


def test_challenges_are_finished_and_their_links_open(old):
    assert Table(f"{old.challenge}here/", old.me).guess("0719")["result"] == "won"
    assert rows_in(old.me.get(old.result).text, "theirs") == [("0719", 4, 0)]
    assert old.orphan in [link for *_, link in open_games(old.other)]
    assert Table(old.orphan, old.other).guess("0719")["result"] == "won"


def test_a_class_with_names_two_rounds_and_a_riddle_opens_whole_and_goes_on(old):
    if old.version == 1:
        pytest.skip("Version 1.0 had no names, rounds or riddles.")
    class_ = old.class_
    teacher, ken, record = class_.teacher, class_.ken, class_record(class_)
    assert record == class_.before
    assert (len(record["csv"]), bool(ken.rows("clues"))) == (10, True)
    names = ["花子", "Ken", "ken (2)", "Guest 4", "Clover"]
    assert [name for _rank, name, _score in record["lines"]] == names
    assert cells(teacher.response, "2 花子") == ["1", "1", "1"]

    assert ken.guess(class_.secret)["result"] == "won"
    ken.client.post("/online/", {"variant": "4", "name": "Mei"})
    teacher.send("let_in", member=class_.gone_id).send("end")
    assert cells(teacher.response, "2 Ken") == ["2", "3", "0"]
    assert cells(teacher.response, "3 Guest 5") == ["1", "1", "0"]
    assert "Gone" in teacher.send("show_name", member=class_.gone_id).text


def test_a_second_round_is_finished_and_each_round_counts_once(old):
    first, second = old.rematch
    assert second.open().sync().reply() == "ok"
    assert 'data-notes="9:out"' in second.view["html"]
    first.open().sync().reveal()
    assert "You 2–0" in text_of(first.view["html"])
    assert cells(first.http.get("/stats/"), "Online") == ["2", "0", "0"]


def test_a_win_is_confirmed_and_the_rematch_that_was_asked_for_begins(old):
    first, _ = old.unconfirmed
    assert [first.open().sync().reveal(), first.rematch()] == ["ok", "ok"]
    assert first.view["round"] == 2


def test_an_invitation_that_was_sent_still_seats_a_friend(old):
    friend = Seat(old.site.url).join(old.unjoined.path).open().sync()
    assert (friend.view["owes"], friend.view["rules"]["symbols"]) == ("commit", 6)


def test_only_the_round_that_was_purged_is_kept_without_its_moves(old):
    kept = "SELECT COUNT(*) FROM games_game WHERE reason = 'unknown' AND mode = 'online'"
    assert old.site.run(kept) == [(1 if old.version == 1 else 0,)]  # Version 2 kept every move.


def test_browsers_finish_a_round_with_the_secrets_that_they_had_saved(old):
    old.host.reload()  # The other keeps the release's page open.
    old.guest.page.wait_for_selector("#presence[data-state=here]", timeout=45_000)
    online.play(old.guest, "24680")
    old.host.ends("lost")
    old.guest.ends("won")
    old.host.sees("Every reply was checked")

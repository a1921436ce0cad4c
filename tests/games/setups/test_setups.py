"""Any setup, in every mode."""

import re
from itertools import product
from random import Random

import pytest
from django.db import connection
from django.http import QueryDict
from django.test import Client

from games.logic import cpu
from games.logic.setup import Setup, Style
from games.models import Game
from games.setups.address import setup_in
from games.setups.presets import label_of, query_for
from solver.engine.position import Position
from solver.engine.rules import Rules, row_for
from tests.support.match import LocalSeat
from tests.support.pages import Table, open_games, text_of

pytestmark = pytest.mark.django_db
EVERY_RULES = [
    Rules(symbols, length, repeats, zero)
    for symbols, length, repeats, zero in product(range(2, 11), range(3, 7), *[(True, False)] * 2)
    if (repeats or length <= symbols) and (zero or symbols == 10)
]


@pytest.fixture(params=range(8))
def case(request, monkeypatch):
    """A setup with a limit, the secret that is always drawn, and misses up to the limit."""
    random = Random(request.param)
    rules, strict = random.choice(EVERY_RULES), random.random() < 0.5
    secret, rows = rules.draw(random), []
    for _ in range(random.randint(1, 3)):
        codes = Position.of(rules, rows).codes(limit=50)
        if others := [code for code in codes if code != secret]:
            rows.append(row_for(secret, random.choice(others)))
    monkeypatch.setattr(Rules, "draw", lambda *_: secret)
    setup = Setup(rules, random.choice(list(Style)), len(rows), strict)
    return query_for(setup), secret, [row.guess for row in rows]


def test_every_setup_has_an_address_and_a_label_of_its_own():
    setups = [Setup(*each) for each in product(EVERY_RULES, Style, (None, 1, 100), (True, False))]
    assert [setup_in(QueryDict(query_for(setup))) for setup in setups] == setups
    assert len(set(map(label_of, setups))) == len(setups)


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("symbols=11", "“symbols” must be a number from 2 to 10"),
        ("length=two", "“length” must be a number from 2 to 6"),
        ("limit=0", "“limit” must be a number from 1 to 100"),
        ("strict=yes", "“strict” must be a number from 0 to 1"),
        ("style=letters", "“style” must be digits or colours"),
        ("symbols=3&length=4&repeats=0", "4 places cannot be filled from a choice of 3"),
    ],
)
@pytest.mark.parametrize("page", ["/", "/cpu/", "/two-players/", "/challenge/", "/online/"])
def test_an_impossible_address_is_explained(client, page, query, reason):
    assert reason in text_of(client.get(f"{page}?{query}"))


def test_solo_is_won_and_lost_and_reviewed(case):
    query, secret, misses = case
    table = Table(f"/?{query}")
    for guesses, result in [([*misses[:-1], secret], "won"), (misses, "lost")]:
        assert table.guess(*guesses)["result"] == result
        assert table.client.get(f"/review/{table['board-id']}/").status_code == 200
        table.send("new")


def test_a_challenge_is_won_and_lost(case):
    query, secret, misses = case
    link = Table(f"/challenge/?{query}").send("secret", secret).response["HX-Redirect"]
    assert Table(link).guess(secret)["result"] == "won"
    assert Table(link).guess(*misses)["result"] == "lost"


@pytest.mark.parametrize(("mine", "its", "result"), [(1, 0, "won"), (0, 1, "lost"), (0, 0, "draw")])
def test_a_duel_with_the_cpu_ends_each_way(case, monkeypatch, mine, its, result):
    query, secret, misses = case
    guesses = [misses, [*misses[:-1], secret]]
    monkeypatch.setattr(
        cpu, "next_guess", lambda _, __, rows, *___, **____: guesses[its][len(rows)]
    )
    table = Table(f"/cpu/?{query}").send("secret", secret)
    assert table.guess(*guesses[mine])["result"] == result


@pytest.mark.parametrize("winner", [0, 1])
def test_two_players_win_and_lose(case, winner):
    query, secret, misses = case
    table = Table(f"/two-players/?{query}").send("secret", secret).send("secret", secret)
    for side in range(2):
        table.guess(secret if side == winner else misses[0]).send("pass")
    assert table["result"] == ("won", "lost")[winner]


def test_online_is_won_and_lost_under_the_rules_that_the_invitation_states(case):
    query, secret, misses = case
    (client := Client()).get("/online/")
    path = client.post(f"/online/?{query}").url
    assert label_of(setup_in(QueryDict(query))) in text_of(Client().get(path))
    seats = LocalSeat(path, client), LocalSeat(path)
    seats[1].join()
    for seat in seats:
        seat.sync().choose(secret)
    for guesser, scorer, code in [(*seats, secret), (*seats[::-1], misses[0])]:
        assert guesser.sync().guess(code) == "ok"
        scorer.sync().reply()
    assert [seat.sync().view["outcome"] for seat in seats] == ["won", "lost"]
    assert seats[0].view["rules"]["limit"] == len(misses)


@pytest.mark.parametrize("level", cpu.Level)
def test_the_cpu_keeps_to_any_rules_and_to_strict_play(level):
    random = Random(level)
    for rules in [*random.sample(EVERY_RULES, 12), Rules(10, 4, False, leading_zero=False)] * 2:
        strict = random.random() < 0.5
        rows = cpu.play_alone(rules, level, rules.draw(random), random, strict=strict)
        for turn, row in enumerate(rows):
            rules.check(row.guess)
            assert not strict or all(row_for(row.guess, r.guess) == r for r in rows[:turn])


@pytest.mark.usefixtures("known_secrets")
def test_strict_play_names_the_row_and_costs_no_turn():
    table = Table("/?variant=4&strict=1").guess("2345", "2678")
    assert (table["message"], table["turn"]) == (
        "Guess 1 rules out 2678. Strict play needs one that fits.",
        "2",
    )


@pytest.mark.usefixtures("known_secrets")
def test_each_setup_keeps_its_own_game_and_statistics(client):
    for query in ("variant=4", "variant=4&limit=5", "variant=4&strict=1"):
        Table(f"/?{query}", client).guess("0719").send("new").guess("0123")
    labels = {"4 digits", "4 digits · limit 5", "4 digits · strict"}
    listed = open_games(client, "/?variant=3")
    assert {title.removeprefix("Solo · ") for title, _, _ in listed} == labels
    assert all(len(Table(url, client).rows()) == 1 for _, _, url in listed)
    assert all(f"Solo {label} Played1" in text_of(client.get("/stats/")) for label in labels)


def test_marks_on_the_grid_are_saved_like_the_notes():
    table = Table("/daily/").send("mark", marks="3@1:in,4@4:out,5:out")
    assert table.send("mark", marks="4@4:").reload()["notes"] == "3@1:in,5:out"
    assert table.send("mark", marks="3@5:in")["refusal"] == "unknown_action"


@pytest.mark.django_db(transaction=True)
@pytest.mark.usefixtures("known_secrets")
def test_nothing_is_searched_under_a_lock(monkeypatch):
    locked, search = [], Position.of

    def watched(*arguments):
        locked.append(connection.in_atomic_block)
        return search(*arguments)

    monkeypatch.setattr(Position, "of", watched)
    table = Table("/cpu/").send("secret", "1234", level="hard").guess("8654").send("hint")
    assert (len(table.rows("theirs")), Game.objects.get().level) == (1, "hard")
    assert locked == [False, False]


def test_the_parts_that_are_drawn_once_follow_the_language_the_setup_and_the_page(client):
    client.get("/?variant=4")
    html = client.get("/cpu/?variant=colours", headers={"Accept-Language": "ja"}).text
    assert html.count('class="key"') == 6
    assert re.findall(r'href="([^"]*)" aria-current="page"', html) == ["/cpu/"]
    assert re.findall(r'href="([^"]*)" aria-current="true"', html) == ["?variant=colours"]
    assert not re.search("Keypad|Keep playing|With others|Sending", html)

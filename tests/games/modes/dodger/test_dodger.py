from random import Random

import pytest

from games.modes.dodger.dodging import dodge
from solver.engine.position import Position
from solver.engine.rules import Row, Rules, row_for
from tests.solver.engine.test_fewest import split
from tests.solver.engine.test_prices import Plain
from tests.support import reference
from tests.support.pages import Table, text_of, tiles

pytestmark = pytest.mark.django_db
ADDRESS = "/practice/dodger/?variant="


def test_its_reply_is_the_one_that_takes_longest_by_a_plain_search():
    rules, random = Rules(5, 3, False), Random(2)
    plain = Plain(rules)
    for _ in range(6):
        rows = (row_for(rules.draw(random), "123"),)
        while not rows[-1].wins:
            codes, guess = reference.fitting(rules, rows), rules.draw(random)
            rows = (*rows, row_for(dodge(rules, rows, guess), guess))
            turns = {reply: plain.turns(tuple(each)) for reply, each in split(codes, guess).items()}
            assert turns.get(rows[-1].reply, 0) == max(turns.values(), default=0)


@pytest.mark.parametrize(
    ("variant", "rules", "fewest"),
    [
        ("3", Rules(10, 3, False), 6),
        ("4", Rules(10, 4, False), 7),
        ("colours", Rules(6, 4, True), 5),
    ],
)
def test_no_reply_ever_changes_and_nobody_wins_sooner_than_it_says(variant, rules, fewest):
    table, random = Table(ADDRESS + variant), Random(1)
    while not table["result"]:
        before = table.rows()
        table.guess(random.choice(Position.of(rules, map(Row._make, before)).codes()))
        assert table.rows()[:-1] == before
    assert len(table.rows()) >= fewest
    assert f"The fewest guesses that can force a win: {fewest}." in table.text
    assert "Played" not in tiles(table.client.get("/stats/"))
    assert "allows no luck" in text_of(table.client.get("/history/"))


def test_it_plays_two_digits():
    table = Table("/practice/dodger/?variant=2").guess("01")
    assert table.rows() == [("01", 0, 0)]


def test_a_retry_a_refused_guess_and_a_stale_tab_change_nothing():
    table = Table(ADDRESS + "3").guess("012")
    stale = table.another_tab()
    rows = table.guess("345").rows()
    assert stale.guess("345").rows() == rows
    assert table.another_tab().send("guess", "678", turn=2)["refusal"] == "stale_page"
    assert table.guess("012")["refusal"] == "already_played"
    assert table.guess("001")["refusal"] == "repeated_symbol"
    assert table.reload().rows() == rows


@pytest.mark.parametrize("query", ["5", "4&strict=1"])
def test_other_rules_are_refused_with_a_sentence(client, query):
    assert "does not play these rules" in text_of(client.get(ADDRESS + query))

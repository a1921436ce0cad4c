"""One parser reads every page's address, and each page keeps its own defaults."""

import pytest
from django.http import QueryDict

from games.setups.address import setup_in
from solver.engine.rules import Row, Rules
from solver.links import position_url

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("query", "solver", "think", "game"),
    [
        ("symbols=10&length=4", Rules(10, 4, True), Rules(10, 4, False), Rules(10, 4, False)),
        ("symbols=8", Rules(8, 4, True), Rules(8, 4, False), Rules(8, 4, True)),
        ("length=05", Rules(6, 5, True), Rules(10, 5, False), Rules(10, 5, False)),
        ("variant=4of6&symbols=7", Rules(7, 4, True), Rules(7, 4, False), Rules(7, 4, False)),
        ("symbols=3", Rules(3, 4, True), 400, Rules(3, 4, True)),
        ("symbols=&length=3", 400, 400, Rules(10, 3, False)),
        ("repeats=01", 400, 400, Rules(10, 4, True)),
        ("symbols=+７", Rules(7, 4, True), Rules(7, 4, False), 404),
        ("symbols=11", 302, 400, 404),  # The solver has a page for other games.
        ("leading_zero=no", 400, 400, 404),
    ],
)
def test_an_address_means_what_it_did_when_released(client, query, solver, think, game):
    for path, expected in [("/solver/", solver), ("/solver/think/", think)]:
        page = client.get(f"{path}?{query}")
        is_read = page.status_code == 200
        assert (page.context["address"].rules if is_read else page.status_code) == expected
    status = client.get(f"/?{query}").status_code
    assert (setup_in(QueryDict(query)).rules if status == 200 else status) == game


def test_a_link_to_a_position_opens_it(client):
    rules, rows = Rules(10, 3, False, leading_zero=False), (Row("123", 1, 0), Row("456", 0, 2))
    address = client.get(position_url(rules, rows, "colours")).context["address"]
    assert (address.rules, address.rows, address.style) == (rules, rows, "colours")

"""What a class costs does not depend on how many other games the site has."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.accounts import download, sign_up
from tests.support.classroom import member_ids, next_round, pupil, set_with
from tests.support.pages import Table

pytestmark = pytest.mark.django_db(transaction=True)

# Reading all of a table, or the boards by an index that begins with their mode.
READS_OTHERS = re.compile(r"^SCAN (games_|challenges_|groups_|[TU]\d)|board_by_puzzle")


def hold_a_class():
    setter = set_with()
    ann, bob, _idle = (pupil(setter, name) for name in ("Ann", "Bob", "Idle"))
    result = f"{ann.guess('0719')['board-id']}/"
    bob.guess("0123").send("hint")
    members = member_ids(setter.reload())
    Table(setter.send("here").response["HX-Redirect"], setter.client).guess("0123")
    setter.reload().send("end_here").send("remove", member=members[-1])
    next_round(setter, "2468")
    bob.reload().guess("0123")
    for page in ("", "projector/", "results.csv", f"?members={members[0]}", result):
        assert setter.client.get(setter.url + page).status_code == 200
    for client in (setter.client, bob.client):
        client.get("/challenge/")
    sign_up(ann.client)
    download(ann.client)

    setter = set_with(code="", kind="random")
    Table(f"{setter.url}play/", setter.client).send("hint")
    setter.send("look")


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL keeps its own statistics.")
def test_sqlite_with_no_statistics_plans_no_query_over_other_peoples_games():
    with CaptureQueriesContext(connection) as captured:
        hold_a_class()
    queries = {query["sql"] for query in captured if re.search("challenges_|groups_", query["sql"])}
    with connection.cursor() as cursor:
        steps = [
            (step, query)
            for query in queries
            for *_ids, step in cursor.execute(f"EXPLAIN QUERY PLAN {query}").fetchall()
        ]
    assert any("challenges_attempt_round_id" in step for step, _query in steps)
    assert [(step, query) for step, query in steps if READS_OTHERS.search(step)] == []


def test_the_download_reads_all_rounds_at_once():
    def download_it():
        with CaptureQueriesContext(connection) as queries:
            text = setter.client.get(f"{setter.url}results.csv").text
        return len(queries), text.splitlines()[1:]

    ann = pupil(setter := set_with(), "Ann").guess("0719")
    for_one_round, _lines = download_it()
    next_round(setter, "2468")
    ann.reload().guess("0123", "2468")
    next_round(setter, "1357")
    lines = ['"Ann",1,1,"Solved",1,0', '"Ann",2,1,"Solved",2,0', '"Ann",3,"","Not begun",0,0']
    assert download_it() == (for_one_round, lines)

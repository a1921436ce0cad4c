import html
import re
import threading

import pytest

from solver.answers import answer, pool
from tests.support.pages import rows_in, text_of
from tests.support.reference import cases
from tests.support.solver import CLASSIC, ask, row

DIGITS = {"symbols": 10, "length": 4, "repeats": False}


@pytest.mark.parametrize("case", cases("repairs"))
def test_every_single_repair_is_listed(case):
    found = ask({name: case[name] for name in (*CLASSIC, "rows")}).json()
    assert (found["counts"], found["suggestion"]) == (case["counts"], None)
    assert sorted(found["repairs"], key=str) == sorted(case["repairs"], key=str)


def test_swapped_counts_come_first_then_off_by_one():
    rows = [row("1234", 1, 0), row("1111", 0, 0), row("2222", 0, 0), row("5634", 0, 1)]
    rows += [row("4444", 0, 0)]
    first, second, *_ = ask(CLASSIC | {"rows": rows}).json()["repairs"]
    assert (first["row"], first["bulls"], first["cows"]) == (4, 1, 0)
    given = rows[second["row"] - 1]
    assert abs(given["bulls"] - second["bulls"]) + abs(given["cows"] - second["cows"]) == 1


@pytest.mark.parametrize(
    ("rules", "text", "reading"),
    [
        (DIGITS, "0123 0 0\n4567 0 0", "repeats"),
        (CLASSIC, "1122 0 0\n3344 0 0\n5566 0 0", "one_more_symbol"),
        (DIGITS | {"leading_zero": False}, "0123 3 0\n4123 2 0", "leading_zero"),
        (DIGITS, "0123 4 0\n1230 4 0", "swapped"),
        (DIGITS, "0123 2 2\n4567 2 2", "total"),
    ],
)
def test_another_reading_is_named(rules, text, reading):
    assert reading in [found["reading"] for found in ask(rules | {"text": text}).json()["readings"]]


def test_an_impossible_reply_names_the_readings_that_would_fit(client):
    message = ask(CLASSIC | {"rows": [row("1234", 3, 4), row("1234", 2, 3)]}).json()["error"]
    assert "would fit" not in message["message"]
    page = client.get("/solver/?rows=1122.1.1&guess=1345&bulls=2&cows=3")
    assert "would fit if the second number is the total" in text_of(page)
    link = html.unescape(re.search(r'href="([^"]+)">Apply', page.content.decode())[1])
    assert rows_in(client.get(link).content.decode()) == [("1122", 1, 0), ("1345", 2, 1)]


def test_the_page_says_when_one_change_is_not_enough(client):
    page = client.get("/solver/?rows=1111.4.0_2222.4.0_3333.4.0")
    assert "No change to a single reply is enough" in text_of(page)


def test_rows_keep_their_numbers_when_one_is_set_aside(client):
    address = "/solver/?rows=x1111.4.0_1122.0.0_3345.1.1"
    assert "contradicts rows 2, 3" in text_of(client.get(f"{address}&code=1111"))
    assert "Yes: it fits" in text_of(client.get(f"{address}&code=cffd"))
    assert "Nothing fits after row 4" in text_of(client.get(f"{address}_2222.1.0"))


def test_the_house_rule_holds_for_codes_and_suggestions():
    found = ask(DIGITS | {"leading_zero": False}).json()
    assert (found["total"], found["codes"][0]) == (4536, "1023")
    assert not any(s["guess"][0] == "0" for s in [found["suggestion"], *found["alternatives"]])


def test_a_full_pool_answers_busy_but_not_for_small_or_recent_positions(monkeypatch, settings):
    settings.MAX_WAIT_SECONDS = 0.01
    small_pool, started, release = pool.Pool(1), threading.Event(), threading.Event()
    monkeypatch.setattr(answer, "shared_pool", lambda: small_pool)
    recent, new = (
        {"symbols": 8, "length": 5, "repeats": True, "text": f"11234 1 {n}"} for n in "12"
    )
    ask(recent)
    hog = threading.Thread(target=small_pool.run, args=[lambda: (started.set(), release.wait())])
    hog.start()
    started.wait()
    busy, *served = ask(new), ask(recent), ask(CLASSIC | {"text": "6655 1 1"})
    release.set()
    hog.join()
    assert (busy.status_code, busy["Retry-After"]) == (429, "2")
    assert [response.status_code for response in (*served, ask(new))] == [200] * 3

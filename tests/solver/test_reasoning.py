import io
import json
import os
import re
import subprocess
import sys
from itertools import product
from random import Random

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from django.utils import translation

from games.logic.riddle import read_clues
from solver.engine.deduction import Kind, Level, Mark, Step
from solver.engine.riddles import Riddle, make_riddles
from solver.engine.rules import BULLS_AND_COWS, CLASSIC, Row, Rules
from solver.reasoning import REASONS, Teller, clue_in_words
from tests.support.pages import text_of
from tests.support.server import ROOT
from tests.support.solver import ask

THREE = "/solver/?symbols=10&length=3&repeats=0"
LOCK = "682.1.0_614.0.1_206.0.2_738.0.0_780.0.1"
COMMAND = "make_riddles --symbols 10 --length 3 --no-repeats --level medium --count 6 --json"


def explanation(client, address):
    found = re.search(
        r'<details id="explain".*?</(?:step-through|details)>', client.get(address).text, re.S
    )
    return found and text_of(found[0])


def test_one_code_left_is_explained_step_by_step(client):
    told = explanation(client, f"{THREE}&rows={LOCK}")
    assert "Nothing in clue 4 is right. So 3, 7 and 8 are not in the code." in told


def test_clues_keep_their_numbers_when_a_row_is_set_aside(client):
    assert "Nothing in clue 5 is right." in explanation(client, f"{THREE}&rows=x123.3.0_{LOCK}")


def test_among_many_rows_those_that_say_nothing_new_are_left_out(client):
    told = explanation(client, f"{THREE}&rows={'682.1.0_' * 12}{LOCK}")
    assert "Nothing in clue 14 is in its place." in told


def test_several_codes_left_are_said_to_be_more_than_one_answer(client):
    told = explanation(client, f"{THREE}&rows=682.1.0_614.0.1")
    assert "more than one answer: 30 codes fit every clue" in told


def test_a_pasted_riddle_with_several_answers_says_so_at_once(client):
    page = client.post(THREE, {"text": "682 one is right and in its place"}).text
    assert "more than one answer" in page.split('id="report"')[1].split("</details>")[0]


def test_with_no_short_chain_it_says_so_and_shows_the_list_narrowing(client):
    rows = "4157.1.1_8632.0.2_4769.0.2_0735.0.1_6927.2.0"
    told = explanation(client, f"/solver/?symbols=10&length=4&repeats=0&rows={rows}")
    assert "No short chain of reasoning" in told
    assert "Every code 5,040" in told


@pytest.mark.parametrize("rows", ["", f"{LOCK}_042.3.0", "682.1.0_682.0.0"])
def test_nothing_is_explained_before_a_row_after_a_win_or_when_nothing_fits(client, rows):
    assert explanation(client, f"{THREE}&rows={rows}") is None


@pytest.mark.slow
@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_every_step_has_a_sentence_with_its_clues_in_it(language):
    assert set(REASONS) == set(Kind) - {Kind.SUPPOSE}
    for rules, level in product([BULLS_AND_COWS, CLASSIC], Level):
        for riddle in make_riddles(rules, level, 25, Random(1)):
            teller = Teller(riddle.rows, draw="<{}>".format, numbers=range(71, 90))
            for step in riddle.steps:
                with translation.override(language):
                    told = " ".join(teller.tell(step))
                assert {int(n) - 70 for n in re.findall(r"\d\d", told)} == set(step.clues)
                assert all(f"<{mark.symbol}>" in told for mark in step.marks)
                assert bool(re.search("[a-z]", told)) == (language in ("en", "es"))


@pytest.mark.parametrize(
    ("rules", "rows", "sentence"),
    [
        (CLASSIC, "3353.0.1_5324.1.2_5133.1.1_6636.1.0", "So there is no other 4."),
        (
            CLASSIC,
            "4645.0.2_5656.0.0_3536.1.0_2166.1.0",
            "can only be two 4s. So 4 is second and fourth, having no other place left.",
        ),
        (
            Rules(10, 3, repeats=False),
            "576.0.1_156.0.2_361.1.1_089.0.0_912.0.1",
            "clue 2 is clue 1 with 1 in place of 7. Clue 2 has two right, and clue 1 has one.",
        ),
    ],
)
def test_a_step_gives_the_fact_that_makes_it_true(rules, rows, sentence):
    riddle = Riddle.of(rules, read_clues(rows))
    assert any(sentence in " ".join(Teller(riddle.rows).tell(step)) for step in riddle.steps)


@pytest.mark.parametrize(
    ("language", "conclusion"),
    [
        ("en", "So 2 is not first or third. 5 is not second."),
        ("es", "Así que el 2 no va en primer ni tercer lugar. El 5 no va en segundo lugar."),
        ("ja", "よって、2は1番目・3番目ではありません。5は2番目ではありません。"),
        ("ko", "따라서 2의 위치는 첫째, 셋째 자리가 아니에요. 5의 위치는 둘째 자리가 아니에요."),
    ],
)
def test_each_thing_that_a_step_concludes_is_a_whole_sentence(language, conclusion):
    marks = (Mark("2", 1, False), Mark("2", 3, False), Mark("5", 2, False))
    with translation.override(language):
        (told,) = Teller([Row("252", 0, 1)]).tell(Step(Kind.NO_BULLS, (1,), marks))
    assert told.endswith(conclusion)


def test_the_solver_reads_each_clue_as_the_site_words_it():
    for bulls, cows in set(product(range(4), range(5))) - {(3, 1)}:
        row = Row("0123", bulls, cows)
        if bulls + cows <= 4:
            game = {"symbols": 10, "length": 4, "repeats": False}
            answer = ask(game | {"text": f"0123 {clue_in_words(row)}"}).json()
            assert answer.get("rows") == [row._asdict()], answer


def test_the_command_prints_riddles_whose_rows_the_api_takes():
    call_command(*COMMAND.split(), "--seed", "1", stdout=(out := io.StringIO()))
    riddles = json.loads(out.getvalue())
    assert [list(riddle) for riddle in riddles] == [["rows", "answer", "steps"]] * 6
    for riddle in riddles:
        answer = ask({"symbols": 10, "length": 3, "repeats": False, "rows": riddle["rows"]})
        assert answer.json()["codes"] == [riddle["answer"]]


def test_one_seed_gives_the_same_riddles_in_another_process():
    call_command(*COMMAND.split(), "--seed", "1", stdout=(out := io.StringIO()))
    command = [sys.executable, ROOT / "manage.py", *COMMAND.split(), "--seed", "1"]
    env = os.environ | {"PYTHONHASHSEED": "7"}
    assert subprocess.check_output(command, text=True, env=env) == out.getvalue()


@pytest.mark.parametrize("options", ["--count 0", "--length 9", "--symbols 3 --level hard"])
def test_the_command_refuses_with_status_2(options):
    with pytest.raises(CommandError) as refusal:
        call_command(*COMMAND.split(), *options.split())
    assert refusal.value.returncode == 2

import re

import pytest
from django.test import Client

from games.logic.riddle import read_clues
from games.models import Game
from games.setups.presets import PRESETS
from solver.engine.deduction import Level
from solver.engine.riddles import Riddle, levels_for
from solver.engine.rules import CLASSIC
from tests.support.accounts import sign_in, sign_up
from tests.support.pages import Table, cells, rows_in, text_of, tiles

pytestmark = pytest.mark.django_db

# Links like this one have been sent, and must always open the same riddle.
LOCK = "/riddles/682.1.0_614.0.1_206.0.2_738.0.0_780.0.1/?variant=3"


def hint_on(table):
    return text_of(re.search(r'id="hint".*?data-announce>(.*?)</div>', table.html, re.S)[1])


def test_a_link_holds_its_clues_and_looking_stores_nothing():
    table = Table(LOCK)
    assert table.rows("clues")[:2] == [("682", 1, 0), ("614", 0, 1)]
    assert "One is right, but in the wrong place" in table.text
    assert not Game.objects.exists()


def test_the_bare_address_leads_straight_to_an_easy_riddle(client):
    page = client.get("/riddles/", follow=True)
    assert len(rows_in(page.text, "clues")) >= 2
    assert re.findall(r'aria-current="true">(.*?)<', page.text) == ["Easy", "3 digits"]


def test_the_setup_and_the_level_are_chosen_in_the_address(client):
    link = client.get("/riddles/?variant=colours&level=hard&limit=2&strict=1").url
    clues, query = link.split("/")[2:]
    assert (Riddle.of(CLASSIC, read_clues(clues)).level, query) == ("hard", "?variant=colours")


def test_a_riddle_that_was_begun_is_resumed_and_a_finished_one_is_followed_by_another():
    table = Table(LOCK).send("mark", marks="7:out")
    assert table.client.get("/riddles/").url == LOCK
    table.reload().guess("042")
    assert table.client.get("/riddles/").url != LOCK
    assert table.reload()["result"] == "won"


def test_a_wrong_answer_names_a_clue_gets_no_reply_and_may_be_tried_again():
    table = Table(LOCK).guess("062")
    assert "It breaks clue 1, which would have said “One in place, and one in the" in table.text
    assert (table["result"], table.rows()) == (None, [])
    assert table.guess("042")["result"] == "won"


@pytest.mark.parametrize(
    ("marks", "hint"),
    [
        ("7:", "Nothing in clue 4 is right. So 3, 7 and 8 are not in the code."),
        ("7:out,3:out", "Nothing in clue 4 is right. So 8 is not in the code."),
        ("7:out,6:in", "You have marked that 6 is in the code. That mark is wrong."),
        ("4@2:out", "You have marked that 4 is not second. That mark is wrong."),
        ("0@1:in,4@2:in,2@3:in", "Your marks spell the code. Enter it."),
    ],
)
def test_a_hint_goes_on_from_the_players_marks(marks, hint):
    table = Table(LOCK).send("mark", marks=marks).reload().send("hint")
    assert hint_on(table) == hint == hint_on(table.reload())


def test_asking_twice_with_the_same_marks_is_one_hint():
    table = Table(LOCK).send("hint").send("hint").send("mark", marks="7:out").send("hint")
    assert "2 hints used" in table.guess("042").text


def test_following_the_hints_solves_a_hard_riddle(client):
    table = Table(client.get("/riddles/?variant=4&level=hard").url, client).send("hint")
    for _step in range(60):
        if table["makes"]:
            table.send("mark", marks=table["makes"]).send("hint")
    places = sorted(re.findall(r"(\d)@(\d):in", table["notes"]), key=lambda cell: cell[1])
    assert table.guess("".join(symbol for symbol, _place in places))["result"] == "won"


def test_the_reasoning_is_shown_at_the_end_and_not_before():
    table = Table(LOCK)
    assert "<step-through" not in table.html
    assert table.send("give_up").html.count("<li data-marks=") == 11


def test_riddles_have_statistics_of_their_own_and_stay_out_of_mean_guesses():
    client = Table(LOCK).guess("042").client
    Table(client.get("/riddles/?level=easy").url, client).send("give_up")
    page = client.get("/stats/")
    assert (cells(page, "Easy"), cells(page, "Medium")) == (["2", "1", "1"], ["0", "0", "0"])
    assert tiles(page) == {"Played": "2", "Won": "1", "Daily streak": "0", "Best streak": "0"}


def test_a_hint_or_a_second_try_is_solved_but_not_unaided():
    hinted = Table(LOCK).send("hint").guess("042").client
    retried = Table(LOCK).guess("062", "042").client
    assert [cells(c.get("/stats/"), "Easy") for c in (hinted, retried)] == [["1", "1", "0"]] * 2


def test_the_history_leads_back_to_the_riddle():
    table = Table(LOCK).guess("042")
    assert "Riddles · 3 digits · Easy" in text_of(table.client.get("/history/"))
    review = table.client.get(f"/review/{table['board-id']}/").text
    assert (review.count("<li data-marks="), f'href="{LOCK}"' in review) == (11, True)


def test_a_riddle_solved_on_two_devices_counts_once():
    account = Table(LOCK).guess("042").client
    sign_up(account)
    guest = Table(LOCK).guess("062", "042").client
    sign_in(guest)
    assert cells(guest.get("/stats/"), "Easy") == ["1", "1", "1"]


@pytest.mark.parametrize(
    ("address", "sentence"),
    [
        ("/riddles/682.1.0/", "do not leave exactly one code"),
        ("/riddles/682.1.0_682.0.0/", "do not leave exactly one code"),
        ("/riddles/682.1./", "cannot be read"),
        ("/riddles/6821.1.0/?variant=3", "cannot be read"),
        ("/riddles/042.3.0/", "is the answer itself"),
        (f"/riddles/{'_'.join(['682.1.0'] * 13)}/", "at most 12 clues"),
        ("/riddles/?level=tricky", "must be easy, medium or hard"),
        ("/riddles/?symbols=3&length=3&repeats=0&level=hard", "no riddle of that level"),
        ("/riddles/sheet/?count=13", "from 1 to 12"),
    ],
)
def test_an_address_that_is_no_riddle_says_why(address, sentence):
    page = Client().get(address)
    assert page.status_code == 404
    assert sentence in text_of(page)


def test_a_sheet_is_the_same_when_reloaded_and_has_an_answer_for_each_riddle(client):
    address = client.get("/riddles/sheet/?variant=4&level=medium&count=3").url
    first, second = (client.get(address).text.split('<section class="paper') for _ in "12")
    assert text_of(first[1] + first[2]) == text_of(second[1] + second[2])
    assert (first[1].count("<article"), first[2].count('<ol class="steps">')) == (3, 3)
    assert "steps" not in first[1]


def test_a_new_sheet_keeps_rules_that_are_no_preset(client):
    page = client.get("/riddles/sheet/?symbols=8&length=4&repeats=1&count=1&seed=1").text
    assert '<input type="hidden" name="symbols" value="8">' in page


TWO_IN_SIX = "symbols=2&length=6&repeats=1"


@pytest.mark.parametrize("page", ["/riddles/", "/riddles/sheet/", "/challenge/"])
def test_a_level_that_comes_only_by_luck_is_not_offered(client, page):
    text = text_of(client.get(f"{page}?{TWO_IN_SIX}", follow=True))
    assert ("Easy" in text, "Medium" in text, "Hard" in text) == (True, False, True)


def test_a_level_that_comes_only_by_luck_is_refused_every_time(client):
    for seed in range(1, 9):
        page = client.get(f"/riddles/sheet/?{TWO_IN_SIX}&level=medium&count=1&seed={seed}")
        assert "no riddle of that level" in text_of(page)
    refused = Table(f"/challenge/?{TWO_IN_SIX}").send("secret", kind="medium")
    assert refused["refusal"] == "no_such_riddle"


def test_the_last_level_played_gives_way_where_it_cannot_be_made(client):
    Table(client.get("/riddles/?level=medium").url, client).send("give_up")
    assert 'aria-current="true">Easy' in client.get(f"/riddles/?{TWO_IN_SIX}", follow=True).text


def test_every_preset_has_every_level_since_the_sheets_form_offers_any_pair():
    assert {tuple(levels_for(preset.setup.rules)) for preset in PRESETS} == {tuple(Level)}

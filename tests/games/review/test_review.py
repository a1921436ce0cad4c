import re
from collections import Counter
from importlib import import_module

import pytest
from django.apps import apps

from games.days import today
from games.logic.review import Lesson, review
from games.models import Board
from games.review.skill import NO_SKILL
from solver.engine.rules import BULLS_AND_COWS, Rules, row_for
from tests.support import reference
from tests.support.match import begun_pair, turn
from tests.support.pages import Table, cells, rows_in, text_of, tiles

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("known_secrets")]


def reviewed(*guesses, rules=BULLS_AND_COWS, secret="0719"):
    return review(rules, [row_for(secret, guess) for guess in guesses])


def test_the_figures_are_those_of_a_plain_count():
    rules = Rules(10, 3, False)
    first, second = reviewed("012", "345", rules=rules, secret="071").turns
    codes = reference.fitting(rules, [first.row])

    def left_by(guess):
        sizes = Counter(reference.score(code, guess) for code in codes)
        return [0 if code == guess else sizes[reference.score(code, guess)] for code in codes]

    assert (first.before, first.after, first.skill) == (720, len(codes), 100)
    assert second.expected == pytest.approx(sum(left_by("345")) / len(codes))
    best = min(sum(left_by(guess)) for guess in reference.all_codes(rules))
    assert second.best_expected == pytest.approx(best / len(codes))
    worse = sum((n > second.after) + (n == second.after) / 2 for n in left_by("345"))
    assert second.luck == round(100 * worse / len(codes))
    assert (second.clash.turn, second.clash.would_be) == (1, (0, 0))


@pytest.mark.parametrize(
    ("guesses", "lesson"),
    [
        (["0719"], Lesson.WELL_PLAYED),
        ([], Lesson.NO_GUESSES),
        (["0123"], Lesson.KEEP_GOING),
        (["2345", "2346"], Lesson.FIT_THE_CLUES),
        (["0718", "0716", "0715", "0714", "0713", "0712", "1234"], Lesson.ALREADY_CERTAIN),
        (["0718", "0716"], Lesson.TRY_A_PROBE),
    ],
)
def test_the_lesson(guesses, lesson):
    assert reviewed(*guesses).lesson is lesson


def test_a_board_is_reviewed_once_it_is_over_and_by_its_owner_alone(client):
    table = Table("/").guess("2345", "2346")
    address = f"/review/{table['board-id']}/"
    assert table.client.get(address).status_code == 404
    assert address in table.guess("0719").html
    page = table.client.get(address)
    assert "Guess 1 had ruled it out" in text_of(page)
    assert rows_in(page.content.decode(), "solver")[-1] == ("0719", 4, 0)
    assert "rows=2345.0.0_2346.0.0" in page.content.decode()
    assert client.get(address).status_code == 404


def test_a_duel_is_not_reviewed_during_its_last_chance():
    pair = Table("/two-players/").send("secret", "2468").send("secret", "0719").guess("0719")
    address = f"/review/{pair['board-id']}/"
    assert pair.client.get(address).status_code == 404
    pair.send("pass").guess("1357")
    page = pair.client.get(address)
    assert cells(page, "Guesses") == ["Player 1", "Player 2"]
    assert (cells(page, "0"), cells(page, "1")) == (["5,040", "5,040"], ["1", "360"])


def test_an_online_round_is_reviewed_by_its_seats_even_after_a_lie(client):
    first, second = begun_pair()
    address = f"{first.path}review/1/"
    assert first.client.get(address).status_code == 404
    turn(first, second, "0123", lie=(3, 1))
    assert [c.get(address).status_code for c in (first.client, second.client, client)] == [
        200,
        200,
        404,
    ]


@pytest.mark.parametrize("address", ["/?variant=3", "/daily/{}/3/"], ids=["solo", "daily"])
def test_a_review_leads_back_to_its_own_game(address):
    address = address.format(today())
    table = Table(address).guess("071")
    page = table.client.get(f"/review/{table['board-id']}/").content.decode()
    assert f'href="{address}">Back to play' in page


def test_the_solver_opens_with_the_games_own_rules_and_style(monkeypatch):
    monkeypatch.setattr(Rules, "draw", lambda *_: "455")
    table = Table("/?symbols=10&length=3&repeats=1&leading_zero=0&style=digits")
    table.guess("123").send("give_up")
    page = table.client.get(f"/review/{table['board-id']}/").text
    assert re.search(r"/solver/\?[^\"]*leading_zero=0[^\"]*style=digits", page)


def review_of(table, query=""):
    return table.client.get(f"/review/{table['board-id']}/{query}")


def two_players(*guesses):
    """Player 1 is after 0719, and Player 2 after 2468."""
    pair = Table("/two-players/").send("secret", "2468").send("secret", "0719")
    for guess in guesses:
        pair.guess(guess).send("pass")
    return pair


def test_a_lost_duel_says_who_found_whose_secret_and_labels_both(monkeypatch):
    monkeypatch.setattr("games.logic.cpu.next_guess", lambda *_, **__: "2468")
    duel = Table("/cpu/?variant=4").send("secret", "2468", level="easy").guess("0123")
    page = text_of(review_of(duel))
    assert "CPU found your secret on turn 1. CPU’s secret 0719 Your secret 2468" in page
    assert "The game ended before you found the secret" in page


def test_on_one_device_both_reviews_name_the_finder_and_the_turn():
    pair = two_players("0123", "1357").guess("0719").send("give_up")
    for board in Board.objects.all():
        page = text_of(pair.client.get(f"/review/{board.id}/"))
        assert "Player 1 found Player 2’s secret on turn 2." in page
        assert "Player 1’s secret 2468" in page


def test_the_card_of_two_players_gives_each_their_skill():
    pair = two_players("0123", "1357", "0124", "2468")
    first, second = (board.skill for board in Board.objects.order_by("side"))
    assert (first, second) == (None, None)
    card = text_of(review_of(pair, "?brief"))
    first, second = (board.skill for board in Board.objects.order_by("side"))
    assert re.fullmatch(f"Player 1: Skill {first} · .* Player 2: Skill {second} · .*", card)
    assert first < second == 100


@pytest.mark.parametrize(("code", "start"), [("es", "Jugando"), ("xx", "Perfect"), ("", "Perfect")])
def test_the_card_is_in_the_language_that_it_names(code, start):
    table = Table("/").guess("0123").send("give_up")
    assert text_of(review_of(table, f"?brief={code}")).startswith(start)


@pytest.mark.parametrize("address", ["/", "/daily/"])
def test_a_game_that_was_given_up_has_no_skill(address):
    table = Table(address).guess("0123").send("give_up")
    assert text_of(review_of(table, "?brief")).startswith("Perfect play needs 5.2")
    page = review_of(table)
    assert "Skill" not in tiles(page)
    assert "The secret was 0719" in text_of(page)
    assert "Skill" not in text_of(table.client.get("/history/"))


def test_skills_that_were_kept_for_games_cut_short_are_dropped():
    Table("/").guess("0123").send("give_up")
    Table("/daily/").guess("0123", "0719")
    two_players("0123", "2468")
    Board.objects.update(skill=100)
    import_module("games.migrations.0011_no_skill_when_cut_short").drop_skills(apps, None)
    assert sorted(Board.objects.values_list("mode", "skill")) == [
        ("daily", 100),
        ("solo", NO_SKILL),
        *[("two-players", 100)] * 2,
    ]


def test_skills_of_the_old_measure_are_worked_out_again():
    table = Table("/").guess("2345", "2346", "0719")
    Board.objects.update(skill=3)
    import_module("games.migrations.0012_skill_by_price").forget_skills(apps, None)
    assert "Skill" not in text_of(table.client.get("/history/"))
    table.client.post("/stats/skill/")
    assert Board.objects.get().skill == reviewed("2345", "2346", "0719").skill > 3


def test_the_page_leads_with_the_sum_and_gives_each_row_its_word():
    page = review_of(Table("/").guess("2345", "2346", "0719"))
    words = text_of(page)
    assert re.findall(r'data-grade="(\w+)"', page.text) == ["best", "wasted", "good"]
    assert words.index("Perfect play needs 5.2 on average") < words.index("Look again at guess 2")
    assert 'rows=2345.0.0&amp;strategy=fewest">Open in solver' in page.text


def test_a_review_words_its_list_and_an_unnamed_friend_to_suit_the_language():
    first, second = begun_pair()
    turn(first, second, "0123")
    first.quit()
    second.reveal()
    spanish, japanese = (
        first.client.get(f"{first.path}review/1/", headers={"Accept-Language": code}, follow=True)
        for code in ("es", "ja")
    )
    assert "Secreto de tu rival" in text_of(spanish)
    assert 'aria-label="予想"' in japanese.text

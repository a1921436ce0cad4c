"""What becomes of a round when its link ends."""

import io
import re

import pytest
from django.core.management import call_command

from games.models import Game
from games.players.models import Player
from matches.models import Match
from tests.support.accounts import delete_account, sign_in, sign_up
from tests.support.match import LocalSeat, begun_pair, joined_pair, turn
from tests.support.pages import open_games, text_of
from tests.support.records import results

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (lambda first, second: None, ["abandoned", "void"]),
        (lambda first, second: first.sync().guess("0719"), ["void", "abandoned"]),
    ],
    ids=["a guess", "a reply"],
)
def test_expiry_is_abandonment_by_whoever_owes(pair, later, script, expected):
    script(*pair)
    later(12.01)
    assert pair[0].guess("1234") == "match_ended"
    assert results() == expected
    for seat, outcome in zip(pair, expected, strict=True):
        assert f"waiting for {'you' if outcome == 'abandoned' else 'them'}." in seat.text


def test_actions_restart_the_clock_but_visits_and_retries_do_not(pair, later):
    first, second = pair
    later(11)
    first.guess("0123")
    later(11)
    first.client.get(first.path)
    assert (first.guess("0123"), first.view["ended"]) == ("ok", False)
    later(2)
    assert second.sync().view["ended"]


def test_a_friend_who_joins_late_restarts_the_clock(later):
    first = LocalSeat()
    later(11)
    LocalSeat(first.path).join()
    later(11)
    assert not first.sync().view["ended"]
    later(2)
    assert first.sync().view["ended"]


def purge():
    call_command("purge_expired", stdout=io.StringIO())


def test_purging_frees_the_link_and_keeps_the_game(pair, later, client):
    first, second = pair
    turn(first, second, "0123")
    later(13)
    assert client.get(first.path).status_code == 410
    begun_pair()
    purge()
    assert (Match.objects.count(), results()) == (1, ["void", "abandoned"])
    assert "Start a new match" in text_of(client.get(first.path))
    assert "Round 1" not in text_of(client.get(first.path))
    assert "waiting for them." in text_of(first.client.get(first.path))
    assert "waiting for you." in text_of(second.client.get(first.path))
    review = f"{first.path}review/1/"
    assert [c.get(review).status_code for c in (first.client, second.client, client)] == [
        200,
        200,
        404,
    ]


def test_a_round_that_never_began_is_explained_for_a_while_and_then_leaves_nothing(later):
    first, second = joined_pair()
    first.choose("2468")
    later(13)
    purge()
    assert ("waiting for them." in first.text, "waiting for you." in second.text) == (True, True)
    later(30 * 24)
    purge()
    assert (Game.objects.count(), Player.objects.count()) == (0, 0)


def test_a_winner_who_was_away_is_told_of_the_quit_and_has_the_win(pair, later):
    first, second = pair
    second.do("quit")
    later(29 * 24)
    purge()
    assert results() == ["lost"]
    assert open_games(first.client)[0][1] == "Your device has a result to confirm"
    assert "Your friend gave up." in first.text
    assert (first.view["ended"], first.view["owes"], first.reveal()) == (True, "reveal", "ok")
    assert (first.standing, results()) == (("won", True), ["won", "lost"])
    assert first.do("rematch") == "match_ended"


@pytest.mark.parametrize("replies_first", [True, False])
def test_whoever_found_the_secret_and_left_can_still_score_the_last_chance(
    pair, later, replies_first
):
    first, second = pair
    turn(first, second, "0719")
    second.guess("1357")
    later(13)
    purge()
    assert "can still be confirmed until" in second.text
    assert first.sync().view["owes"] == "reply"
    assert first.do("reveal", secret="2469", salt=first.salt) == "wrong_reveal"
    if replies_first:
        first.reply()
    assert (first.reveal(), results()) == ("ok", ["won", "lost"])


def test_a_late_reveal_is_checked_like_any_other(pair, later):
    first, second = pair
    first.sync().guess("0123")
    second.sync().reply(lie=(0, 0))
    first.do("quit")
    first.reveal()
    later(13)
    second.sync().reveal()
    assert results() == ["won", "lost"]


def test_a_win_that_is_never_confirmed_is_abandoned_after_thirty_days(won, later):
    first, second = won
    later(12 + 30 * 24 - 1)
    assert (first.standing, results()) == (("won", False), [])
    later(2)
    assert (first.reveal(), results()) == ("match_ended", ["abandoned", "void"])
    assert "waiting for them." in second.text


def test_the_page_shows_the_stored_ending_whatever_is_revealed_later(pair):
    first, second = pair
    turn(first, second, "0719", lie=(0, 0))
    for step in (first.quit, second.quit, first.reveal, second.reveal):
        assert step() == "ok"
    assert results() == ["lost", "lost"]
    assert (first.standing, second.standing) == (("lost", True), ("lost", True))
    assert "You both gave up." in first.text


def test_an_invitation_that_nobody_took_blames_nobody(later):
    first = LocalSeat()
    later(13)
    assert "Nobody joined in time." in first.text


def test_a_last_chance_can_be_confirmed_before_its_late_reply(pair, later):
    first, second = pair
    turn(first, second, "0719")
    second.guess("2468")
    later(13)
    assert (second.sync().view["owes"], second.reveal()) == ("reveal", "ok")
    later(29 * 24)
    assert (first.reveal(), results()) == ("ok", ["draw", "draw"])


def test_a_rematch_that_never_began_hides_no_round_name_or_score(pair, later):
    first, second = pair
    second.client.post(second.path, {"name": "<Ann>"})
    for is_last in (False, True):
        second.sync().quit(), first.sync().reveal()
        first.rematch(), second.rematch()
        if not is_last:
            first.sync().choose("2468"), second.sync().choose("0719")
    later(13)
    assert "Round 2 You win! <Ann> gave up. Review Round 3 never began." in first.text
    for days, status in [(0, 200), (31, 404)]:
        later(days * 24)
        purge()
        page = first.client.get(first.path)
        assert (page.status_code, "You 2–0 <Ann>" in text_of(page)) == (status, True)
        assert text_of(page).count("You win! <Ann> gave up.") == 2
        reviews = re.findall(r'href="(/m/\w+/review/\d/)"', page.text)
        assert reviews == [f"{first.path}review/{number}/" for number in (2, 1)]
    assert "You 0–2 Your friend" in text_of(second.client.get(first.path))


def test_an_ended_link_shows_no_round_of_a_deleted_account(pair, later, client):
    first, second = pair
    sign_up(first.client)
    second.quit(), first.sync().reveal()
    first.rematch(), second.rematch()
    first.client.post("/account/sign-out/")
    sign_in(client), delete_account(client)
    later(13)
    assert "You win!" not in text_of(first.client.get(first.path))
    assert "You lose this one" in second.text

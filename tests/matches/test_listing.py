"""What the home page and the dashboard say of a match."""

import pytest

from tests.support.pages import open_games, tiles

pytestmark = pytest.mark.django_db


def home(seat):
    """The status of each open game, and whether the page has its badge."""
    statuses = [status for _, status, _ in open_games(seat.client)]
    return statuses, 'class="due"' in seat.client.get("/").text


def test_whoever_quit_is_not_waited_for_though_they_never_reveal(pair):
    first, second = pair
    first.quit()
    assert home(first) == (["Waiting for their device to confirm the result"], False)
    assert home(second) == (["Your device has a result to confirm"], True)
    second.sync().reveal()
    assert home(first) == home(second) == ([], False)


def test_a_finished_match_is_listed_only_while_a_rematch_is_asked_for(won, later):
    first, second = won
    first.sync().reveal(), second.sync().reveal()
    assert home(first) == home(second) == ([], False)
    first.rematch()
    assert home(first) == (["Waiting for them to accept the rematch"], False)
    assert home(second) == (["Your friend wants a rematch"], True)
    later(13)
    assert home(first) == home(second) == ([], False)


def test_a_match_is_in_progress_only_while_a_round_is(pair, admin_client):
    def in_progress():
        return tiles(admin_client.get("/admin/"))["Matches in progress"]

    first, second = pair
    assert in_progress() == "1"
    first.quit(), second.sync().reveal()
    assert in_progress() == "0"
    first.rematch(), second.rematch()
    assert in_progress() == "1"

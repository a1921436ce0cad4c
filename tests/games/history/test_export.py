import pytest

from tests.support.accounts import download, sign_up
from tests.support.match import begun_pair, turn
from tests.support.pages import Table, set_challenge, shows

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("known_secrets")]


def test_the_download_has_everything_but_the_secrets_of_open_games():
    first, _ = begun_pair()
    sign_up(first.client)
    Table("/?variant=3", first.client).guess("071")
    Table("/daily/", first.client).guess("0123")
    data = download(first.client)
    assert [board["secret"] for board in data["boards"]] == ["071", None]
    assert len(data["matches"]) == 1
    assert not shows(str(data), "0719")


def test_the_download_hides_a_secret_that_a_friend_is_guessing_here(client):
    sign_up(client)
    setter = set_challenge(client)
    friend = Table(setter.send("here").response["HX-Redirect"], client).guess("0719")
    setter.reload().send("here")
    assert not shows(str(download(client)), "0719")
    friend.reload().send("give_up")
    assert download(client)["challenges"][0]["secret"] == "0719"


def test_a_finished_online_round_is_in_the_download_with_its_ending():
    first, second = begun_pair()
    sign_up(first.client)
    turn(first, second, "0123")
    for step in (second.quit, second.reveal, first.reveal):
        step()
    (board,) = download(first.client)["boards"]
    assert (board["ending"], board["outcome"], board["secret"]) == ("gave_up", "won", "0719")
    assert board["rows"] == [{"guess": "0123", "bulls": 1, "cows": 1}]

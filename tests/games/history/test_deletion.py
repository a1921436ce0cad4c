from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client
from django.utils import timezone

from games.history import deletion
from games.history.purging import purge_players
from games.models import Board, Game, StoredMove
from games.modes.challenges.models import Challenge
from games.players.models import Player, User
from matches.refusals import NoSeat
from tests.support.accounts import PASSWORD, delete_account, download, sign_in, sign_up
from tests.support.match import begun_pair, turn
from tests.support.pages import Table, open_games, rows_in, set_challenge, text_of
from tests.support.records import results
from tests.support.seat import seated_pair

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("known_secrets")]


def test_deleting_needs_the_password_and_leaves_nothing(client):
    sign_up(client)
    Table("/", client).guess("0719")
    assert "not your password" in text_of(client.post("/account/delete/", {"password": "x"}))
    client.post("/account/delete/", {"password": PASSWORD})
    assert [model.objects.count() for model in (User, Player, Board, Game, StoredMove)] == [0] * 5


def test_a_match_goes_with_the_account_and_the_opponent_keeps_the_round():
    first, second = begun_pair()
    sign_up(first.client)
    turn(first, second, "0123")
    first.do("mark", marks="5:out")
    delete_account(first.client)
    review = f"{first.path}review/1/"
    assert "They deleted their account" in second.text
    assert (second.client.get(review).status_code, results(player__isnull=False)) == (200, ["void"])
    assert (first.client.get(review).status_code, open_games(first.client)) == (404, [])
    assert list(Board.objects.filter(side=0).values_list("player", "notes")) == [(None, {})]
    with pytest.raises(NoSeat):
        first.sync()


def round_of_an_account_that_signed_out():
    first, second = begun_pair()
    sign_up(first.client)
    turn(first, second, "0123")
    for step in (second.quit, second.reveal, first.reveal):
        step()
    first.client.post("/account/sign-out/")
    return first, second


def test_a_browser_that_had_signed_out_keeps_nothing_of_the_accounts_round(client):
    first, second = round_of_an_account_that_signed_out()
    review = f"{first.path}review/1/"
    assert rows_in(first.client.get(first.path).text) == [("0123", 1, 1)]
    sign_in(client)
    delete_account(client)
    assert (rows_in(first.client.get(first.path).text), open_games(first.client)) == ([], [])
    assert [seat.client.get(review).status_code for seat in (first, second)] == [404, 200]
    with pytest.raises(NoSeat):
        first.sync()


def test_a_guests_rematch_at_that_browser_goes_on_without_the_accounts_round(client):
    first, second = round_of_an_account_that_signed_out()
    assert [seat.sync().rematch() for seat in (first, second)] == ["ok"] * 2
    sign_in(client)
    delete_account(client)
    assert first.client.get(f"{first.path}review/1/").status_code == 404
    assert first.sync().choose("1234") == "ok"


def test_the_next_account_in_that_browser_inherits_nothing(time_machine):
    first, _ = begun_pair()
    sign_up(first.client)
    delete_account(first.client)
    time_machine.move_to(timezone.now() + timedelta(hours=13))
    sign_up(first.client, "Buttercup")
    data = download(first.client)
    assert [data[part] for part in ("results", "boards", "matches")] == [[], [], []]


def test_the_opponent_can_still_confirm_a_win():
    first, second = begun_pair()
    sign_up(first.client)
    first.quit()
    delete_account(first.client)
    assert (second.sync().reveal(), results(player__isnull=False)) == ("ok", ["won"])


def test_the_opponent_is_told_at_once(server):
    first, second = seated_pair(server.url)
    first.post("/account/sign-up/", username="Leaving", password1=PASSWORD, password2=PASSWORD)
    first.post("/account/delete/", password=PASSWORD)
    while not second.view["ended"]:
        second.receive()
    assert "Your friend has left this match." in second.view["html"]


def test_the_name_leaves_the_admins_log(client, admin_client):
    sign_up(client)
    form = {"username": "Daisy", "is_active": "on", "date_joined_0": "2027-01-01"}
    page = f"/admin/players/user/{User.objects.get(username='Daisy').pk}/change/"
    admin_client.post(page, form | {"date_joined_1": "00:00"})
    assert LogEntry.objects.get().object_repr == "Daisy"
    delete_account(client)
    assert not LogEntry.objects.exists()


def test_others_keep_their_games_at_a_deleted_players_challenge(client):
    sign_up(client)
    link = set_challenge(client).url
    untried = Table(set_challenge(client, "2468").url)
    done, playing = Table(link).guess("0719"), Table(link).guess("0123")
    delete_account(client)
    assert (done.reload()["result"], playing.guess("0719")["result"]) == ("won", "won")
    assert done.client.get(f"{link}{done['board-id']}/").status_code == 200
    assert "Daisy" not in done.html
    assert "has been closed" in Table(link).text
    assert untried.guess("2468")["refusal"] == "challenge_closed"
    assert list(Challenge.objects.values_list("setter", "rounds__secret")) == [(None, "")] * 2


def test_the_purge_finishes_a_deletion_that_was_cut_short(client, monkeypatch):
    sign_up(client)
    Table("/", client).guess("0719")
    with monkeypatch.context() as patch:
        patch.setattr(deletion, "erase", lambda player: None)
        delete_account(client)
    purge_players()
    assert (Player.objects.count(), Game.objects.count()) == (0, 0)


def test_a_draw_does_not_wait_for_an_account_that_is_gone():
    first, second = begun_pair()
    sign_up(second.client)
    turn(first, second, "0719")
    second.guess("2468")
    delete_account(second.client)
    first.sync().reply()
    assert first.standing == ("void", True)


@pytest.mark.parametrize(
    "end", [delete_account, lambda _: User.objects.update(is_active=False)], ids=["gone", "off"]
)
def test_the_accounts_other_devices_play_on_as_guests(client, end):
    phone = Client()
    sign_up(client)
    sign_in(phone)
    assert phone.cookies["account"].value
    end(client)
    daily = Table("/daily/", phone)
    daily.send("guess", "0123", account=phone.cookies["account"].value)
    assert (daily["refusal"], len(daily.rows())) == (None, 1)

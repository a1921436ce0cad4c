import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.history.statistics import Streaks, streaks_of
from games.models import Board, Result
from games.players.models import Player, User
from tests.support.match import begun_pair, turn
from tests.support.pages import Table, shows, text_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("known_secrets")]
PASSWORD = "grass and clover"


def sign_up(client, name="Daisy", **more):
    client.get("/")
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return client.post("/account/sign-up/", form | more)


def sign_in(client, password=PASSWORD, page="/account/", **meta):
    client.get("/")
    return client.post(page, {"username": "daisy", "password": password}, **meta)


def test_signing_up_keeps_the_history_and_signing_out_leaves_none(client):
    Table("/", client).guess("0123", "0719")
    sign_up(client)
    assert "Played1 Won1 Mean guesses2.0" in text_of(client.get("/stats/"))
    client.post("/account/sign-out/")
    assert "Finish a game" in text_of(client.get("/stats/"))
    assert Table("/", client).rows() == []


def test_a_name_is_taken_whatever_its_case(client):
    sign_up(Client())
    sign_up(client, "DAISY")
    assert User.objects.count() == 1


@pytest.mark.parametrize("account_first", [True, False])
def test_a_merge_keeps_the_earlier_daily_and_joins_the_streaks(time_machine, account_first):
    laptop, phone = Client(), Client()
    sign_up(laptop)
    for browsers in ([laptop], [laptop, phone] if account_first else [phone, laptop], [phone]):
        time_machine.move_to(timezone.now() + timedelta(days=1))
        for guesses, browser in zip([["0123", "0719"], ["0719"]], browsers, strict=False):
            Table("/daily/", browser).guess(*guesses)
    sign_in(phone)
    assert list(Result.objects.values_list("guesses", flat=True)) == [2, 2, 2]
    assert streaks_of(Player.objects.get()) == Streaks(3, 3)


def test_a_match_goes_on_through_signing_in_and_out():
    first, second = begun_pair()
    sign_up(first.client)
    User.objects.update(username="<i>Daisy")
    turn(first, second, "0123")
    assert "&lt;i&gt;Daisy" in second.view["html"]
    assert "<i>" not in second.view["html"]
    first.client.post("/account/sign-out/")
    turn(second, first, "0123")
    assert "Daisy" not in first.view["html"]


def test_statistics_count_duels_and_a_match_that_expired_unseen(time_machine):
    first, _ = begun_pair()
    Table("/cpu/", first.client).send("secret", "1234", level="easy").send("give_up")
    time_machine.move_to(timezone.now() + timedelta(hours=13))
    text = text_of(first.client.get("/stats/"))
    assert "Easy001Normal000" in text
    assert "abandoned: 1" in text


def test_the_download_has_everything_but_the_secrets_of_open_games():
    first, _ = begun_pair()
    sign_up(first.client)
    Table("/?variant=3", first.client).guess("071")
    Table("/daily/", first.client).guess("0123")
    response = first.client.get("/account/download/")
    assert [board["secret"] for board in response.json()["boards"]] == ["071", None]
    assert len(response.json()["matches"]) == 1
    assert not shows(response.content.decode(), "0719")


def test_deleting_needs_the_password_and_leaves_nothing(client):
    sign_up(client)
    Table("/", client).guess("0719")
    assert "not your password" in text_of(client.post("/account/delete/", {"password": "x"}))
    client.post("/account/delete/", {"password": PASSWORD})
    assert [model.objects.count() for model in (User, Player, Board, Result)] == [0] * 4


def test_the_password_is_changed(client):
    sign_up(client)
    new = {"old_password": PASSWORD, "new_password1": "hay bales", "new_password2": "hay bales"}
    client.post("/account/password/", new)
    assert sign_in(Client(), "hay bales").status_code == 302


def test_a_reset_is_offered_only_where_mail_is_set_up(client, settings, mailoutbox):
    assert client.get("/account/reset/").status_code == 404
    settings.SENDS_EMAIL = True
    sign_up(Client(), email="daisy@example.com")
    client.post("/account/reset/", {"email": "daisy@example.com"})
    form_url = client.get(re.search(r"/account/reset/\S+", mailoutbox[0].body)[0]).url
    client.post(form_url, {"new_password1": "hay bales", "new_password2": "hay bales"})
    assert sign_in(client, "hay bales").status_code == 302
    assert "has been used" in text_of(Client().get(form_url))


@pytest.mark.parametrize("page", ["/account/", "/admin/login/"])
def test_failed_sign_ins_are_slowed_without_locking_the_owner_out(page, time_machine):
    owner, stranger = Client(), Client()
    User.objects.create_superuser("Daisy", password=PASSWORD)
    sign_in(owner, page=page)
    owner.post("/account/sign-out/")
    for _ in range(5):
        sign_in(stranger, "wrong", page)
    assert "Too many failed tries" in text_of(sign_in(stranger, page=page))
    assert sign_in(owner, page=page).status_code == 302
    assert sign_in(Client(), page=page, REMOTE_ADDR="192.0.2.1").status_code == 302
    time_machine.move_to(timezone.now() + timedelta(seconds=6))
    assert sign_in(stranger, page=page).status_code == 302

import re
from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.test import Client
from django.utils import timezone

from games.players.models import User
from games.players.sign_in_delay import Attempts
from tests.support.accounts import PASSWORD, sign_in, sign_up
from tests.support.match import begun_pair, turn
from tests.support.pages import Table, text_of, tiles

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("known_secrets")]


def test_signing_up_keeps_the_history_and_signing_out_leaves_none(client):
    Table("/", client).guess("0123", "0719")
    sign_up(client)
    figures = tiles(client.get("/stats/"))
    assert (figures["Played"], figures["Won"], figures["Mean guesses"]) == ("1", "1", "2.0")
    client.post("/account/sign-out/")
    assert "Finish a game" in text_of(client.get("/stats/"))
    assert Table("/", client).rows() == []


@pytest.mark.parametrize(
    ("name", "other"),
    [("Daisy", "DAISY"), ("émile", "Émile"), ("Straße", "STRASSE"), ("ΟΔΟΣ", "οδος")],
)
def test_a_name_is_the_same_name_whatever_its_case(client, name, other):
    sign_up(Client(), name)
    assert text_of(sign_up(client, other)).count("That name is taken.") == 1
    with pytest.raises(IntegrityError), transaction.atomic():
        User.objects.create_user(other)
    sign_in(client, name=other)
    assert f"<h1>{name}</h1>" in client.get("/account/").text


def test_a_pair_from_an_earlier_release_keeps_signing_in(client):
    names = ["Straße", "Strasse"]
    User.objects.bulk_create(User(username=n, password=make_password(PASSWORD)) for n in names)
    import_module("games.players.migrations.0007_fold_names").fold_names(apps, None)
    for name in names:
        browser = Client()
        sign_in(browser, name=name.lower())
        assert f"<h1>{name}</h1>" in browser.get("/account/").text
        User.objects.get(username=name).full_clean()
    User.objects.get(username="Strasse").save()
    User.objects.get(username="Straße").delete()
    assert "That name is taken." in text_of(sign_up(client, "STRAẞE"))


def test_another_spelling_of_a_name_gets_no_more_tries(client):
    for _ in range(5):
        sign_in(client, "wrong", name="Straße")
    assert "Too many failed tries" in text_of(sign_in(client, name="STRASSE"))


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


def test_tries_that_come_together_are_slowed_too(rf):
    request = rf.post("/account/")
    assert [bool(Attempts(request, "Daisy").begin()) for _ in range(8)] == [False] * 5 + [True] * 3


def test_tries_are_counted_for_a_whole_ipv6_network():
    for host in range(5):
        sign_in(Client(), "wrong", REMOTE_ADDR=f"2001:db8::{host}")
    assert "Too many failed" in text_of(sign_in(Client(), REMOTE_ADDR="2001:db8::ff"))
    assert "Too many failed" not in text_of(sign_in(Client(), REMOTE_ADDR="2001:db8:0:1::1"))


def test_the_reset_address_is_changed_only_with_the_password(client, settings):
    settings.SENDS_EMAIL = True
    sign_up(client, email="daisy@example.com")
    assert "to confirm that it is you" in text_of(client.get("/account/"))
    refused = client.post("/account/", {"email": "new@example.com", "password": "wrong"})
    assert "not your password" in text_of(refused)
    assert User.objects.get().email == "daisy@example.com"
    client.post("/account/", {"email": "new@example.com", "password": PASSWORD})
    assert User.objects.get().email == "new@example.com"


def test_guessing_the_password_on_a_signed_in_device_is_slowed(client):
    sign_up(client)
    answers = [text_of(client.post("/account/delete/", {"password": n})) for n in range(6)]
    assert ["Too many failed" in answer for answer in answers] == [False] * 5 + [True]


def test_a_japanese_name_is_taken_and_a_space_in_it_is_named_as_the_fault(client):
    client.cookies["django_language"] = "ja"
    refused = text_of(sign_up(client, "山田 太郎"))
    assert ("スペース" in refused, "半角" in refused) == (True, False)
    assert sign_up(client, "山田太郎").status_code == 302

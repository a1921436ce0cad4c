import pytest

from tests.support.match import begun_pair
from tests.support.pages import Table, cells, text_of
from tests.support.records import results

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("known_secrets")]


def test_a_duel_is_one_game(admin_client):
    Table("/two-players/").send("secret", "2468").send("secret", "0719").send("give_up")
    first, second = begun_pair()
    first.quit()
    second.reveal()
    dashboard = admin_client.get("/admin/")
    assert [cells(dashboard, mode)[-1] for mode in ("2 players", "Online")] == ["1", "1"]


def test_a_match_is_found_by_its_link_and_closed_at_nobodys_cost(admin_client):
    first, _ = begun_pair()
    address = admin_client.get("/admin/find/", {"link": f"https://play.test{first.path}"}).url
    assert "Waiting for their guess" in text_of(admin_client.get(address))
    admin_client.post(address)
    assert first.guess("0123") == "match_ended"
    assert results() == ["void", "void"]


def test_a_challenge_is_found_and_closed(admin_client):
    link = Table("/challenge/?variant=3").send("secret", "987").response["HX-Redirect"]
    listed = admin_client.get("/admin/challenges/challenge/", {"q": f"http://a.test{link}"})
    assert "1 result" in text_of(listed)
    admin_client.post(admin_client.get("/admin/find/", {"link": link}).url)
    assert Table(link).guess("987")["refusal"] == "challenge_closed"
    assert "not the link" in text_of(admin_client.get("/admin/find/?link=x", follow=True))


def test_an_account_is_renamed_and_disabled(admin_client, client, django_user_model):
    user = django_user_model.objects.create_user("rude")
    client.force_login(user)
    form = {"username": "polite", "date_joined_0": "2027-01-01", "date_joined_1": "00:00"}
    admin_client.post(f"/admin/players/user/{user.pk}/change/", form)
    user.refresh_from_db()
    assert (user.username, user.is_active) == ("polite", False)
    assert "Sign in" in text_of(client.get("/account/"))


def test_an_empty_field_to_look_up_by_is_a_bad_request(admin_client):
    assert admin_client.get("/admin/groups/group/x/change/?_to_field=").status_code == 400


def test_the_players_heading_is_not_the_word_for_a_count_of_players(admin_client):
    page = admin_client.get("/admin/players/", headers={"Accept-Language": "ko"})
    assert [app["name"] for app in page.context["app_list"]] == ["플레이어"]

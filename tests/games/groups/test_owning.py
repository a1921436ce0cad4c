"""What an owner can do, and what becomes of a group when people go."""

import io
from datetime import timedelta

import pytest
import time_machine
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from games.groups.models import Group
from tests.support.accounts import delete_account, download, sign_in, sign_up
from tests.support.groups import Person, make_group
from tests.support.pages import Table, text_of

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def mum():
    return make_group()


def test_only_an_owner_manages(mum):
    ken, _yui = mum.invite("Ken"), mum.invite("Yui")
    yui = mum.page_of("Yui")
    tries = [ken.get("manage/"), ken.do("manage/", "delete"), ken.do(yui, "remove")]
    assert [each.status_code for each in tries] == [403] * 3
    assert mum.members() == ["Mum You Owner", "Ken", "Yui"]


def test_an_owner_renames_the_group_and_a_member(mum):
    ken = mum.invite("xX_K_Xx")
    mum.do(mum.page_of("xX_K_Xx"), "rename", name="Ken")
    mum.do("manage/", "rename", group="Satos")
    assert ken.members() == ["Mum Owner", "Ken You"]
    assert "Satos" in text_of(ken.get())


def test_a_removed_member_sees_nothing_and_cannot_rejoin_until_let_back_in(mum):
    ken = mum.invite("Ken")
    page = mum.page_of("Ken")
    mum.do(page, "remove")
    for answer in (ken.get(), ken.do("members/", "leave"), mum.invite("New", ken.client).answer):
        assert "An owner has removed you from this group." in text_of(answer)
    assert "They have been removed." in text_of(mum.do(page, "make_owner"))
    mum.do(page, "readmit")
    assert ken.members() == ["Mum Owner", "Ken You"]


def test_replacing_the_link_stops_it_and_its_code_but_not_the_members(mum):
    ken, link, code = mum.invite("Ken"), mum.invitation(), Group.objects.get().short_code
    mum.do("manage/", "replace_link")
    late = Person().client
    assert late.post(link, {"name": "Late"}).status_code == 404
    assert late.post("/join/", {"code": code}).status_code == 400
    mum.invite("Yui")
    assert ken.members() == ["Mum Owner", "Ken You", "Yui"]


def test_a_closed_group_takes_no_newcomer_and_lets_its_members_in(mum):
    ken, link, late = mum.invite("Ken"), mum.invitation(), Person().client
    mum.do("manage/", "close")
    assert "closed to newcomers" in text_of(late.post(link, {"name": "Late"}))
    assert ken.client.get(link)["Location"] == mum.url
    mum.do("manage/", "open")
    assert late.post(link, {"name": "Late"})["Location"] == mum.url


def test_of_two_owners_who_remove_each_other_the_first_stays(mum):
    dad = mum.invite("Dad")
    mum.do(mum.page_of("Dad"), "make_owner")
    mums_page, dads_page = dad.page_of("Mum"), mum.page_of("Dad")
    dad.do(mums_page, "remove")
    assert mum.do(dads_page, "remove").status_code == 404
    assert dad.members() == ["Dad You Owner"]


@pytest.mark.parametrize("way", ["leaving", "deleting the account"])
def test_when_the_last_owner_goes_the_longest_member_takes_over(mum, way):
    mum.invite("Rude")
    ken, _yui = mum.invite("Ken"), mum.invite("Yui")
    mum.do(mum.page_of("Rude"), "remove")
    if way == "leaving":
        mum.do("members/", "leave")
    else:
        sign_up(mum.client)
        delete_account(mum.client)
    assert ken.members() == ["Ken You Owner", "Yui"]


def test_nobody_takes_over_while_an_owner_is_left(mum):
    ken, _dad = mum.invite("Ken"), mum.invite("Dad")
    mum.do(mum.page_of("Dad"), "make_owner")
    mum.do("members/", "leave")
    assert ken.members() == ["Ken You", "Dad Owner"]


def test_the_group_goes_with_its_last_member(mum):
    assert "You have left the group." in text_of(mum.do("members/", "leave"))
    assert not Group.objects.exists()


def test_signing_in_keeps_a_removal_unless_it_was_of_a_second_device(mum):
    sign_up(mum.client, "mum")
    ken, trial, again, rude = map(mum.invite, ("Ken", "Trial", "Again", "Rude"))
    sign_up(ken.client, "ken")
    for name in ("Trial", "Again", "Rude"):
        mum.do(mum.page_of(name), "remove")
    sign_in(trial.client, name="mum")
    sign_in(again.client, name="ken")
    sign_up(rude.client, "rude")
    assert trial.members() == ["Mum You Owner", "Ken"]


def test_a_group_is_in_the_download(mum):
    sign_up(mum.client)
    data = download(mum.client)
    assert [(each["group"], each["name"], each["owner"]) for each in data["groups"]] == [
        ("Family", "Mum", True)
    ]
    assert data["memberships"] == []


def test_a_private_link_restores_what_a_cleared_browser_had(mum, known_secrets):
    Table("/daily/", mum.client).guess("0719")
    assert "If its cookies are cleared" in text_of(mum.get("manage/"))
    link, cleared = mum.private_link(), Person(url=mum.url)
    assert "the private link of Mum, an owner of Family" in text_of(cleared.client.get(link))
    assert mum.get().status_code == 200
    cleared.client.post(link)
    assert cleared.members() == ["Mum You Owner"]
    assert Table("/daily/", cleared.client)["result"] == "won"
    assert (mum.get().status_code, cleared.private_link()) == (404, link)


def test_a_private_link_works_for_an_owner_who_has_joined_again_meanwhile(mum):
    link, again = mum.private_link(), mum.invite("Mum")
    again.client.post(link)
    assert (again.members(), again.private_link()) == (["Mum You Owner"], link)


@pytest.mark.parametrize("change", ["replaced", "signed up", "removed"])
def test_a_private_link_stops_working(mum, change):
    link, dad = mum.private_link(), mum.invite("Dad")
    if change == "replaced":
        mum.do("manage/", "replace_private_link")
    elif change == "signed up":
        sign_up(mum.client)
        assert "Keep a way back" not in text_of(mum.get("manage/"))
    else:
        mum.do(mum.page_of("Dad"), "make_owner")
        dad.do(dad.page_of("Mum"), "remove")
    assert "This private link no longer works." in text_of(Person().client.post(link))


def test_a_group_that_nobody_opens_for_a_year_is_purged(mum):
    def purge_after(days):
        with time_machine.travel(timezone.now() + timedelta(days=days)):
            call_command("purge_expired", stdout=io.StringIO())

    other = make_group("Office")
    other.invite("Idle")
    purge_after(300)
    with time_machine.travel(timezone.now() + timedelta(days=300)):
        assert other.members() == ["Mum You Owner", "Idle"]
    purge_after(367)
    assert list(Group.objects.values_list("name", flat=True)) == ["Office"]


def test_an_admin_finds_a_group_by_its_invitation_and_deletes_it(mum, admin_client):
    make_group("Office")
    listed = admin_client.get("/admin/groups/group/", {"q": f"http://a.test{mum.invitation()}"})
    assert ("Family" in listed.text, "Office" in listed.text) == (True, False)
    address = f"/admin/groups/group/{mum.url.split('/')[2]}/delete/"
    assert "Family" in admin_client.get(address).text
    admin_client.post(address, {"post": "yes"})
    assert "There is no group at this link." in text_of(Client().get(mum.url))

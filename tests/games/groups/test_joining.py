"""Making a group, and the ways into it."""

import re
from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from games.groups.models import Group, Member
from games.players.models import Player
from tests.support.accounts import sign_in, sign_up
from tests.support.classroom import set_with
from tests.support.groups import Person, make_group
from tests.support.pages import text_of

pytestmark = pytest.mark.django_db(transaction=True)


def code_of(owner):
    return re.search(r'class="short-code"[^>]*>(\w+)<', owner.get("manage/").text)[1]


def test_anyone_makes_a_group_and_others_join_by_its_link():
    mum = make_group()
    ken = mum.invite("Ken")
    assert ken.answer.redirect_chain == [(mum.url, 302)]
    assert ken.members() == ["Mum Owner", "Ken You"]
    assert "Family" in text_of(ken.client.get("/groups/"))


def test_the_invitation_says_what_is_shared_and_stores_nothing_until_it_is_taken():
    page = text_of(Client().get(make_group().invitation()))
    assert "Join Family" in page
    assert "Your other games stay private." in page
    assert "Mum" not in page
    assert Player.objects.count() == 1


def test_a_short_code_leads_to_the_invitation_with_the_name_filled_in():
    mum, ken = make_group(), Person()
    page = ken.client.post("/join/", {"code": code_of(mum).lower(), "name": "健"}, follow=True)
    assert page.request["PATH_INFO"] == mum.invitation()
    assert 'value="健"' in page.text
    assert mum.members() == ["Mum You Owner"]


def test_a_code_expires_and_the_owner_makes_another():
    mum = make_group()
    code = code_of(mum)
    with time_machine.travel(timezone.now() + timedelta(hours=13)):
        assert Person().client.post("/join/", {"code": code}).status_code == 400
        mum.do("manage/", "code")
        assert Person().client.post("/join/", {"code": code_of(mum)}).status_code == 302


def test_a_name_belongs_to_its_group():
    family = make_group(name="Mum")
    work = make_group("Office", "Ms Sato", family.client)
    family.do("members/", "rename", name="Mother")
    assert (family.members(), work.members()) == (["Mother You Owner"], ["Ms Sato You Owner"])


def test_joining_twice_changes_nothing():
    mum = make_group()
    ken = mum.invite("Ken")
    mum.invite("Kenneth", ken.client)
    assert mum.members() == ["Mum You Owner", "Ken"]


def test_a_double_tap_makes_one_group():
    mum = Person()
    for nonce in ("a", "a", "b"):
        mum.client.post("/groups/", {"group": "Family", "name": "Mum", "nonce": nonce})
    assert Group.objects.count() == 2


def test_two_devices_are_two_members_until_both_sign_in():
    mum = make_group()
    phone, laptop = mum.invite("Ken"), mum.invite("Ken")
    assert mum.members() == ["Mum You Owner", "Ken", "Ken (2)"]
    sign_up(phone.client)
    sign_in(laptop.client)
    mum.invite("Again", laptop.client)
    assert laptop.members() == ["Mum Owner", "Ken You"]


@pytest.mark.parametrize(
    ("fields", "sentence"),
    [
        ({"group": " \u200b"}, "Give the group a name."),
        ({"group": "x" * 41}, "A name can have 40 characters, and that has 41."),
        ({"name": ""}, "Type a name, so that the others know who it is."),
    ],
)
def test_a_bad_name_is_refused_and_what_was_typed_stays(fields, sentence):
    form = {"group": "Family", "name": "Mum"} | fields
    page = Person().client.post("/groups/", form)
    assert (page.status_code, sentence in text_of(page), Group.objects.count()) == (400, True, 0)
    assert all(f'value="{typed}"' in page.text for typed in form.values())


def test_a_group_has_a_most_members_and_a_removed_one_makes_room(settings):
    settings.MAX_MEMBERS = 2
    mum = make_group()
    mum.invite("Ken")
    assert "This group is full. It can have 2 members." in text_of(mum.invite("Yui").answer)
    ken = mum.page_of("Ken")
    mum.do(ken, "remove")
    mum.invite("Yui")
    assert "This group is full." in text_of(mum.do(ken, "readmit"))
    assert mum.members() == ["Mum You Owner", "Yui"]


def test_a_player_has_a_most_groups_and_challenges_do_not_count(settings):
    settings.MAX_GROUPS = 1
    mum, other = make_group(), make_group("Office")
    ken = Person()
    ken.client.post(set_with().url, {"action": "join", "name": "Ken"})
    mum.invite("Ken", ken.client)
    refused = [other.invite("Ken", ken.client).answer, make_group(client=ken.client).answer]
    assert all("groups that a player can be in: 1." in text_of(page) for page in refused)
    assert (Member.objects.in_lasting_groups().count(), Group.objects.lasting().count()) == (3, 2)


@pytest.mark.parametrize("page", ["", "members/", "manage/", "members/1/"])
def test_someone_outside_sees_no_name(page):
    mum = make_group("Satos")
    stranger = Person(url=mum.url)
    for answer in (stranger.get(page), stranger.do(page, "rename", name="X", group="X")):
        assert answer.status_code == 404
        assert "Only the group’s members can open this." in text_of(answer)
        assert not re.search("Satos|Mum", answer.text)
    assert Player.objects.count() == 1


def test_an_ordinary_challenge_has_no_group_pages():
    setter = set_with()
    assert setter.client.get(setter.url.replace("/c/", "/g/")).status_code == 404


def test_names_that_look_like_markup_stay_text():
    mum = make_group("<i>x</i>", "<b>y</b>")
    ken = mum.invite("<s>z</s>")
    pages = [mum.get(page) for page in ("", "members/", "manage/")]
    pages += [
        Client().get(mum.invitation()),
        Client().get(mum.private_link()),
        ken.client.get("/groups/"),
    ]
    pages.append(mum.do(mum.page_of("&lt;s&gt;z&lt;/s&gt;"), "remove"))
    for page in pages:
        assert "&lt;i&gt;x" in page.text
        assert not re.search("<i>x|<b>y|<s>z", page.text)


def test_a_player_with_no_group_sees_one_menu_entry():
    assert Client().get("/").text.count('href="/groups/"') == 1

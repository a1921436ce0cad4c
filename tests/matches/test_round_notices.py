"""Notifications of a group's work and of a challenge's new round."""

import io
from datetime import timedelta

import pytest
import time_machine
from django.core.management import call_command
from django.utils import timezone

from games.modes.challenges.work.schedule import open_queued
from matches.models import RoundNotice, Subscription
from matches.notifications import sending
from tests.support.accounts import sign_up
from tests.support.classroom import next_round, pupil, set_with
from tests.support.groups import Person, make_group, set_work
from tests.support.pages import Table

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def teacher():
    return make_group("Class 3", "Ms Sato")


def subscribe(client, service, **headers):
    return client.post("/push/", service.subscription, headers=headers)


def pushed(service):
    for notice in sending.due_notices():
        sending.send(notice)
    return [service.pushes.get() for _ in range(service.pushes.qsize())]


def test_a_member_who_asked_is_told_once_in_their_language_when_work_opens(teacher, service):
    ken, _did_not_ask = teacher.invite("Ken"), teacher.invite("Yui")
    subscribe(ken.client, service, accept_language="ja")
    subscribe(teacher.client, service)
    tomorrow = timezone.now() + timedelta(days=1)
    link = set_work(teacher, opens_at=f"{tomorrow:%Y-%m-%dT%H:%M}", time_zone="UTC")
    open_queued()
    assert pushed(service) == []
    with time_machine.travel(tomorrow):
        open_queued(), open_queued()
        assert pushed(service) == [
            {"path": link, "title": "新しい課題が出ました", "body": "Class 3 · Week 1 · 4桁"}
        ]
    assert not RoundNotice.objects.exists()


def test_a_member_of_a_challenge_is_told_of_its_next_round(service):
    ann = pupil(setter := set_with(), "Ann")
    subscribe(ann.client, service)
    next_round(setter, "2468")
    assert pushed(service) == [
        {"path": setter.url, "title": "A new round is open", "body": "Challenge · 4 digits"}
    ]


@pytest.mark.parametrize("change", ["done", "removed", "deleted", "signed out", "stopped"])
def test_nothing_is_sent_that_is_no_longer_theirs_to_do(teacher, service, change):
    ken = teacher.invite("Ken")
    subscribe(ken.client, service)
    sign_up(ken.client)
    link = set_work(teacher)
    assert RoundNotice.objects.count() == 1
    {
        "done": lambda: Table(link, ken.client).guess("0719"),
        "removed": lambda: teacher.do(teacher.page_of("Ken"), "remove"),
        "deleted": lambda: teacher.do("manage/", "delete"),
        "signed out": lambda: ken.client.post("/account/sign-out/"),
        "stopped": lambda: ken.client.post("/push/", {"endpoint": ""}),
    }[change]()
    assert (pushed(service), RoundNotice.objects.count()) == ([], 0)


def test_a_subscription_is_kept_while_its_player_is_in_a_group(teacher, service):
    assert subscribe(Person().client, service).status_code == 404
    subscribe((ken := teacher.invite("Ken")).client, service)
    call_command("purge_expired", stdout=io.StringIO())
    assert Subscription.objects.count() == 1
    ken.do("members/", "leave")
    call_command("purge_expired", stdout=io.StringIO())
    assert Subscription.objects.count() == 0


def test_a_removed_members_subscription_is_not_kept(teacher, service):
    subscribe(teacher.invite("Ken").client, service)
    teacher.do(teacher.page_of("Ken"), "remove")
    call_command("purge_expired", stdout=io.StringIO())
    assert Subscription.objects.count() == 0


def test_a_browser_whose_groups_were_restored_elsewhere_hears_no_more(teacher, service):
    lost = make_group()
    teacher.invite("Mum", lost.client)
    subscribe(lost.client, service)
    assert Person().client.post(lost.private_link()).status_code == 302
    set_work(teacher)
    assert pushed(service) == []

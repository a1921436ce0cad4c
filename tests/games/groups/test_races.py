"""Two people act on one group at the same moment."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from games.groups.models import Member
from games.groups.views import arriving, common
from tests.support.groups import Person, make_group

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has one writer at a time."),
]


@pytest.fixture
def at_once(monkeypatch):
    """Each request holds its own player's lock before either goes on."""

    def run(*requests):
        barrier, lock_player = Barrier(len(requests), timeout=20), common.lock_player

        def lock_and_wait(request):
            player = lock_player(request)
            barrier.wait()
            return player

        def send(request):
            try:
                return request().status_code
            finally:
                connection.close()

        with monkeypatch.context() as patch, ThreadPoolExecutor() as pool:
            for module in (common, arriving):
                patch.setattr(module, "lock_player", lock_and_wait)
            return sorted(pool.map(send, requests))

    return run


@pytest.fixture
def owners():
    mum = make_group()
    dad, _ken = mum.invite("Dad"), mum.invite("Ken")
    mum.do(mum.page_of("Dad"), "make_owner")
    return mum, dad


def test_two_owners_who_remove_each_other_leave_one(owners, at_once):
    mum, dad = owners
    dads, mums = mum.page_of("Dad"), dad.page_of("Mum")
    assert at_once(lambda: mum.do(dads, "remove"), lambda: dad.do(mums, "remove")) == [200, 404]
    assert Member.objects.filter(is_owner=True).count() == 1


def test_when_both_owners_leave_the_longest_member_takes_over(owners, at_once):
    assert (
        at_once(*(lambda each=each: each.do("members/", "leave") for each in owners)) == [200] * 2
    )
    assert list(Member.objects.values_list("name", "is_owner")) == [("Ken", True)]


def test_only_one_of_two_takes_the_last_place(at_once, settings):
    settings.MAX_MEMBERS = 2
    link = make_group().invitation()
    joins = [lambda new=new: new.client.post(link, {"name": "New"}) for new in (Person(), Person())]
    assert at_once(*joins) == [302, 400]
    assert Member.objects.count() == 2

"""Names, choosing early, and the ways in which a link or a seat goes astray."""

import re

import pytest

from tests.support.match import LocalSeat, begun_pair, joined_pair
from tests.support.pages import text_of

pytestmark = pytest.mark.django_db


def test_names_given_on_creating_and_joining_are_shown_as_text_and_remembered(client):
    client.get("/online/")
    first = LocalSeat(client.post("/online/", {"name": " 山田\u202e  太郎 "}).url, client)
    second = LocalSeat(first.path)
    assert "山田 太郎 invites you" in text_of(second.client.get(first.path))
    second.client.post(first.path, {"name": "<b>Ann</b>"})
    assert "<bdi>&lt;b&gt;Ann&lt;/b&gt;</bdi>" in first.sync().view["html"]
    assert 'value="山田 太郎"' in client.get("/online/").text


def test_a_name_that_is_too_long_is_refused_and_kept_in_the_form():
    first = LocalSeat()
    page = LocalSeat(first.path).client.post(first.path, {"name": "n" * 21})
    assert "can have 20 characters, and that has 21" in text_of(page)
    assert f'value="{"n" * 21}"' in page.text
    assert not first.sync().view["joined"]


def test_the_creator_chooses_before_the_friend_joins_and_is_owed_nothing_more():
    first = LocalSeat()
    assert first.sync().choose("2468") == "ok"
    (second := LocalSeat(first.path)).join()
    second.sync().choose("0719")
    assert first.sync().view["owes"] == "guess"


def test_a_creator_who_chose_early_can_withdraw_until_play_begins():
    first = LocalSeat().sync()
    first.choose("2468")
    (second := LocalSeat(first.path)).join()
    assert (first.do("withdraw"), first.standing) == ("ok", (None, False))
    assert "They cancelled it" in second.text
    assert [seat.do("withdraw") for seat in begun_pair()] == ["play_has_begun"] * 2


def test_whoever_waits_is_told_when_the_link_ends_and_what_happens_then():
    assert "If nobody joins by" in LocalSeat().text
    first, second = begun_pair()
    assert "UTC. Then the round is void" in second.text
    assert "link ends" not in first.text


def test_a_seat_that_lost_its_secret_leaves_a_forfeited_round_void_and_not_lost():
    first, second = begun_pair()
    second.quit()
    assert first.sync().do("withdraw") == "ok"
    assert (first.standing, second.standing) == (("void", True), ("lost", True))
    assert "for you the round is void" in first.text


def claim(seat, browser, **more):
    key = re.search(r'data-key="(\w{32})"', seat.client.get(seat.path).text)[1]
    return browser.client.post(f"{seat.path}continue/", {"seat": 0, "key": key, **more})


def test_a_private_link_without_the_secret_leaves_the_seat_where_it_is():
    first, _second = begun_pair()
    refusal = claim(first, LocalSeat(first.path), holds="").json()["error"]
    assert (refusal["code"], first.sync().view["owes"]) == ("without_secret", "guess")
    assert claim(first, LocalSeat(first.path), holds=first.view["commitment"]).status_code == 204


def test_before_a_secret_is_chosen_a_private_link_needs_none():
    first, _second = joined_pair()
    assert claim(first, LocalSeat(first.path), holds="").status_code == 204


def test_a_name_moves_with_its_seat():
    first = LocalSeat()
    first.client.post(first.path, {"name": "Ann"})
    (second := LocalSeat(first.path)).join()
    claim(first, LocalSeat(first.path))
    assert "<bdi>Ann</bdi>" in second.sync().view["html"]


def test_what_the_style_sheets_read_is_not_translated():
    first = LocalSeat()
    page = first.client.get(first.path, headers={"Accept-Language": "ja"}).text
    assert 'data-joined="no" data-ended="no"' in page


def test_a_full_match_says_what_may_have_happened():
    first, _second = joined_pair()
    page = text_of(LocalSeat(first.path).client.get(first.path))
    assert all(cause in page for cause in ("moved your seat", "cleared this site", "joined first"))


def test_an_invitation_opens_outside_line_and_its_code_has_four_modules_of_margin():
    first = LocalSeat()
    page = first.client.get(first.path).text
    assert f'data-url="http://testserver{first.path}?openExternalBrowser=1"' in page
    assert re.search(r'class="qrline"[^>]* d="M4 4\.5', page)


def test_a_preview_card_has_its_address_and_the_old_icon_address_answers(client):
    assert 'property="og:url" content="http://testserver/cpu/"' in client.get("/cpu/").text
    assert client.get("/favicon.ico").content.startswith(b"\x89PNG")


def test_joining_for_an_account_that_has_signed_out_is_refused_in_words():
    first = LocalSeat()
    page = LocalSeat(first.path).client.post(first.path, {"account": "someone"})
    assert (page.status_code, "signed out" in text_of(page)) == (409, True)

"""What the site shares as text, the solver reads back, in every language."""

import pytest
from django.conf import settings

from tests.support.pages import Table, set_challenge
from tests.support.solver import DIGITS, ask, read

pytestmark = pytest.mark.django_db
GUESSES = ["2345", "0172", "1023", "0234", "0719"]
SHARED = {
    "en": ["0B 0C", "1B 2C 🐂🐄🐄"],
    "es": ["0F 0P", "1F 2P"],
    "ja": ["0H 0B", "1H 2B 🐂🐄🐄"],
    "ko": ["아웃", "1S 2B"],
    "zh-hans": ["0A0B", "1A2B"],
    "zh-hant": ["0A0B", "1A2B"],
}


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
@pytest.mark.parametrize("mode", ["daily", "challenge"])
def test_a_result_is_read_once_its_guesses_are_put_back(client, known_secrets, language, mode):
    client.cookies["django_language"] = language
    table = Table("/daily/" if mode == "daily" else set_challenge().url, client).guess(*GUESSES)
    title, score, *replies = table["text"].splitlines()
    assert replies[:2] == SHARED[language]
    rows = [f"{guess} {reply}" for guess, reply in zip(GUESSES, replies, strict=True)]
    text = "\n".join([title, score, *rows, table["url"]])
    assert read(DIGITS, text) == ([(0, 0), (1, 2), (0, 2), (1, 0), (4, 0)], [])
    # As it is sent, it spoils nothing, and the solver says what is missing.
    assert ask(DIGITS | {"text": table["text"]}).json()["error"]["code"] == "no_guess"


def test_pictures_that_disagree_with_the_counts_are_refused():
    assert ask(DIGITS | {"text": "0172 1B 2C 🐂🐄"}).json()["error"]["code"] == "unreadable_reply"


@pytest.mark.parametrize(
    ("language", "shown"),
    [("en", "0 0 1 2"), ("ko", "아웃 1S 2B"), ("zh-hant", "0A 0B 1A 2B"), ("es", "0F 0P 1F 2P")],
)
def test_the_board_writes_replies_as_the_players_do(client, known_secrets, language, shown):
    client.cookies["django_language"] = language
    page = Table("/daily/", client).guess(*GUESSES[:2]).text
    assert shown in page.replace("2345 ", "").replace("0172 ", "")


def test_no_id_in_a_link_is_taken_for_a_row_or_a_date():
    link = "https://play.example.org/c/abc/5eed0000-7013-42ab-8000-00000000000a/"
    assert read(DIGITS, f"0123 1A2B\n{link}") == ([(1, 2)], [])

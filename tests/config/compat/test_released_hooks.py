"""Modes written against version 1.0, with the names and hooks that it had."""

from pathlib import Path

import pytest
from django.test import Client
from django.urls import path
from games.variants import Variant

from config.urls import urlpatterns as site
from games.logic.board import Outcome
from games.logic.duel import Side
from games.models import Board, Mode
from games.views.choice import ChoosesVariant
from games.views.duel import DuelPage
from games.views.single import SinglePage
from tests.support.accounts import sign_in, sign_up
from tests.support.pages import Table, text_of
from tests.support.records import results


class Practice(ChoosesVariant, SinglePage):
    template_name = "practice.html"
    mode = "practice"

    def find_board(self, player):
        boards = player.boards.filter(mode=self.mode, variant=self.variant)
        return boards.order_by("-touched_at").first()

    def start_board(self, player):
        return Board.start(player, self.mode, self.variant, self.variant.draw_secret())

    def act(self, player, action):
        if action.name != "new":
            super().act(player, action)
            return
        board = self.find_board(player)
        if board.state.rows:
            board.give_up()
            board.record(Outcome.LOST)
        else:
            board.delete()
        self.start_board(player)

    def more_context(self, player, board):
        still_open = player.boards.filter(result=None).count() if player else 0
        return {"finished": player.results.count() if player else 0, "open": still_open}


class Weekly(SinglePage):
    template_name = "games/solo.html"
    variant = Variant.THREE

    def find_board(self, player):
        return player.boards.filter(source="weekly:1").first()

    def start_board(self, player):
        board = Board.start(
            player, Mode.SOLO, variant=self.variant, secret="987", source="weekly:1"
        )
        board.limit = 3
        board.add_guess("012")
        board.save()
        return board

    def more_context(self, player, board):
        table = self.table_for(board)
        return {
            "kind": table.variant.label,
            "won": hasattr(board, "result") and board.result.solved,
        }


class Parrot(DuelPage):
    """Its opponent makes the same guess for ever."""

    template_name = "games/cpu.html"
    mode = "parrot"

    def after_secret(self, duel, action):
        duel.level = "easy"
        duel.save()
        duel.first.secret = self.variant.draw_secret()
        duel.first.save()

    def after_guess(self, duel):
        duel.second.add_guess("1357")

    def context(self, player):
        return {"table": self.table_for(self.find_duel(player), knows_own_secret=True)}


class Relay(DuelPage):
    template_name = "games/two_players.html"
    mode = Mode.TWO_PLAYERS

    def after_secret(self, duel, action):
        duel.hand_to(Side(duel.holder).rival)

    def after_guess(self, duel):
        duel.hand_to(duel.state.to_play)

    def context(self, player):
        duel = self.find_duel(player)
        return {"table": self.table_for(duel, False), "holder": duel.holder + 1 if duel else 1}


PAGES = {"practice": Practice, "weekly": Weekly, "parrot": Parrot, "relay": Relay}
urlpatterns = [*(path(f"{n}/", page.as_view(), name=n) for n, page in PAGES.items()), *site]

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("known_secrets")]


@pytest.fixture(autouse=True)
def their_urls_and_templates(settings):
    settings.ROOT_URLCONF = __name__
    (engine,) = settings.TEMPLATES
    settings.TEMPLATES = [engine | {"DIRS": [*engine["DIRS"], Path(__file__).parent / "templates"]}]


def test_a_single_page_is_played_reviewed_and_counted(client):
    table = Table("/practice/?variant=colours", client).guess("1122").send("hint").guess("6256")
    assert "Colours, 4 places, 1 finished, 0 open" in table.text
    review = client.get(f"/review/{table['board-id']}/")
    assert 'href="/practice/?variant=colours">Back to play' in review.text
    assert "Practice Colours" in text_of(client.get("/stats/"))


def test_a_page_can_still_end_and_delete_boards_itself():
    Table("/practice/").guess("0123").send("new").send("new")
    assert (results(), Board.objects.count()) == (["lost"], 2)


def test_of_two_boards_with_one_source_one_counts_after_a_merge():
    laptop, phone = Client(), Client()
    sign_up(laptop)
    Table("/weekly/", laptop).send("hint").guess("123")
    Table("/weekly/", phone).send("hint").guess("987")
    sign_in(phone)
    assert (Table("/weekly/", laptop)["result"], results()) == ("won", ["won"])


def test_an_accounts_result_at_a_source_stays_though_a_guest_finished_first():
    laptop, phone = Client(), Client()
    sign_up(laptop)
    Table("/weekly/", phone).send("hint").send("give_up")
    Table("/weekly/", laptop).send("hint").guess("987")
    sign_in(phone)
    assert (Table("/weekly/", phone)["result"], results()) == ("won", ["won"])


def test_a_duel_page_plays_its_own_opponent():
    table = Table("/parrot/").send("secret", "2468").guess("0123", "0719")
    assert table.rows("theirs") == [("1357", 0, 0)] * 2
    assert results("mode", "outcome", "game__level") == [("parrot", "won", "easy")]


def test_a_duel_page_hands_the_device_over():
    table = Table("/relay/").send("secret", "2468").send("secret", "0719")
    assert "Player 2, your guess" in table.guess("0123").text
    assert table.guess("2468")["result"] == "lost"


def test_a_page_can_give_a_first_row_and_a_limit_of_its_own():
    assert Table("/weekly/").send("hint").guess("123", "456")["result"] == "lost"

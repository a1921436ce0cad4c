"""Two seats that repeat themselves, lie, quit, go away, sign in and out, and delete accounts."""

import io
from datetime import timedelta
from itertools import count

import pytest
import time_machine
from django.core.management import call_command
from django.utils import timezone
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.extra.django import TestCase
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from games.models import Board, Game, StoredMove
from matches.refusals import NoSeat
from tests.support.accounts import delete_account, sign_in, sign_up
from tests.support.match import joined_pair
from tests.support.reference import score
from tests.support.seat import commitment

SECRETS = ("2468", "0719")
SALT = "5" * 64
OPPOSITE = {
    *[(None, None), ("won", "lost"), ("lost", "won"), ("draw", "draw"), ("lost", "lost")],
    *[("void", "void"), ("void", "lost"), ("lost", "void")],
}
sides = st.sampled_from([0, 1])
codes = st.sampled_from([*SECRETS, "0123", "4567", "1357", "9876", "1123", "12"])
rarely = st.sampled_from([False] * 3 + [True])
names = (f"player{number}" for number in count())


class Match(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.travel = time_machine.travel(timezone.now())
        self.clock = self.travel.start()
        self.seats = joined_pair()
        self.games = Game.objects.filter(round__token=self.seats[0].token)
        self.log = StoredMove.objects.filter(game__in=self.games).exclude(kind="expire")
        self.accounts, self.signed_in, self.deleted = {}, set(), set()
        self.written, self.accepted = [], set()
        self.endings = {}

    def teardown(self):
        self.travel.stop()

    def view(self, side):
        try:
            return self.seats[side].sync().view
        except NoSeat:
            return None

    def deliver(self, side, frame):
        if self.view(side) is None:
            return
        key, before = (side, *frame.items()), self.log.count()
        answer = self.seats[side].ask(frame)
        if key in self.accepted:
            assert (answer, self.log.count()) == ("ok", before)
        elif answer != "ok" or frame["type"] == "rematch":
            assert self.log.count() == before
        if answer == "ok" and self.log.count() > before:
            self.accepted.add(key)

    def frame(self, side, kind, code, lies=False):
        view = self.seats[side].view
        fields = {}
        if kind == "commit":
            place = view["match"], view["round"], side
            fields["commitment"] = commitment(*place, SECRETS[side], SALT)
        elif kind == "guess":
            fields = {"turn": view["turn"], "code": code}
        elif kind == "reply":
            guess = view["to_score"] or {"turn": 99, "code": "0123"}
            bulls, cows = score("1357" if lies else SECRETS[side], guess["code"])
            fields = {"turn": guess["turn"], "bulls": bulls, "cows": cows}
        elif kind == "reveal":
            fields = {"secret": SECRETS[side], "salt": SALT}
        self.written.append((side, {"type": kind, "round": view["round"], **fields}))
        return self.written[-1][1]

    @initialize(finds=st.booleans())
    def begin(self, finds):
        for side in [0, 1] * (4 if finds else 0):
            if kind := self.view(side)["owes"]:
                self.deliver(side, self.frame(side, kind, SECRETS[1]))
                for early in ("guess", "reveal"):
                    self.deliver(side, self.frame(side, early, "9876"))

    @rule(code=codes, steps=st.integers(1, 5), lies=rarely)
    def play_in_turn(self, code, steps, lies):
        for side in [0, 1] * steps:
            if (view := self.view(side)) and (
                kind := view["owes"] or (view["outcome"] and "rematch")
            ):
                self.deliver(side, self.frame(side, kind, code, lies))

    @rule(
        side=sides,
        kind=st.sampled_from(["commit", "guess", "reply", "reveal", "quit", "rematch"]),
        code=codes,
        is_delayed=st.booleans(),
    )
    def send_anything(self, side, kind, code, is_delayed):
        frame = self.frame(side, kind, code)
        if not is_delayed:
            self.deliver(side, frame)

    @rule(side=sides)
    def quit(self, side):
        if (view := self.view(side)) and view["commitment"]:
            self.deliver(side, self.frame(side, "quit", ""))

    @rule(indices=st.lists(st.integers(0, 1000), min_size=3, max_size=3))
    def deliver_old_frames(self, indices):
        for index in indices if self.written else ():
            self.deliver(*self.written[index % len(self.written)])

    @rule(code=codes, number=st.integers(1, 2))
    def both_guess(self, code, number):
        for side in (0, 1):
            self.deliver(side, self.frame(side, "guess", code) | {"round": number})

    @rule(hours=st.sampled_from([1, 2, 3, 13, 13, 31 * 24]), purges=st.booleans())
    def go_away(self, hours, purges):
        if self.log.count() >= 2:
            self.clock.shift(timedelta(hours=hours))
        if purges:
            call_command("purge_expired", stdout=io.StringIO())

    @rule(side=sides, deletes=rarely)
    def change_account(self, side, deletes):
        client = self.seats[side].client
        if side not in self.accounts:
            self.accounts[side] = next(names)
            sign_up(client, self.accounts[side])
        elif side not in self.signed_in:
            sign_in(client, name=self.accounts[side])
        elif deletes:
            assert delete_account(client).status_code == 302
            self.deleted.add(side)
            del self.accounts[side]
        else:
            client.post("/account/sign-out/")
        self.signed_in ^= {side}

    @invariant()
    def both_seats_agree(self):
        first, second = self.view(0), self.view(1)
        if first and second:
            assert (first["mine"], first["theirs"]) == (second["theirs"], second["mine"])
            assert (first["outcome"], second["outcome"]) in OPPOSITE

    @invariant()
    def a_page_shows_what_is_stored(self):
        for side in (0, 1):
            if (view := self.view(side)) and view["confirmed"]:
                board = Board.objects.get(
                    game__in=self.games.filter(round__number=view["round"]), side=side
                )
                assert board.outcome.replace("abandoned", "void") == view["outcome"]

    @invariant()
    def no_finished_game_is_lost_changed_or_counted_twice(self):
        now = {}
        for game in self.games.exclude(reason="").select_related("round"):
            if any(game.ending.outcomes):
                assert game.round.number not in now
                now[game.round.number] = game.ending
                for board in game.boards:
                    assert board.counts
                    assert board.player_id or board.side in self.deleted
        if len(self.deleted) < 2:
            assert self.endings.items() <= now.items()
        self.endings = now


class TestMatch(TestCase):
    @pytest.mark.slow
    def test_each_action_is_applied_once_or_refused(self):
        run_state_machine_as_test(Match, settings=settings(max_examples=20, stateful_step_count=25))

    def test_its_rules_reach_every_ending(self):
        scripts = {
            "found": [("play_in_turn", SECRETS[1], 5, False)],
            "lie": [
                ("play_in_turn", SECRETS[1], 2, True),
                ("quit", 0),
                ("play_in_turn", "", 1, False),
            ],
            "gave_up": [("quit", 1), ("play_in_turn", "", 1, False)],
            "expired": [("go_away", 13, True)],
            "left": [("change_account", 0, True)] * 2,
        }
        for reason, script in scripts.items():
            machine = Match()
            for name, *arguments in [("play_in_turn", "", 1, False), *script]:
                getattr(machine, name)(*arguments)
                machine.no_finished_game_is_lost_changed_or_counted_twice()
            machine.teardown()
            assert machine.endings[1].reason == reason

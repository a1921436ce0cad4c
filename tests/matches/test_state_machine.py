"""Duplicated, reordered, stale and out-of-turn actions from both seats."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.extra.django import TestCase
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from games.models import Result
from matches.models import LoggedMove
from tests.support.match import joined_pair
from tests.support.reference import score
from tests.support.seat import commitment

SECRETS = ("2468", "0719")
SALT = "5" * 64
OPPOSITE = {(None, None), ("won", "lost"), ("lost", "won"), ("draw", "draw"), ("lost", "lost")}
sides = st.sampled_from([0, 1])
codes = st.sampled_from([*SECRETS, "0123", "4567", "1357", "9876", "1123", "12"])
seen = set()


class Match(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.seats = joined_pair()
        self.log = LoggedMove.objects.filter(match=self.seats[0].token)
        self.results_before = Result.objects.count()
        self.written = []
        self.accepted = set()

    def deliver(self, side, frame):
        key, before = (side, *frame.items()), self.log.count()
        answer = self.seats[side].ask(frame)
        seen.add(answer)
        if key in self.accepted:
            assert (answer, self.log.count()) == ("ok", before)
        else:
            assert self.log.count() == before + (answer == "ok")
        if answer == "ok":
            self.accepted.add(key)

    def frame(self, side, kind, code):
        view = self.seats[side].view
        fields = {}
        if kind == "commit":
            fields["commitment"] = commitment(
                view["match"], view["round"], side, SECRETS[side], SALT
            )
        elif kind == "guess":
            fields = {"turn": view["turn"], "code": code}
        elif kind == "reply":
            guess = view["to_score"] or {"turn": 99, "code": "0123"}
            bulls, cows = score(SECRETS[side], guess["code"])
            fields = {"turn": guess["turn"], "bulls": bulls, "cows": cows}
        elif kind == "reveal":
            fields = {"secret": SECRETS[side], "salt": SALT}
        self.written.append((side, {"type": kind, "round": view["round"], **fields}))
        return self.written[-1][1]

    @rule(code=codes, steps=st.integers(1, 4))
    def play_properly(self, code, steps):
        for side in [0, 1] * steps:
            view = self.seats[side].sync().view
            if kind := view["owes"] or (view["outcome"] and "rematch"):
                self.deliver(side, self.frame(side, kind, code))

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

    @rule(index=st.integers(0, 1000))
    def deliver_an_old_frame(self, index):
        if self.written:
            self.deliver(*self.written[index % len(self.written)])

    @invariant()
    def both_seats_agree(self):
        first, second = (seat.sync().view for seat in self.seats)
        assert (first["mine"], first["theirs"]) == (second["theirs"], second["mine"])
        assert (first["outcome"], second["outcome"]) in OPPOSITE
        finished = first["round"] - 1 + first["confirmed"]
        assert Result.objects.count() - self.results_before == 2 * finished
        seen.add(first["outcome"])


class TestMatch(TestCase):
    def test_each_action_is_applied_once_or_refused(self):
        run_state_machine_as_test(Match, settings=settings(max_examples=25, stateful_step_count=25))
        assert {"won", "lost", "out_of_turn", "wrong_round", "round_not_over"} <= seen

"""Chooses a player's next position to practise.

A position that they missed comes first, if one is due. Next comes a mistake from one of their own
games. Otherwise a new position is generated.
"""

from datetime import timedelta
from random import Random

from django.db.models import Exists, OuterRef
from django.utils import timezone

from games.logic.setup import Setup
from games.models import prefetch_record
from games.modes.practice.exercises import Exercise, Source, generate, level_after
from games.players.models import Player
from games.registry import all_modes
from games.review.skill import rate_some
from games.setups.presets import USUAL

# A missed position comes back after this many other answers or this much time, whichever is first.
OTHERS_BETWEEN, TIME_BETWEEN = 4, timedelta(hours=12)
MOST_MISTAKES = 200  # Only this many mistakes are looked through, the highest price first.


def next_exercise(player: Player | None, setup: Setup | None, seed: str) -> Exercise:
    """The next position, in any setup unless `setup` is given.

    The same seed and the same past results give the same position.
    """
    if player is None:
        return generate(setup or USUAL, 1, Random(f"{seed} 0"))
    if found := _missed(player, setup) or _own_mistake(player, setup):
        return found
    latest = player.answers.filter(level__gt=0).order_by("-at")
    setup = setup or latest.values_list("setup", flat=True).first() or USUAL
    level = level_after(latest.values_list("level", "is_right")[:2])
    return generate(setup, level, Random(f"{seed} {player.answers.count()}"))


def _missed(player: Player, setup: Setup | None) -> Exercise | None:
    answers = player.answers.order_by("-at")
    again = answers.filter(setup=OuterRef("setup"), rows=OuterRef("rows"), at__gt=OuterRef("at"))
    missed = answers.filter(~Exists(again), is_right=False, **({"setup": setup} if setup else {}))
    if (oldest := missed.last()) is None:
        return None
    is_due = answers.filter(at__gt=oldest.at)[OTHERS_BETWEEN - 1 :].exists()
    if is_due or oldest.at < timezone.now() - TIME_BETWEEN:
        return Exercise.read(oldest.setup, oldest.rows, Source.MISSED)
    return None


def _own_mistake(player: Player, setup: Setup | None) -> Exercise | None:
    rate_some(player, seconds=0.3)
    hidden = {game for mode in all_modes() for game in mode.hidden_games(player)}
    boards = player.boards.results().filter(dearest_price__isnull=False).exclude(game__in=hidden)
    boards = boards.filter(setup=setup) if setup else boards
    done = set(player.answers.filter(level=0).values_list("setup", "rows"))
    boards = boards.order_by("-dearest_price", "id").select_related("game")
    for board in boards.prefetch_related(*prefetch_record("game__"))[:MOST_MISTAKES]:
        exercise = Exercise(
            board.setup, board.state.rows[: (board.dearest_turn or 1) - 1], Source.OWN
        )
        if (exercise.setup, exercise.written) not in done:
            return exercise
    return None

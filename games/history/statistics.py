"""One player's results, added up."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import timedelta

from django.db.models import Count

from games.days import today
from games.history.distribution import Distribution
from games.logic.board import Outcome
from games.logic.game import Seating
from games.logic.setup import Setup
from games.players.models import Player
from games.registry import GameMode, all_modes, mode_named
from games.setups.presets import order_of

DAY = timedelta(days=1)
GROUPED_BY = (
    "mode",
    "setup",
    "game__seating",
    "game__level",
    "outcome",
    "solved",
    "guesses",
    "hints",
)


@dataclass(frozen=True)
class Streaks:
    current: int = 0
    best: int = 0


def streaks_of(player: Player) -> Streaks:
    """The player's runs of days on which they solved at least one daily puzzle.

    A run that reached yesterday is still current, since today's puzzle can yet be solved.
    """
    daily = [mode.name for mode in all_modes() if mode.has_streak]
    solved = player.boards.results().filter(mode__in=daily, solved=True)
    days = sorted(set(solved.values_list("day", flat=True)))
    run = best = 0
    for index, day in enumerate(days):
        run = run + 1 if index and day - days[index - 1] == DAY else 1
        best = max(best, run)
    return Streaks(run if days and days[-1] >= today() - DAY else 0, best)


@dataclass
class Record:
    outcomes: Counter[str] = field(default_factory=Counter)
    chart: Distribution = field(default_factory=Distribution)


@dataclass
class RiddleRecord:
    played: int = 0
    won: int = 0
    unaided: int = 0  # Solved at the first try, with no hint.

    def add(self, solved: bool, guesses: int, hints: int, boards: int) -> None:
        self.played += boards
        if solved:
            self.won += boards
        if solved and guesses == 1 and not hints:
            self.unaided += boards


@dataclass(frozen=True)
class Statistics:
    overall: Record
    by_game: list[tuple[GameMode, Setup, Record]]
    by_level: dict[str, Record]
    online: Record
    riddles: dict[str, RiddleRecord]  # By level.
    streaks: Streaks


def statistics_of(player: Player) -> Statistics:
    for mode in all_modes():
        mode.catch_up(player)
    overall, online = Record(), Record()
    by_game: dict[tuple[str, Setup], Record] = defaultdict(Record)
    by_level: dict[str, Record] = defaultdict(Record)
    riddles: dict[str, RiddleRecord] = defaultdict(RiddleRecord)
    groups = player.boards.results().values_list(*GROUPED_BY).annotate(Count("id"))
    for name, setup, seating, level, outcome, solved, guesses, hints, boards in groups:
        is_riddle = bool(level) and seating == Seating.ALONE
        if seating == Seating.ONLINE:
            online.outcomes[outcome] += boards
        elif level and not is_riddle:
            by_level[level].outcomes[outcome] += boards
        if outcome != Outcome.VOID:
            for record in [overall] if is_riddle else [overall, by_game[name, setup]]:
                record.outcomes[outcome] += boards
                record.chart.add(solved, guesses, boards)
            if is_riddle:
                riddles[level].add(solved, guesses, hints, boards)
    games = [(mode_named(name), setup, record) for (name, setup), record in by_game.items()]
    games.sort(key=lambda game: (game[0].position, game[0].name, order_of(game[1])))
    return Statistics(overall, games, by_level, online, riddles, streaks_of(player))

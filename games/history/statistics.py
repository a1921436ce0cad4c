"""One player's results, added up."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import timedelta

from django.db.models import Count

from games.charts import Distribution
from games.days import today
from games.logic.board import Outcome
from games.models import Mode
from games.players.models import Player
from games.players.signals import results_wanted
from games.variants import Variant

DAY = timedelta(days=1)


@dataclass(frozen=True)
class Streaks:
    current: int = 0
    best: int = 0


def streaks_of(player: Player) -> Streaks:
    """A day counts when any of its puzzles was solved. Today can still be saved."""
    solved = player.results.filter(mode=Mode.DAILY, solved=True)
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


@dataclass(frozen=True)
class Statistics:
    overall: Record
    by_game: dict[tuple[Mode, Variant], Record]
    by_level: dict[str, Record]
    online: Record
    streaks: Streaks


def statistics_of(player: Player) -> Statistics:
    results_wanted.send(Player, player=player)
    overall, online = Record(), Record()
    by_game: dict[tuple[Mode, Variant], Record] = defaultdict(Record)
    by_level: dict[str, Record] = defaultdict(Record)
    groups = player.results.values_list("mode", "variant", "level", "outcome", "solved", "guesses")
    for mode, variant, level, outcome, solved, guesses, boards in groups.annotate(Count("id")):
        if mode == Mode.ONLINE:
            online.outcomes[outcome] += boards
        elif level:
            by_level[level].outcomes[outcome] += boards
        if outcome != Outcome.VOID:
            for record in (overall, by_game[Mode(mode), Variant(variant)]):
                record.outcomes[outcome] += boards
                record.chart.add(solved, guesses, boards)
    in_order = {(m, v): by_game[m, v] for m in Mode for v in Variant if (m, v) in by_game}
    return Statistics(overall, in_order, by_level, online, streaks_of(player))

"""What the puzzle's page reads at every guess."""

from datetime import date

from django.db.models import Subquery

from config.prepared import Given, Prepared
from daily.models import Puzzle
from daily.modes import Archive, Daily
from daily.rollover import make_puzzles
from games.days import today
from games.models import Board
from games.models.board import Boards
from games.players.models import Player

ITS_PUZZLE = "puzzle_attempt__puzzle"
FIRST_DAY = Subquery(Puzzle.objects.order_by("date").values("date")[:1])


def _attempts() -> Boards:
    modes = [Daily.name, Archive.name]
    return Board.objects.all().filter(player=Given(Board, "player"), mode__in=modes, counts=True)


_puzzle = Prepared(
    lambda: Puzzle.objects.filter(
        date=Given(Puzzle, "date"), variant=Given(Puzzle, "variant")
    ).annotate(first_day=FIRST_DAY)  # type: ignore[no-redef]
)
_attempt = Prepared(
    lambda: (
        _attempts()
        .filter(puzzle_attempt__puzzle=Given(Puzzle, "id", "puzzle"))
        .select_related("game")
    )
)
_progress = Prepared(
    lambda: (
        _attempts()
        .filter(
            puzzle_attempt__puzzle__date__gte=Given(Puzzle, "date", "first"),
            puzzle_attempt__puzzle__date__lte=Given(Puzzle, "date", "last"),
        )
        .values_list(f"{ITS_PUZZLE}__date", f"{ITS_PUZZLE}__variant", "outcome")
    )
)


def find_puzzle(day: date, variant: str) -> Puzzle | None:
    """Today's is made if it is missing. Nobody finds a later one."""
    if day > today():
        return None
    if (puzzle := _puzzle.first(date=day, variant=variant)) is None and day == today():
        make_puzzles(day)
        return _puzzle.first(date=day, variant=variant)
    return puzzle


def find_attempt(player: Player, puzzle: Puzzle) -> Board | None:
    return _attempt.first(player=player.pk, puzzle=puzzle.pk)


def progress_of(player: Player | None, first: date, last: date) -> dict[tuple[date, str], str]:
    """How the player stands with each puzzle that they have begun: won, lost or open."""
    found = _progress(player=player.pk, first=first, last=last) if player else []
    return {(day, length): outcome or "open" for day, length, outcome in found}

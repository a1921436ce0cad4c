"""What the puzzle's page reads at every guess."""

from datetime import date

from django.core.cache import caches

from daily.models import Puzzle
from daily.modes import Archive, Daily
from daily.rollover import make_puzzles
from games.days import today
from games.models import Board
from games.players.models import Player

# How many seconds a puzzle is cached for. A live puzzle never changes, but its number does if a
# puzzle is made for a day before the site's first.
KEPT_FOR = 60
# This is raw SQL because building it with the ORM would take a quarter of a guess's work.
ATTEMPTS = """
    SELECT board.*, puzzle.date, puzzle.variant AS length
    FROM games_board board
    JOIN daily_attempt attempt ON attempt.board_id = board.id
    JOIN daily_puzzle puzzle ON puzzle.id = attempt.puzzle_id
    WHERE board.player_id = %s AND board.mode IN (%s, %s) AND board.counts
        AND puzzle.date BETWEEN %s AND %s
"""


def find_puzzle(day: date, variant: str) -> Puzzle | None:
    """The puzzle of this day and length, or None. A future puzzle is never returned.

    Today's puzzles are made if they are missing. The puzzle is cached without its secret.
    """
    if day > today():
        return None
    key = f"puzzle:{day}:{variant}"
    puzzle: Puzzle | None = caches["local"].get(key)
    if puzzle is None:
        if day == today():
            make_puzzles(day)
        if puzzle := Puzzle.objects.filter(date=day, variant=variant).defer("secret").first():
            puzzle.first_day = Puzzle.objects.earliest("date").date
            caches["local"].set(key, puzzle, KEPT_FOR)
    return puzzle


def attempts_of(player: Player | None, first: date, last: date) -> dict[tuple[date, str], Board]:
    """The player's boards at the puzzles from `first` to `last`, keyed by day and length."""
    modes = Daily.name, Archive.name
    boards = Board.objects.raw(ATTEMPTS, [player.pk, *modes, first, last]) if player else []
    return {(vars(board)["date"], vars(board)["length"]): board for board in boards}

from collections import defaultdict
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from django.contrib.messages import get_messages
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_page, never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from daily.figures import chart_for
from daily.models import SETUPS, USUAL_LENGTH, Puzzle
from daily.modes import Archive, Daily
from daily.reads import attempts_of, find_puzzle
from daily.rollover import make_puzzles
from daily.together.sharing import places_of
from games.days import start_of, today
from games.groups import live
from games.groups.models import Member
from games.history.statistics import streaks_of
from games.logic.setup import Setup
from games.models import Board, Game
from games.players.identity import find_player
from games.players.models import Player
from games.setups.presets import label_of
from games.views.actions import Action
from games.views.display import BoardView
from games.views.month import Month
from games.views.sharing import share_text
from games.views.single import SinglePage

DAY = timedelta(days=1)


def _progress(attempts: Mapping[tuple[date, str], Board]) -> dict[tuple[date, str], str]:
    """How the player stands with each puzzle that they have begun: won, lost or open."""
    return {puzzle: board.outcome or "open" for puzzle, board in attempts.items()}


def _next_after(puzzle: Puzzle, progress: dict[tuple[date, str], str]) -> tuple[str, Setup] | None:
    """The address and setup of the next unfinished puzzle of the same day, if there is one.

    The lengths are tried in a circle: after 4 come 5 and then 3.
    """
    left = [length for length in SETUPS if progress.get((puzzle.date, length), "open") == "open"]
    length = min(left, key=lambda length: (length < puzzle.variant, length), default=None)
    return (reverse("puzzle", args=[puzzle.date, length]), SETUPS[length]) if length else None


class PuzzlePage(SinglePage):
    template_name = "daily/puzzle.html"
    attempts: Mapping[tuple[date, str], Board] = {}

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        self.today = today()
        day, variant = kwargs.get("day", self.today), kwargs.get("variant", USUAL_LENGTH)
        if (puzzle := find_puzzle(day, variant)) is None:
            raise Http404(_("There is no puzzle for that day."))
        self.puzzle, self.game_setup = puzzle, puzzle.setup
        return super().dispatch(request, *args, **kwargs)

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        player = find_player(request)
        if player or self.request.htmx or get_messages(request):
            return self.draw(player)
        # Many people arrive as the day turns, and every newcomer gets the same page, so it is
        # cached. The page shows the time left in the day, so the cache lasts only a second.
        shared = cache_page(1, cache="local", key_prefix=str(self.today))
        return shared(gzip_page(lambda _request: self.draw(None)))(request)

    def find_board(self, player: Player) -> Board | None:
        # The page also shows the player's progress at the day's other puzzles. Today's page shows
        # yesterday's unfinished puzzles too.
        day = self.puzzle.date
        self.attempts = attempts_of(player, day - DAY if day == self.today else day, day)
        if board := self.attempts.get((day, self.puzzle.variant)):
            board.game = Game.read(board.game_id)
        return board

    def start_board(self, player: Player) -> Board:
        puzzle = self.puzzle
        mode = Daily if puzzle.date == self.today else Archive
        board = Board.start(player, mode.name, puzzle.setup, puzzle.secret, day=self.today)
        puzzle.attempts.create(board=board)
        return board

    def after_move(self, game: Game, action: Action) -> None:
        if game.reason and game.mode == Daily.name:
            memberships = Member.objects.in_lasting_groups().filter(player=game.boards[0].player_id)
            for token in memberships.values_list("group", flat=True):
                live.tell_of_result(token)

    def more_context(self, player: Player | None, board: Board | None) -> dict[str, Any]:
        day, number = self.puzzle.date, self.puzzle.number
        yesterday, progress = self.today - DAY, _progress(self.attempts)
        if board:
            progress[day, self.puzzle.variant] = board.outcome or "open"
        turns_at = start_of(self.today + DAY)
        title = _("Bulls and Cows daily #%(number)d, %(kind)s")
        title %= {"number": number, "kind": label_of(self.game_setup)}
        context: dict[str, Any] = {
            "title": title,
            "day": day,
            "number": number,
            "puzzle_url": self.puzzle.get_absolute_url(),
            "is_today": day == self.today,
            "is_archive": board.mode == Archive.name if board else day != self.today,
            "tabs": [
                (length, setup, progress.get((day, length))) for length, setup in SETUPS.items()
            ],
            "unfinished": [
                reverse("puzzle", args=[yesterday, length])
                for length in SETUPS
                if day == self.today and progress.get((yesterday, length)) == "open"
            ],
            "turns_at": turns_at,
            "seconds_left": f"{(turns_at - timezone.now()).total_seconds():.1f}",
        }
        if player and board and board.outcome:
            context |= self.afterwards(player, BoardView.of(board, reveal=False), title)
            context["places"] = places_of(player, day) if board.mode == Daily.name else []
            context["next_puzzle"] = _next_after(self.puzzle, progress)
        return context

    def afterwards(self, player: Player, board: BoardView, title: str) -> dict[str, Any]:
        return {
            "chart": chart_for(self.puzzle, len(board.rows) if board.solved else 0),
            "streaks": streaks_of(player),
            "share_text": share_text(title, board),
            "link": self.request.build_absolute_uri(self.puzzle.get_absolute_url()),
        }


@require_safe
@never_cache
def archive(request: HttpRequest) -> HttpResponse:
    month, now = Month.asked_for(request), today()
    if month.first > now:
        raise Http404(_("There is no puzzle for that day."))
    make_puzzles(now)
    puzzles = list(Puzzle.objects.filter(date__range=(month.first, min(month.last, now))))
    progress = _progress(attempts_of(find_player(request), month.first, month.last))
    marks: dict[date | None, list[str]] = defaultdict(list)
    for puzzle in puzzles:
        marks[puzzle.date].append(progress.get((puzzle.date, puzzle.variant), "new"))
    variants = {
        puzzle.date: puzzle.variant
        for puzzle in sorted(puzzles, key=lambda p: p.variant == USUAL_LENGTH)
    }
    context = {
        "month": month,
        "today": now,
        "weeks": [
            [(day, day and variants.get(day), marks[day]) for day in week] for week in month.weeks
        ],
        "has_earlier": Puzzle.objects.filter(date__lt=month.first).exists(),
        "has_later": month.last < now,
    }
    return render(request, "daily/archive.html", context)

from collections import defaultdict
from datetime import date, timedelta
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from daily.figures import puzzle_figures
from daily.models import VARIANTS, Puzzle, source_of
from daily.month import Month
from daily.rollover import make_puzzles
from games.days import start_of, today
from games.display import BoardView
from games.history.statistics import streaks_of
from games.models import Board, Mode
from games.players.identity import find_player
from games.players.models import Player
from games.sharing import share_text
from games.variants import Variant
from games.views.single import SinglePage


def _progress(player: Player | None, sources: list[str]) -> dict[str, str]:
    """How the player stands with each puzzle that they have begun: won, lost or open."""
    if player is None:
        return {}
    boards = player.boards.filter(source__in=sources).values_list("source", "result__outcome")
    return {source: outcome or "open" for source, outcome in boards}


class PuzzlePage(SinglePage):
    template_name = "daily/puzzle.html"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        self.today = today()
        day, variant = kwargs.get("day", self.today), kwargs.get("variant", Variant.FOUR)
        if day == self.today:
            make_puzzles(day)
        puzzle = Puzzle.objects.filter(date=day, date__lte=self.today, variant=variant).first()
        if puzzle is None:
            raise Http404(_("There is no puzzle for that day."))
        self.puzzle, self.variant = puzzle, Variant(puzzle.variant)
        return super().dispatch(request, *args, **kwargs)

    def find_board(self, player: Player) -> Board | None:
        return player.boards.filter(source=self.puzzle.source).first()

    def start_board(self, player: Player) -> Board:
        mode = Mode.DAILY if self.puzzle.date == self.today else Mode.ARCHIVE
        return Board.start(
            player,
            mode,
            self.variant,
            self.puzzle.secret,
            source=self.puzzle.source,
            day=self.today,
        )

    def more_context(self, player: Player | None, board: Board | None) -> dict[str, Any]:
        day, number = self.puzzle.date, self.puzzle.number
        yesterday = self.today - timedelta(days=1)
        progress = _progress(player, [source_of(d, v) for d in (day, yesterday) for v in VARIANTS])
        turns_at = start_of(self.today + timedelta(days=1))
        context: dict[str, Any] = {
            "day": day,
            "number": number,
            "puzzle_url": self.puzzle.get_absolute_url(),
            "is_today": day == self.today,
            "is_archive": board.mode == Mode.ARCHIVE if board else day != self.today,
            "tabs": [(variant, progress.get(source_of(day, variant))) for variant in VARIANTS],
            "unfinished": [
                reverse("puzzle", args=[yesterday, variant])
                for variant in VARIANTS
                if day == self.today and progress.get(source_of(yesterday, variant)) == "open"
            ],
            "turns_at": turns_at,
            "seconds_left": f"{(turns_at - timezone.now()).total_seconds():.1f}",
        }
        if player and board and board.state.outcome:
            context |= self.afterwards(player, BoardView.of(board, reveal=False), number)
        return context

    def afterwards(self, player: Player, board: BoardView, number: int) -> dict[str, Any]:
        day = self.puzzle.date
        chart = puzzle_figures(day, day, self.variant)[day, self.variant]
        chart.mine = len(board.rows) if board.solved else 0
        title = _("Bulls and Cows daily #%(number)d, %(kind)s")
        return {
            "chart": chart,
            "streaks": streaks_of(player),
            "share_text": share_text(title % {"number": number, "kind": self.variant.label}, board),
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
    progress = _progress(find_player(request), [puzzle.source for puzzle in puzzles])
    marks: dict[date | None, list[str]] = defaultdict(list)
    for puzzle in puzzles:
        marks[puzzle.date].append(progress.get(puzzle.source, "new"))
    variants = {
        puzzle.date: puzzle.variant for puzzle in sorted(puzzles, key=lambda p: p.variant == "4")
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

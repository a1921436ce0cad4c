"""Draws the review of a finished board. The caller checks that the reader may see it."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django_htmx.middleware import HtmxDetails

from games.logic.analysis import Analysis, Grade, best_in, solvers_game
from games.logic.duel import Side
from games.logic.game import Seating
from games.models import Board
from games.registry import mode_named
from games.review.comparing import Comparison, rate_as_played
from games.review.line_chart import LineChart
from games.review.models import ReviewLink
from games.review.outlook_chart import OutlookChart
from games.review.play_on import play_on
from games.review.skill import analysis_of, quick_analysis_of, skill_in
from games.review.wording import GRADES, summary
from games.views.display import TableView, table_of
from games.views.wording import word
from solver.engine.position import Position
from solver.engine.refusals import Refusal
from solver.engine.rules import as_code
from solver.engine.strategies import Strategy
from solver.links import position_url

# In a game of up to `AT_ONCE_CODES` codes, the page waits up to `AT_ONCE_SECONDS` for its analysis.
# Otherwise the page is sent without the analysis, and fetches it afterwards.
AT_ONCE_SECONDS, AT_ONCE_CODES = 0.1, 10_000


@dataclass
class ReviewPage:
    request: HttpRequest
    board: Board
    # False when someone else is reading the review. The page then shows nothing of the rival's
    # board.
    is_own: bool = True
    whose: str = ""  # The name of the board's player, for a reader in the same group.

    @cached_property
    def table(self) -> TableView:
        return table_of(self.board.load_game(), Side(self.board.side))

    def respond(self) -> HttpResponse:
        request, board = self.request, self.board
        if request.method == "POST":
            return self._act(request.POST.get("action", ""))
        if "brief" in request.GET and self.is_own:
            with translation.override(_language_named(request.GET["brief"])):
                return self._brief()
        if "guess" in request.GET:
            return render(request, "review/trial.html", self._trial())
        context = self._context()
        if "analysis" in request.GET:
            template = "review/page.html" + "#analysis" * bool(HtmxDetails(request))
            return render(request, template, context | self._judged(analysis_of(board)))
        is_small = board.setup.rules.total <= AT_ONCE_CODES
        found = quick_analysis_of(board, AT_ONCE_SECONDS) if is_small else None
        return render(request, "review/page.html", context | (self._judged(found) if found else {}))

    def _act(self, action: str) -> HttpResponse:
        secret = self.table.mine.secret
        if action == "play_on" and secret:
            play_on(self.request, self.board, secret, self._turn(self.request.POST.get("turn", "")))
            return redirect("play-on")
        if action == "share" and self._may_share:
            ReviewLink.objects.get_or_create(board=self.board)
        elif action == "withdraw" and self.is_own:
            ReviewLink.objects.filter(board=self.board).delete()
        else:
            raise Http404(_("That cannot be done with this review."))
        if not HtmxDetails(self.request):
            return redirect(self.request.path)
        return render(self.request, "review/share.html", self._sharing() | {"done": action})

    def _turn(self, text: str) -> int:
        if not re.fullmatch("[1-9][0-9]{0,3}", text) or int(text) > len(self.table.mine.rows):
            raise Http404(_("This game has no such guess."))
        return int(text)

    @property
    def _may_share(self) -> bool:
        return self.is_own and mode_named(self.board.mode).is_shareable and bool(self.board.guesses)

    def _sharing(self) -> dict[str, Any]:
        link = ReviewLink.objects.filter(board=self.board).first() if self._may_share else None
        address = link and self.request.build_absolute_uri(link.get_absolute_url())
        return {"may_share": self._may_share, "link": address}

    def _context(self) -> dict[str, Any]:
        game, names = self.board.game, self._names()
        sides = [self.table.mine, self.table.theirs][: len(names)]
        rules = game.setup.rules
        counts = [[rules.total, *filter(None, Position.of(rules, s.rows).counts)] for s in sides]
        tabs = [(_player(b.side), reverse("review", args=[b.id])) for b in game.boards]
        return {
            "setup": game.setup,
            "table": self.table,
            "is_own": self.is_own,
            "whose": self.whose,
            "names": names,
            "them": _("Your friend") if names[-1] == _("Friend") else names[-1],
            "is_two_players": self._is_two_players,
            "tabs": tabs if self._is_two_players and self.is_own else [],
            "codes_chart": LineChart(names, counts),
            "back": mode_named(game.mode).url(self.board) if self.is_own else "",
            **self._sharing(),
        }

    def _judged(self, found: Analysis) -> dict[str, Any]:
        setup, rows, secret = self.board.setup, self.table.mine.rows, self.table.mine.secret
        links = (position_url(setup.rules, rows[:n], setup.style, Strategy.FEWEST) for n in count())
        return {
            "analysis": found,
            "summary": summary(found, is_own=self.is_own and not self._is_the_cpus),
            "skill": skill_in(self.board, found),
            "chart": OutlookChart(found.outlook) if found.rows else None,
            "turns": [
                (row, GRADES[row.grade], url) for row, url in zip(found.rows, links, strict=False)
            ],
            "solver": secret and solvers_game(setup.rules, secret, strict=setup.strict),
        }

    def _trial(self) -> dict[str, Any]:
        """The context for comparing a guess that the reader tries with the one that was played."""
        setup, rows = self.board.setup, self.table.mine.rows
        turn, guess = (
            self._turn(self.request.GET.get("turn", "")),
            as_code(self.request.GET["guess"]),
        )
        position, context = (
            Position.of(setup.rules, rows[: turn - 1]),
            {"setup": setup, "turn": turn},
        )
        try:
            tried, played = rate_as_played(setup, position, guess, rows[turn - 1].guess)
        except Refusal as refusal:
            return context | {"problem": word(refusal, setup)}
        columns = [
            (_("Tried"), tried),
            (pgettext("a guess", "Played"), played),
            (str(GRADES[Grade.BEST]), best_in(position, tried)),
        ]
        return context | {"rated": tried, "comparison": Comparison(columns)}

    def _brief(self) -> HttpResponse:
        """The short review on the result card: a line for each person who played on this device."""
        lines = []
        for board in self.board.game.boards if self._is_two_players else [self.board]:
            found = analysis_of(board)
            whose = self._is_two_players and _player(board.side)
            lines.append((whose, skill_in(board, found), summary(found, is_own=not whose)))
        return render(self.request, "review/brief.html", {"lines": lines})

    @property
    def _is_two_players(self) -> bool:
        """Whether two people played by passing the device. False for a duel against the CPU."""
        return self.board.game.state.holder is not None

    @property
    def _is_the_cpus(self) -> bool:
        return self._names()[0] == _("CPU")

    def _names(self) -> list[str]:
        game, side = self.board.game, Side(self.board.side)
        if game.seating == Seating.ALONE or not self.is_own:
            return [_("You") if self.is_own else _("Codes")]
        if game.seating == Seating.ONLINE:
            rival = game.boards[side.rival].player
            return [_("You"), (rival and rival.name) or _("Friend")]
        if self._is_two_players:
            return [_player(side), _player(side.rival)]
        return [_("You"), _("CPU")] if side == Side.FIRST else [_("CPU"), _("You")]


def _player(side: int) -> str:
    return _("Player %(n)s") % {"n": side + 1}


def _language_named(code: str) -> str | None:
    """A card at /ko/daily/ is in Korean whatever the visitor chose, so it names its language."""
    return code if code in dict(settings.LANGUAGES) else translation.get_language()

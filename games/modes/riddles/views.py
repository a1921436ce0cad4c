from random import Random
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.web.rates import Rate, limited
from games.logic.riddle import write_clues
from games.models import Board
from games.modes.riddles.levels import levels_offered
from games.modes.riddles.links import level_in, link_to, riddle_at, riddle_setup_in
from games.modes.riddles.modes import Riddles
from games.players.identity import find_player
from games.players.models import Player
from games.setups.presets import digits
from games.views.display import TableView, riddle_table
from games.views.single import SinglePage
from solver.engine.deduction import Level
from solver.engine.refusals import NoSuchRiddle
from solver.engine.riddles import check_level, levels_for, make_riddle
from solver.links import position_url
from solver.reasoning import NO_SUCH_RIDDLE, clue_in_words

FIRST_SETUP = digits(3)


@limited(Rate.SEARCH)
@require_safe
@never_cache
def choose(request: HttpRequest) -> HttpResponse:
    """Redirects to the player's unfinished riddle of a setup and level, or else to a new one.

    The setup and level are those of the player's last riddle, unless the address names them.
    """
    player = find_player(request)
    own = player.boards.filter(mode=Riddles.name) if player else Board.objects.none()
    own = own.select_related("game").order_by("-touched_at")
    last = own.first()
    setup = riddle_setup_in(request.GET) or (last.setup if last else FIRST_SETUP)
    usual = last.game.level if last and last.game.level in levels_for(setup.rules) else Level.EASY
    level = level_in(request.GET) or Level(usual)
    if begun := own.filter(outcome="", setup=setup, game__level=level).first():
        return redirect(link_to(setup, begun.game.given))
    try:
        check_level(setup.rules, level)
        return redirect(link_to(setup, make_riddle(setup.rules, level, Random()).rows))
    except NoSuchRiddle:
        raise Http404(str(NO_SUCH_RIDDLE)) from None


class RiddlePage(SinglePage):
    template_name = "modes/riddles/page.html"
    mode = Riddles.name

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        self.game_setup = riddle_setup_in(request.GET) or FIRST_SETUP
        self.riddle = riddle_at(self.game_setup, kwargs["clues"])
        return super().dispatch(request, *args, **kwargs)

    def find_board(self, player: Player) -> Board | None:
        boards = player.boards.filter(mode=self.mode, setup=self.game_setup, counts=True)
        return boards.filter(game__clues=write_clues(self.riddle.rows)).first()

    def start_board(self, player: Player) -> Board:
        return Board.start_riddle(player, self.mode, self.game_setup, self.riddle)

    def table_for(self, board: Board | None) -> TableView:
        return super().table_for(board) if board else riddle_table(self.game_setup, self.riddle)

    def more_context(self, player: Player | None, board: Board | None) -> dict[str, Any]:
        link = self.request.build_absolute_uri(link_to(self.game_setup, self.riddle.rows))
        levels = levels_offered(self.game_setup)
        # Anyone can write clues into a link, so this riddle may be of a level that the site cannot
        # make for these rules.
        next_level = self.riddle.level if self.riddle.level in levels else Level.EASY
        setup, rows = self.game_setup, self.riddle.rows
        return {
            "levels": levels,
            "next_level": next_level,
            "link": link,
            "explained_url": position_url(setup.rules, rows, setup.style),
            "preview": " · ".join(f"{row.guess}: {clue_in_words(row)}" for row in rows),
        }

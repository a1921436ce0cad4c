"""Lists a visitor's unfinished games, so that they can be found without a link, on any device."""

from django.db.models import Window
from django.db.models.functions import RowNumber
from django.http import HttpRequest

from games.players.browser import browser_of
from games.players.models import Player
from games.registry import Listed, all_modes, mode_named

SHOWN = 20  # The most boards that are listed for each mode.


def open_games(request: HttpRequest, player: Player | None, but: str = "") -> list[Listed]:
    """The visitor's open games, the latest first, leaving out the board whose id is `but`."""
    boards = []
    if player:
        puzzles = {mode.read_with or mode.shared_by for mode in all_modes() if mode.shared_by}
        begun = player.boards.open().filter(guesses__gt=0).select_related("game", *puzzles)
        place = Window(RowNumber(), partition_by="mode", order_by="-touched_at")
        latest = begun.alias(place=place).filter(place__lte=SHOWN)
        boards = [board for board in latest if str(board.id) != but]
    names = {mode.name for mode in all_modes()} | {board.mode for board in boards}
    browser = browser_of(request.COOKIES)
    listed = [
        line
        for name in names
        for line in mode_named(name).open_games(
            [board for board in boards if board.mode == name], player, browser
        )
    ]
    return sorted(listed, key=lambda line: line.at, reverse=True)

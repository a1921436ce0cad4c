"""A page on which a game is played on one device."""

from abc import abstractmethod
from dataclasses import replace
from uuid import UUID

from games.logic.duel import Side
from games.logic.moves import Choose, Move, Quit
from games.logic.refusals import StalePage
from games.models import Board, Game
from games.players.browser import SignedOut
from games.players.models import Player
from games.views.actions import Action
from games.views.table import TablePage


class GamePage(TablePage):
    mode: str
    offers_new_game = False

    @abstractmethod
    def find_game(self, player: Player) -> Game | None: ...

    @abstractmethod
    def start_game(self, player: Player, before: Game | None) -> Game:
        """Called at the first action, so that looking at the page stores nothing."""

    def after_move(self, game: Game, action: Action) -> None:
        """Called once for each move that is accepted."""

    def game_of(self, player: Player | None) -> Game | None:
        return self.changed or (self.find_game(player) if player else None)

    def act(self, player: Player, action: Action) -> None:
        game = self.find_game(player)
        if action.name == "new" and self.offers_new_game:
            # If not, it was a double tap, or another tab has started the new game already.
            if game and _has_shown(game, action):
                self.start_again(player, game)
            return
        if game is None and not action.board:
            game = self.start_game(player, None)
            action = replace(action, turn=action.turn if action.name == "guess" else 0)
        elif game is None or not _has_shown(game, action):
            raise SignedOut if is_another_accounts(action.board, player) else StalePage
        move = action.as_move(game.state, _side_of(game, action.board) or Side.FIRST)
        if not _is_secret_resent(game, move, action) and game.play(move):
            self.after_move(game, action)
        self.changed = game

    def start_again(self, player: Player, game: Game) -> None:
        """Leaving a game that has a guess is giving up."""
        if not game.state.is_over:
            if _has_guess(game):
                game.play(Quit(game.state.holder or Side.FIRST))
            else:
                game.delete()
        self.changed = self.start_game(player, game)

    def board_to_resume(self, player: Player) -> Board | None:
        """Of this mode and setup: the game that the page names, or else an open one before any."""
        boards = player.boards.filter(mode=self.mode, setup=self.game_setup)
        boards = boards.select_related("game").order_by("-touched_at")
        named = self.request.POST.get("board") or self.request.GET.get("game")
        if (latest := boards.first()) is None or not (named or latest.outcome):
            return latest
        if named and _side_of(latest.load_game(), named) is not None:
            return latest
        still_open = list(boards.open())
        for board in still_open if named else ():
            if _side_of(board.load_game(), named) is not None:
                return board
        return still_open[0] if still_open else latest


def is_another_accounts(board_id: str, player: Player) -> bool:
    try:
        owned = Board.objects.filter(game__board=UUID(board_id), player__user__isnull=False)
    except ValueError:
        return False
    return owned.exclude(player=player).exists()


def _side_of(game: Game, board_id: str | None) -> Side | None:
    return next((Side(board.side) for board in game.boards if str(board.id) == board_id), None)


def _is_secret_resent(game: Game, move: Move, action: Action) -> bool:
    """A plain form is refused even the same secret twice. The outbox, which retries, is not."""
    is_from_outbox = "account" in action.form
    if not (is_from_outbox and isinstance(move, Choose)):
        return False
    return bool(move.secret) and game.state.secrets[move.side.rival] == move.secret


def _has_guess(game: Game) -> bool:
    return any(board.guesses for board in game.boards)


def _has_shown(game: Game, action: Action) -> bool:
    """Whether the action's page was showing this game. One drawn before it began has no id."""
    side = _side_of(game, action.board) if action.board else Side.FIRST
    if side is None:
        return False
    if action.name not in ("give_up", "new") or (action.board and game.state.is_over):
        return True
    # Nobody ends a game whose latest guess they have not seen. A program need not give the turn.
    needs_turn = action.turn or (action.name == "new" and not action.board and _has_guess(game))
    return not needs_turn or action.turn == game.state.boards[side].turn

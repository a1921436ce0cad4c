"""Finds the game that a page's action is meant for, and plays the action's move in it."""

from uuid import UUID

from games.logic.duel import Side
from games.logic.moves import Choose, Quit
from games.models import Board, Boards, Game
from games.players.models import Player
from games.views.actions import Action


def play_action(game: Game, action: Action) -> bool:
    """Plays the action's move. False for a retry."""
    move = action.as_move(game.state, _side_of(game, action.board) or Side.FIRST)
    # The outbox may send the same secret again, which is a harmless retry. Its requests are known
    # by their `account` field. A plain form that sends a secret twice is refused.
    if isinstance(move, Choose) and "account" in action.form:
        is_resent = move.secret and game.state.secrets[move.side.rival] == move.secret
        return not is_resent and game.play(move)
    return game.play(move)


def leave(game: Game) -> None:
    """Leaves an open game: gives it up if it has a guess, and deletes it if it has none."""
    if game.state.is_over:
        return
    if _has_guess(game):
        game.play(Quit(game.state.holder or Side.FIRST))
    else:
        game.delete()


def board_among(boards: Boards, named: str | None) -> Board | None:
    """Picks the board to show or play on. `named` is the board id that the page sent, if any.

    The named board's game comes first, if it is open or is the latest. Next comes the latest open
    board, and then the latest board of all.
    """
    boards = boards.select_related("game").order_by("-touched_at")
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


def _has_guess(game: Game) -> bool:
    return any(board.guesses for board in game.boards)


def has_shown(game: Game, action: Action) -> bool:
    """Whether the page that sent the action was showing this game.

    A page that was drawn before the game began sends no board id.
    """
    side = _side_of(game, action.board) if action.board else Side.FIRST
    if side is None:
        return False
    if action.name not in ("give_up", "new") or (action.board and game.state.is_over):
        return True
    # Giving up or starting again is accepted only from a page that has seen the latest guess, which
    # the action's turn shows. A program may leave the turn out.
    needs_turn = action.turn or (action.name == "new" and not action.board and _has_guess(game))
    return not needs_turn or action.turn == game.state.boards[side].turn

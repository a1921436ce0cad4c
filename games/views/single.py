"""A page on which one player works at one secret."""

from abc import abstractmethod
from typing import Any

from games.actions import Action
from games.display import BoardView, NotesView, Phase, TableView
from games.logic.refusals import GameOver, StalePage
from games.models import Board, Mode
from games.players.models import Player
from games.views.table import TablePage


class SinglePage(TablePage):
    changed: Board | None = None  # Spares the answer reading it back.

    @abstractmethod
    def find_board(self, player: Player) -> Board | None: ...

    @abstractmethod
    def start_board(self, player: Player) -> Board:
        """Called at the first action, so that looking at the page stores nothing."""

    def more_context(self, player: Player | None, board: Board | None) -> dict[str, Any]:
        return {}

    def act(self, player: Player, action: Action) -> None:
        board = self.find_board(player)
        if action.board and (board is None or action.board != str(board.id)):
            raise StalePage
        board = board or self.start_board(player)
        if action.name == "guess":
            if board.state.has_played(action.turn, action.code):
                return
            board.state.check_guess(action.turn, action.code)
            board.add_guess(action.code)
        elif action.name == "give_up" and board.gave_up:
            return
        elif board.state.outcome:
            raise GameOver
        elif action.name == "give_up":
            board.give_up()
        else:
            self.use_notepad(board, action)
        if board.state.outcome:
            board.record(board.state.outcome, owners=board.mode != Mode.GUEST)
        self.changed = board

    def context(self, player: Player | None) -> dict[str, Any]:
        board = self.changed or (self.find_board(player) if player else None)
        return {"table": self.table_for(board), **self.more_context(player, board)}

    def table_for(self, board: Board | None) -> TableView:
        if board is None:
            return TableView(self.variant, Phase.GUESS)
        state = board.state
        return TableView(
            variant=self.variant,
            phase=Phase.IDLE if state.outcome else Phase.GUESS,
            board_id=str(board.id),
            mine=BoardView.of(board, reveal=state.outcome is not None),
            notes=NotesView.of(board, state),
            outcome=state.outcome,
            hit_limit=state.is_full and not state.solved,
        )

"""A page on which two boards take turns on one device."""

from abc import abstractmethod

from games.logic.duel import Side
from games.logic.game import Seating
from games.models import Game
from games.players.models import Player
from games.views.actions import Action
from games.views.choice import ChoosesSetup
from games.views.display import Phase, TableView, table_of
from games.views.table import TablePage


class DuelPage(ChoosesSetup, TablePage):
    offers_new_game = True

    @abstractmethod
    def after_secret(self, duel: Game, action: Action) -> None:
        """Called after one side has chosen a secret. Have the other choose, or pass the device."""

    def after_guess(self, duel: Game) -> None:
        """Called after a guess. A rival that is not a person, such as the CPU, plays here."""

    def find_duel(self, player: Player | None) -> Game | None:
        if self.changed or player is None:
            return self.changed
        board = self.board_to_resume(player)
        return board.load_game() if board else None

    def start_duel(self, player: Player, level: str = "") -> Game:
        boards: list[dict[str, object]] = [{"player": player}, {"counts": False}]
        return Game.start(self.mode, self.game_setup, Seating.ONE_DEVICE, boards, level=level)

    def find_game(self, player: Player) -> Game | None:
        return self.find_duel(player)

    def start_game(self, player: Player, before: Game | None) -> Game:
        return self.start_duel(player, before.level if before else "")

    def after_move(self, game: Game, action: Action) -> None:
        if action.name == "secret":
            self.after_secret(game, action)
        elif action.name == "guess":
            self.after_guess(game)

    def table_for(self, duel: Game | None, knows_own_secret: bool) -> TableView:
        if duel is None:
            return TableView(self.game_setup, Phase.SECRET)
        return table_of(duel, side_in_view(duel), knows_own_secret=knows_own_secret)


def side_in_view(duel: Game | None) -> Side:
    """The side whose board is shown: the device's holder, or its owner once the duel is over."""
    if duel is None or duel.state.is_over:
        return Side.FIRST
    return duel.state.holder or Side.FIRST

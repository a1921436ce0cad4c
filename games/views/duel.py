"""The two duels that are played on one device."""

from abc import abstractmethod
from random import SystemRandom
from typing import Any

from games.actions import Action
from games.display import BoardView, NotesView, Phase, TableView
from games.logic import cpu, refusals
from games.logic.duel import Side
from games.models import LEVELS, Board, Duel, Mode
from games.players.models import Player
from games.views.choice import ChoosesVariant
from games.views.table import TablePage


class DuelPage(ChoosesVariant, TablePage):
    @abstractmethod
    def after_secret(self, duel: Duel, action: Action) -> None: ...

    def after_guess(self, duel: Duel) -> None:
        """The other side's part of the turn, if it needs no one to play it."""

    def find_duel(self, player: Player | None) -> Duel | None:
        if player is None:
            return None
        duels = Duel.objects.filter(
            first__player=player, first__mode=self.mode, first__variant=self.variant
        )
        return duels.select_related("first", "second").order_by("-first__touched_at").first()

    def start_duel(self, player: Player, level: str = "") -> Duel:
        first, second = (Board.start(player, self.mode, self.variant, "") for _ in Side)
        return Duel.objects.create(first=first, second=second, level=level)

    def act(self, player: Player, action: Action) -> None:
        duel = self.find_duel(player)
        if duel is None and not action.board:
            duel = self.start_duel(player)
        # A page that was drawn before the duel began speaks for the first side.
        ids = [str(board.id) for board in duel.boards] if duel else []
        if duel is None or (action.board and action.board not in ids):
            if action.name == "new":
                return  # A double tap, or another tab has started the new game already.
            raise refusals.StalePage
        side = Side(ids.index(action.board)) if action.board else Side.FIRST
        if action.name == "new":
            self.start_again(player, duel)
        elif action.name == "secret":
            self.choose(duel, side, action)
        elif not duel.has_secrets:
            raise refusals.NotChosenYet
        elif not self.is_retry(duel, side, action):
            if duel.state.is_over:
                raise refusals.GameOver
            if side != duel.holder:
                raise refusals.StalePage
            self.play(duel, side, action)
            duel.record_if_over()

    def is_retry(self, duel: Duel, side: Side, action: Action) -> bool:
        board = duel.boards[side].state
        if action.name == "guess":
            return board.has_played(action.turn, action.code)
        if action.name == "pass":
            return side != duel.holder and action.turn == board.turn
        return action.name == "give_up" and board.gave_up

    def choose(self, duel: Duel, side: Side, action: Action) -> None:
        target = duel.boards[side.rival]
        if target.secret or side != duel.holder:
            raise refusals.AlreadyChosen
        self.variant.rules.check(action.code)
        target.secret = action.code
        target.save()
        self.after_secret(duel, action)

    def play(self, duel: Duel, side: Side, action: Action) -> None:
        board = duel.boards[side]
        if action.name == "guess":
            duel.state.check_guess(side, action.turn, action.code)
            board.add_guess(action.code)
            self.after_guess(duel)
        elif action.name == "pass":
            if duel.state.to_play == side:
                raise refusals.GuessFirst
            duel.hand_to(side.rival)
        elif action.name == "give_up":
            board.give_up()
        else:
            self.use_notepad(board, action)

    def start_again(self, player: Player, duel: Duel) -> None:
        if not duel.state.is_over:
            if duel.first.state.rows:
                duel.boards[duel.holder].give_up()
                duel.record_if_over()
            else:
                Board.objects.filter(id__in=[duel.first_id, duel.second_id]).delete()
        self.start_duel(player, duel.level)

    def table_for(self, duel: Duel | None, knows_own_secret: bool) -> TableView:
        if duel is None:
            return TableView(self.variant, Phase.SECRET)
        state = duel.state
        side = Side.FIRST if state.is_over else Side(duel.holder)
        mine, theirs = duel.boards[side], duel.boards[side.rival]
        if not duel.has_secrets:
            return TableView(self.variant, Phase.SECRET, str(mine.id))
        playing = Phase.GUESS if state.to_play == side else Phase.STUDY
        return TableView(
            variant=self.variant,
            phase=Phase.IDLE if state.is_over else playing,
            board_id=str(mine.id),
            mine=BoardView.of(mine, reveal=state.is_over),
            theirs=BoardView.of(theirs, reveal=state.is_over or knows_own_secret),
            notes=NotesView.of(mine, mine.state),
            outcome=state.outcome(side),
            hit_limit=state.hit_limit,
            is_last_chance=state.is_last_chance,
        )


class CpuPage(DuelPage):
    template_name = "games/cpu.html"
    mode = Mode.CPU

    def after_secret(self, duel: Duel, action: Action) -> None:
        duel.level = str(action.form.get("level", cpu.Level.NORMAL))
        if duel.level not in LEVELS:
            raise refusals.UnknownAction
        duel.save()
        duel.first.secret = self.variant.draw_secret()
        duel.first.save()

    def after_guess(self, duel: Duel) -> None:
        board = duel.second.state
        guess = cpu.next_guess(board.rules, cpu.Level(duel.level), board.rows, SystemRandom())
        duel.second.add_guess(guess)

    def context(self, player: Player | None) -> dict[str, Any]:
        duel = self.find_duel(player)
        table = self.table_for(duel, knows_own_secret=True)
        level = duel.level if duel and duel.level else cpu.Level.NORMAL
        if table.phase is Phase.SECRET and self.request.POST.get("level") in LEVELS:
            level = self.request.POST["level"]  # A refused secret keeps the level beside it.
        return {"table": table, "levels": LEVELS, "level": level, "level_name": LEVELS[level]}


class TwoPlayersPage(DuelPage):
    template_name = "games/two_players.html"
    mode = Mode.TWO_PLAYERS

    def after_secret(self, duel: Duel, action: Action) -> None:
        duel.hand_to(Side(duel.holder).rival)

    def context(self, player: Player | None) -> dict[str, Any]:
        duel = self.find_duel(player)
        table = self.table_for(duel, knows_own_secret=False)
        holder = duel.holder + 1 if duel and not table.outcome else 1
        return {"table": table, "holder": holder, "other": 3 - holder}

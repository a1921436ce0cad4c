"""How a mode takes part in the rest of the site. Each app registers its own in `modes.py`."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any, TypeVar
from uuid import UUID

from django.db.models import QuerySet, TextChoices
from django.urls import NoReverseMatch, reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.logic.setup import Setup
from games.models import Board
from games.players.models import Player
from games.setups.presets import label_of, query_for
from solver.engine.rules import Code

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Listed:
    """A line of "Your open games"."""

    url: str
    title: str
    status: str
    at: datetime
    is_due: bool = False  # Someone else is waiting for this player.


class Purpose(TextChoices):
    """What a person comes to the site for."""

    PLAY = "play", gettext_lazy("Play")
    TODAY = "today", gettext_lazy("Today’s puzzle")
    WITH_OTHERS = "with-others", gettext_lazy("With others")
    GET_BETTER = "get-better", gettext_lazy("Get better")
    SOLVE = "solve", gettext_lazy("Solve")


class GameMode:
    """A mode needs a name, a label and a page. The rest is for one with tables of its own."""

    name: str  # As it is stored in each game.
    label: "StrOrPromise"
    page = ""  # The name of the URL at which it starts. Without one, it is in no menu.
    icon = "bull"  # One of those in templates/parts/icons.html.
    about: "StrOrPromise" = ""  # For its line on the home page.
    position = 100  # In menus and statistics.
    purpose = Purpose.PLAY  # Its heading in the menu and on the home page.
    needs_a_friend = False  # If it does, its heading is "With others".
    worker_script = ""  # A static file, which is added to the service worker.

    # From a board to the puzzle that many players share. One attempt at each counts.
    shared_by = ""
    read_with = ""  # What `url` and `title` read through a board, if not just that.
    # For a puzzle with no table of its own: the columns in which two attempts at it agree.
    same_puzzle: tuple[str, ...] = ()
    has_streak = False
    is_shareable = True  # Its reviews may be shared by link.
    is_on_dashboard = True  # Its finished games are counted there.
    counts_unfinished = False  # Its figures need a guest's abandoned game, though not whose it was.

    def url(self, board: Board) -> str:
        """Where a game is played."""
        try:
            path = reverse(self.page or self.name)
        except NoReverseMatch:
            return "/"  # A mode that was never registered, or has been taken away.
        query = [query_for(board.setup), "" if board.outcome else f"game={board.id}"]
        return f"{path}?{'&'.join(filter(None, query))}".rstrip("?")

    def title(self, board: Board) -> str:
        return f"{self.label} · {label_of(board.setup)}"

    def details(self, boards: Sequence[Board]) -> Mapping[UUID, str]:
        """A few words that tell each of these finished boards apart in the history, by its id."""
        return {}

    def why_uncounted(self, board: Board) -> str:
        """A sentence about a board whose `counts` is off."""
        return _("Another attempt at this puzzle counts instead.")

    def open_games(
        self, boards: Sequence[Board], player: Player | None, browser: str | None
    ) -> Iterable[Listed]:
        """`boards` are the player's open ones in this mode, each with a guess."""
        return [Listed(self.url(b), self.title(b), _("Your turn"), b.touched_at) for b in boards]

    def reminder(self, player: Player | None) -> str:
        """A few words for the head of the home page, which lead to this mode's page."""
        return ""

    def hidden_games(self, player: Player) -> Collection[UUID]:
        """Finished games that would give a secret away just now."""
        return ()

    def cover_up(self, player: Player, setup: Setup, secret: Code) -> None:
        """Someone else will try this secret at the player's device. Drop whatever would tell it."""

    def would_spoil(self, board: Board, reader: Player | None) -> bool:
        """Whether a shared review must wait until its reader has finished the same puzzle."""
        columns = [self.shared_by] if self.shared_by else self.same_puzzle
        columns = columns or (["source"] if board.source else [])
        if not columns:
            return False
        puzzle = Board.objects.filter(id=board.id).values(*columns).get()
        return reader is None or not reader.boards.results().filter(**puzzle).exists()

    def puzzle_url(self, board: Board) -> str:
        """Where anyone can play the same secret. Empty if its address is private."""
        return ""

    def review_template(self, board: Board) -> str:
        """For a finished board of any mode that this one reviews in its own way."""
        return ""

    def catch_up(self, player: Player) -> None:
        """Results are about to be read, so end any game whose time has run out."""

    def change_hands(self, browser: str, account: Player | None) -> None:
        """Someone has signed in or out at this browser."""

    def merge(self, guest: Player, account: Player) -> None:
        """The guest's boards are the account's now. Give it whatever else they own."""

    def export(self, player: Player) -> dict[str, Any]:
        """More keys for the player's download. A long list may be an iterator."""
        return {}

    def forget(self, player: Player) -> None:
        """The player is being deleted. Their boards go next."""

    def owners(self) -> QuerySet[Player] | None:
        """The players who own something besides boards, and so must not be purged."""
        return None

    def live_figures(self) -> dict[str, int]:
        """For the head of the dashboard."""
        return {}


M = TypeVar("M", bound=type[GameMode])
_modes: dict[str, GameMode] = {}


def register(mode: M) -> M:
    _modes[mode.name] = mode()
    return mode


def all_modes() -> list[GameMode]:
    return sorted(_modes.values(), key=lambda mode: mode.position)


def mode_named(name: str) -> GameMode:
    """Games outlive their mode, so an unknown name gets a plain one."""
    if name in _modes:
        return _modes[name]
    mode = GameMode()
    mode.name, mode.label = name, name.replace("-", " ").capitalize()
    return mode

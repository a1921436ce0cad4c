"""How a mode plugs into the rest of the site. Each app registers its modes in its `modes.py`."""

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
    """What the rest of the site knows about a mode.

    A mode needs only a name, a label and a page. Most of the rest is for a mode that has database
    tables of its own.
    """

    name: str  # Stored in each game's `mode` field.
    label: "StrOrPromise"
    page = ""  # The URL name of the mode's first page. A mode without a page is in no menu.
    icon = "bull"  # The name of an icon in templates/parts/icons.html.
    about: "StrOrPromise" = ""  # The mode's description on the home page.
    position = 100  # The mode's place in menus and statistics, lowest first.
    purpose = Purpose.PLAY  # The heading that the mode is under, in the menu and on the home page.
    needs_a_friend = False  # If true, the heading is "With others", whatever `purpose` says.
    worker_script = ""  # A static file, which is added to the service worker.

    # The lookup from a board to a puzzle that many players share, such as "puzzle_attempt__puzzle".
    # Only one of a player's attempts at each puzzle counts.
    shared_by = ""
    # The lookup to load with a board for `url` and `title`, if they need more than `shared_by`.
    read_with = ""
    # For a puzzle with no table of its own: the board lookups that identify the puzzle, such as
    # ("setup", "game__clues").
    same_puzzle: tuple[str, ...] = ()
    has_streak = False
    is_shareable = True  # The mode's reviews may be shared by link.
    is_on_dashboard = True  # The dashboard counts the mode's finished games.
    # The mode's figures include unfinished games. So the purge keeps a guest's abandoned game, and
    # removes its player, notes and moves.
    counts_unfinished = False

    def url(self, board: Board) -> str:
        """The address at which this board's game is played."""
        try:
            path = reverse(self.page or self.name)
        except NoReverseMatch:
            return "/"  # A mode that was never registered, or has been taken away.
        query = [query_for(board.setup), "" if board.outcome else f"game={board.id}"]
        return f"{path}?{'&'.join(filter(None, query))}".rstrip("?")

    def title(self, board: Board) -> str:
        return f"{self.label} · {label_of(board.setup)}"

    def details(self, boards: Sequence[Board]) -> Mapping[UUID, str]:
        """By board id, a few words that tell these finished boards apart in the history."""
        return {}

    def why_uncounted(self, board: Board) -> str:
        """A sentence that tells the player why this board does not count in their statistics."""
        return _("Another attempt at this puzzle counts instead.")

    def open_games(
        self, boards: Sequence[Board], player: Player | None, browser: str | None
    ) -> Iterable[Listed]:
        """This mode's lines in "Your open games".

        `boards` are the player's unfinished boards in this mode that have at least one guess.
        """
        return [Listed(self.url(b), self.title(b), _("Your turn"), b.touched_at) for b in boards]

    def reminder(self, player: Player | None) -> str:
        """A few words for the top of the home page, shown as a link to this mode's page."""
        return ""

    def hidden_games(self, player: Player) -> Collection[UUID]:
        """The ids of the player's finished games that would give a secret away if shown now."""
        return ()

    def cover_up(self, player: Player, setup: Setup, secret: Code) -> None:
        """Called when someone else is to try this secret on the player's device.

        The mode must drop whatever would give the secret away.
        """

    def would_spoil(self, board: Board, reader: Player | None) -> bool:
        """Whether a shared review must wait until its reader has finished the same puzzle."""
        columns = [self.shared_by] if self.shared_by else self.same_puzzle
        columns = columns or (["source"] if board.source else [])
        if not columns:
            return False
        puzzle = Board.objects.filter(id=board.id).values(*columns).get()
        return reader is None or not reader.boards.results().filter(**puzzle).exists()

    def puzzle_url(self, board: Board) -> str:
        """The address at which anyone can play this board's secret, or "" if that is private."""
        return ""

    def review_template(self, board: Board) -> str:
        """A template that replaces the usual review of a finished board, or "" for none.

        Every mode is asked, so the board may belong to another mode.
        """
        return ""

    def catch_up(self, player: Player) -> None:
        """Called before the player's results are read, to end any game whose time has run out."""

    def change_hands(self, browser: str, account: Player | None) -> None:
        """Called when someone signs in at this browser, or signs out (`account` is then None)."""

    def merge(self, guest: Player, account: Player) -> None:
        """Moves whatever else the guest owns to the account. The boards have already moved."""

    def export(self, player: Player) -> dict[str, Any]:
        """Extra entries for the player's data download. A long list may be an iterator."""
        return {}

    def forget(self, player: Player) -> None:
        """Called when the player's account is being deleted, before their boards are removed."""

    def owners(self) -> QuerySet[Player] | None:
        """The players who own something besides boards, and so must not be purged."""
        return None

    def live_figures(self) -> dict[str, int]:
        """Figures for the top of the dashboard, by label."""
        return {}


M = TypeVar("M", bound=type[GameMode])
_modes: dict[str, GameMode] = {}


def register(mode: M) -> M:
    _modes[mode.name] = mode()
    return mode


def all_modes() -> list[GameMode]:
    return sorted(_modes.values(), key=lambda mode: mode.position)


def mode_named(name: str) -> GameMode:
    """The mode with this name. Games can outlive their mode, so an unknown name gets a stand-in."""
    if name in _modes:
        return _modes[name]
    mode = GameMode()
    mode.name, mode.label = name, name.replace("-", " ").capitalize()
    return mode

"""The ways in which people write a reply. A new one is a row in this table."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property


class Form(Enum):
    """How a notation's words are put together."""

    LABELS = auto()  # A count beside each word, in either order; or a mark for each peg.
    BOTH_LABELS = auto()  # The same, but its first word alone would mean something else.
    PAIR = auto()  # Two bare numbers, bulls first.
    PAIR_COWS_FIRST = auto()
    PAIR_TOTAL_FIRST = auto()  # How many are right, then how many of those are in place.
    SIGNS = auto()  # A plus and a minus, which may also be a dash.
    PLACES = auto()  # A mark for each place. Only their counts are used.
    CLUE = auto()  # A sentence, as in a lock riddle.


@dataclass(frozen=True)
class Notation:
    name: str
    example: str  # One bull and two cows.
    bull_words: str = ""
    cow_words: str = ""
    form: Form = Form.LABELS
    none_words: str = ""  # Its own word for no bulls and no cows; or for a place, no match.
    is_rare: bool = False  # It gives way to any other that fits the whole text.

    @cached_property
    def meanings(self) -> dict[str, int]:
        """For each word, its place in a reply: 0 for bulls and 1 for cows."""
        return dict.fromkeys(self.bull_words.split(), 0) | dict.fromkeys(self.cow_words.split(), 1)


NOTATIONS = (
    Notation("numbers", "1 2", form=Form.PAIR),
    Notation("cows-first", "2 1", form=Form.PAIR_COWS_FIRST, is_rare=True),
    Notation("total-first", "3 1", form=Form.PAIR_TOTAL_FIRST, is_rare=True),
    Notation("bulls-cows", "1B 2C", "b bull bulls 🐂 🐃", "c cow cows 🐄 🐮"),
    Notation(
        "black-white", "1B 2W", "b black blacks ● ⚫ ■ ⬛ 黒", "w white whites ○ ◯ ⚪ □ ⬜ 白"
    ),
    Notation("red-white", "1R 2W", "r red reds 🔴 赤", "w white whites ⚪ 白"),
    Notation("hit-blow", "1H 2B", "h hit hits ヒット", "b blow blows ブロー ブロウ"),
    Notation("a-b", "1A2B", "a", "b"),
    Notation("eat-bite", "1EAT 2BITE", "eat eats e イート", "bite bites b バイト"),
    Notation(
        "strike-ball",
        "1S 2B",
        "s strike strikes ストライク",
        "b ball balls ボール",
        none_words="out アウト",
    ),
    Notation("korean", "1스트라이크 2볼", "스트라이크", "볼", none_words="낫싱 아웃"),
    Notation("russian", "1 бык 2 коровы", "бык быка быков быки б", "корова коровы коров корову к"),
    Notation("chinese", "1公牛 2母牛", "公牛", "母牛 奶牛"),
    Notation("fermi-pico", "Fermi Pico Pico", "fermi", "pico", none_words="bagels bagel"),
    Notation("exact-partial", "1 exact 2 partial", "exact", "partial misplaced near"),
    Notation(
        "correct-misplaced", "1 correct 2 misplaced", "correct right", "misplaced", Form.BOTH_LABELS
    ),
    Notation("x-o", "XOO", "x", "o"),
    Notation("double-circle", "◎○○", "◎", "○ ◯"),
    Notation("circle-triangle", "○△△", "○ ◯ 〇", "△ ▲"),
    Notation("circle-cross", "○△×△", "○ ◯ 〇 o", "△ ▲", Form.PLACES, "× ✕ x"),
    Notation("plus-minus", "+--", "+", "-", Form.SIGNS),
    Notation("squares", "🟩🟨⬜🟨", "🟩", "🟨", Form.PLACES, "⬜ ⬛"),
    Notation("circles", "🟢🟡⚪🟡", "🟢", "🟡", Form.PLACES, "⚪ ⚫", is_rare=True),
    Notation("clue", "three are right, one in its place", form=Form.CLUE),
)
BY_NAME = {notation.name: notation for notation in NOTATIONS}
LABELS = {
    word for notation in NOTATIONS if notation.form is Form.LABELS for word in notation.meanings
}

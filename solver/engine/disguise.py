"""A disguise renames the symbols and reorders the places. It changes only how a game looks."""

from dataclasses import dataclass
from random import Random
from typing import Self

from solver.engine.rules import Code, Row, Rules


@dataclass(frozen=True)
class Disguise:
    order: tuple[int, ...]  # Place i of a disguised code comes from place order[i].
    names: dict[str, str]

    @classmethod
    def draw(cls, rules: Rules, random: Random) -> Self:
        names = random.sample(rules.alphabet, rules.symbols)
        order = random.sample(range(rules.length), rules.length)
        if rules.bars_zero:  # 0 must keep its name, and the first place must stay first.
            names.sort(key=lambda name: name != "0")
            order.sort(key=bool)
        return cls(tuple(order), dict(zip(rules.alphabet, names, strict=True)))

    def on(self, code: Code) -> Code:
        return "".join(self.names[code[place]] for place in self.order)

    def on_row(self, row: Row) -> Row:
        return row._replace(guess=self.on(row.guess))

    def off(self, code: Code) -> Code:
        symbols = {name: symbol for symbol, name in self.names.items()}
        return "".join(symbols[code[self.order.index(place)]] for place in range(len(code)))

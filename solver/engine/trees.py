"""A whole strategy as a tree of guesses, which anyone can check without trusting the search."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, permutations, product
from typing import Any

from solver.engine.refusals import BadTree, Refusal
from solver.engine.rules import Code, Reply, Rules


@dataclass(frozen=True)
class Tree:
    guess: Code
    replies: dict[Reply, "Tree"] = field(default_factory=dict)  # Every reply except the win.

    def as_json(self) -> str:
        def nested(tree: Tree) -> dict[str, Any]:
            replies = {_name(reply): nested(later) for reply, later in tree.replies.items()}
            return {"guess": tree.guess, "replies": replies} if replies else {"guess": tree.guess}

        return json.dumps(nested(self), ensure_ascii=False) + "\n"

    def as_dot(self) -> str:
        numbers = count()

        def lines(tree: Tree, own: int) -> Iterator[str]:
            yield f"  n{own} [label={json.dumps(tree.guess, ensure_ascii=False)}];"
            for reply, later in tree.replies.items():
                yield f'  n{own} -> n{(its := next(numbers))} [label="{_name(reply)}"];'
                yield from lines(later, its)

        return "\n".join(["digraph strategy {", *lines(self, next(numbers)), "}\n"])

    def guesses(self) -> Iterator[Code]:
        """The guess at each node, once only, even if a DOT graph that was read has a cycle."""
        stack, seen = [self], {id(self)}
        while stack:
            yield (tree := stack.pop()).guess
            later = {id(each): each for each in tree.replies.values() if id(each) not in seen}
            seen.update(later)
            stack += later.values()

    @classmethod
    def read(cls, text: str) -> "Tree":
        """Read a tree in the form that `as_json` or `as_dot` writes."""
        try:
            return (
                _from_dot(text) if text.lstrip().startswith("digraph") else _from(json.loads(text))
            )
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            why = 'It must be JSON like {"guess": "1122", "replies": {"0,1": {…}}}, or DOT.'
            raise BadTree(why=why) from None


def _name(reply: Reply) -> str:
    return f"{reply.bulls},{reply.cows}"


def _reply(name: str) -> Reply:
    return Reply(*map(int, name.split(",")))


def _from(node: dict[str, Any]) -> Tree:
    replies = {_reply(name): _from(later) for name, later in node.get("replies", {}).items()}
    return Tree(node["guess"].strip(), replies)


def _from_dot(text: str) -> Tree:
    nodes = re.findall(r'^\s*(\w+) \[label=(".*")\];', text, re.MULTILINE)
    trees = {name: Tree(json.loads(label)) for name, label in nodes}
    for start, end, name in re.findall(r'(\w+) -> (\w+) \[label="(.*)"\];', text):
        trees[start].replies[_reply(name)] = trees[end]
    return trees["n0"]


def play(rules: Rules, tree: Tree) -> dict[int, int]:
    """How many secrets the tree finds with each number of guesses. It uses no kernel."""
    histogram: Counter[int] = Counter()
    stack = [(tree, list(_every_code(rules)), 1)]
    while stack:
        tree, secrets, turn = stack.pop()
        guess = rules.spell(tree.guess)
        try:
            rules.check_symbols(guess)
        except Refusal:
            raise BadTree(why=f"{tree.guess!r} is not a guess in this game.") from None
        groups = defaultdict(list)
        for secret in secrets:
            groups[rules.reply_to(secret, guess)].append(secret)
        histogram[turn] += len(groups.pop(Reply(rules.length, 0), ()))
        for reply, group in groups.items():
            if reply not in tree.replies or turn > rules.total:
                where = f"after {tree.guess} gets {_name(reply)} as guess {turn}"
                raise BadTree(why=f"It never finds {group[0]}: it has no way on {where}.")
            stack.append((tree.replies[reply], group, turn + 1))
    return dict(sorted((+histogram).items()))


def _every_code(rules: Rules) -> Iterator[Code]:
    if rules.words:
        return iter(rules.words)
    alphabet, length = rules.alphabet, rules.length
    codes = product(alphabet, repeat=length) if rules.repeats else permutations(alphabet, length)
    return ("".join(code) for code in codes if not (rules.bars_zero and code[0] == "0"))

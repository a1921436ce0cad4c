"""The base of every named refusal. It needs no Django, so pure code can raise one."""

import re


class Refusal(Exception):
    """Something that was asked for and cannot be done."""

    def __init__(self, **values: object) -> None:
        super().__init__(type(self).__name__)
        self.values = values

    @property
    def code(self) -> str:
        """The name as programs see it: `OutOfTurn` is `out_of_turn`."""
        return re.sub(r"(?<!^)(?=[A-Z])", "_", type(self).__name__).lower()

from solver.engine.refusals import Refusal


class AlreadyPlayed(Refusal):
    """The board has this guess already."""


class GameOver(Refusal):
    """The game has ended."""


class StalePage(Refusal):
    """The action was meant for a game or a turn that is no longer the current one."""


class UnknownAction(Refusal):
    """The request is not one that the page makes."""

from solver.engine.refusals import Refusal


class AlreadyPlayed(Refusal):
    """The board has this guess already."""


class GameOver(Refusal):
    """The game has ended."""


class StalePage(Refusal):
    """The action was meant for a game or a turn that is no longer the current one."""


class UnknownAction(Refusal):
    """The request is not one that the page makes."""


class OutOfTurn(Refusal):
    """It is the other side's turn."""


class NotChosenYet(Refusal):
    """Play begins once both sides have a secret."""


class AlreadyChosen(Refusal):
    """A secret cannot be changed."""


class GuessFirst(Refusal):
    """The device is passed on after a guess, not before."""

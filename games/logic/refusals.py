from solver.engine.refusals import Refusal


class AlreadyPlayed(Refusal):
    """This guess has already been played on this board."""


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


class RuledOut(Refusal):
    """In strict play, an earlier row shows that this guess cannot be the secret."""


class RoundNotOver(Refusal):
    """A reveal or a rematch has to wait until the round is decided."""


class NoSuchGuess(Refusal):
    """A reply names a guess that is not waiting for one."""

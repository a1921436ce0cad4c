from solver.engine.refusals import Refusal


class NoSeat(Refusal):
    """This browser holds neither seat."""


class MatchFull(Refusal):
    """Both seats are taken."""


class MatchEnded(Refusal):
    """The link has expired, or the match was closed."""


class NobodyJoined(Refusal):
    """The second seat is still empty."""


class WrongRound(Refusal):
    """The action names a round that is not being played."""


class RoundOver(Refusal):
    """The round has been decided."""


class WrongReveal(Refusal):
    """The secret and salt do not hash to the commitment."""


class RevealFirst(Refusal):
    """A seat must confirm its win or draw, by revealing, before it asks for a rematch."""


class SpentHandover(Refusal):
    """The private link that moves a seat to another browser is wrong, or has been used."""


class OtherSeat(Refusal):
    """A browser cannot hold both seats."""


class WithoutSecret(Refusal):
    """The private link was made before the round's secret was chosen."""


class PlayHasBegun(Refusal):
    """It is too late to leave without a result."""

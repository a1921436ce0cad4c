from django.utils.translation import gettext_lazy as _

from games.logic.refusals import NoSuchGuess, RoundNotOver
from games.views import wording
from matches import refusals
from solver.engine.refusals import ImpossibleReply

SENTENCES: wording.Sentences = {
    **wording.SENTENCES,
    ImpossibleReply: _("That reply has more bulls and cows than the secret has places."),
    refusals.NoSeat: _("This browser has no seat in this match. It may have moved to another."),
    refusals.MatchFull: _("This match is full: two people are playing already."),
    refusals.MatchEnded: _("This match has ended."),
    refusals.NobodyJoined: _("Your friend has not joined yet."),
    refusals.WrongRound: _("That was meant for another round."),
    refusals.RoundOver: _("This round is already over."),
    RoundNotOver: _("That has to wait until the round is over."),
    NoSuchGuess: _("That guess is not waiting for a reply."),
    refusals.WrongReveal: _("That is not the secret that was chosen for this round."),
    refusals.RevealFirst: _("Reveal your secret to confirm this round first, or give it up."),
    refusals.SpentHandover: _("This private link has been used already, or is incomplete."),
    refusals.WithoutSecret: _(
        "This private link does not hold this round’s secret, so your seat stays where it is. "
        "Make a new link on the device where you chose the secret."
    ),
    refusals.PlayHasBegun: _("Play has begun, so leaving now is giving up the round."),
    refusals.OtherSeat: _("This browser already holds the other seat in this match."),
}

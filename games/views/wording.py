"""The sentence for each refusal that a game can meet."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, TypeAlias

from django.utils.translation import gettext_lazy as _

from games.logic import refusals
from games.logic.setup import Setup
from games.players.browser import NoCookie, SignedOut
from games.players.names import NameTooLong
from solver.engine import refusals as engine
from solver.engine.refusals import Refusal

if TYPE_CHECKING:
    from django_stubs_ext import StrPromise

Sentences: TypeAlias = Mapping[type[Refusal], "StrPromise"]

SENTENCES: Sentences = {
    engine.WrongLength: _("That needs %(length)s digits, and you gave %(given)s."),
    engine.UnknownSymbol: _("“%(symbol)s” is not in this game. Use %(first)s to %(last)s."),
    engine.RepeatedSymbol: _("%(symbol)s is repeated. Every digit must be different."),
    engine.LeadingZero: _("Under these rules a code never starts with 0."),
    refusals.AlreadyPlayed: _("You already played %(guess)s, as guess %(turn)s."),
    refusals.RuledOut: _("Guess %(turn)s rules out %(guess)s. Strict play needs one that fits."),
    refusals.GameOver: _("This game is already over."),
    refusals.StalePage: _("This game moved on in another tab. Here is where it stands."),
    refusals.UnknownAction: _("That is not a move in this game."),
    refusals.OutOfTurn: _("It is not your turn yet."),
    refusals.NotChosenYet: _("Play begins when both secrets have been chosen."),
    refusals.AlreadyChosen: _("That secret has already been chosen."),
    refusals.GuessFirst: _("Make your guess before you pass."),
    NameTooLong: _("A name can have %(most)s characters, and that has %(given)s."),
    SignedOut: _("This device has been signed out. Sign in again to go on with that game."),
    NoCookie: _("Playing needs cookies, to remember your game. Allow them and try again."),
}

COLOUR_SENTENCES: Sentences = {
    engine.RepeatedSymbol: _("%(symbol)s is repeated. Every colour must be different."),
    engine.WrongLength: _("That needs %(length)s pegs, and you gave %(given)s."),
}


def word(refusal: Refusal, setup: Setup, sentences: Sentences = SENTENCES) -> str:
    if setup.is_colours:
        sentences = {**sentences, **COLOUR_SENTENCES}
    return str(sentences[type(refusal)]) % refusal.values

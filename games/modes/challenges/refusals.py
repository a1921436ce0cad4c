from django.utils.translation import gettext_lazy as _

from games.groups import refusals as groups
from games.views import wording
from solver.engine.refusals import NoSuchRiddle, Refusal
from solver.reasoning import NO_SUCH_RIDDLE


class OwnChallenge(Refusal):
    """The setter knows the secret, and so may not guess it."""


class ChallengeClosed(Refusal):
    """An admin has closed the challenge, it is withdrawn work, or its setter has been deleted."""


class NotStarted(Refusal):
    """The round has not started, so nobody may play yet."""


class RoundEnded(Refusal):
    """The setter has ended the round that the action was for."""


class EndRoundFirst(Refusal):
    """The next round cannot be set until the current round has ended."""


class NextRoundIsSet(Refusal):
    """Another page has already set the next round, with a different secret or setup."""


class TitleTooLong(Refusal):
    """The title would not fit at the head of a page."""


class TooMuchWork(Refusal):
    """The group already has MAX_GROUP_WORK pieces of work."""


class NoHints(Refusal):
    """The setter has turned hints off."""


class Removed(Refusal):
    """The setter has removed this player."""


class NoSuchMember(Refusal):
    """The member has left the challenge, or was never in it."""


class NameNeeded(Refusal):
    """Players who share a device are told apart by name, so each must give one."""


class SignOutFirst(Refusal):
    """An account is one person, so it cannot join as someone else."""


class NoSuchCode(Refusal):
    """The short code is wrong, or has expired."""


SENTENCES: wording.Sentences = {
    **groups.SENTENCES,
    NoSuchRiddle: NO_SUCH_RIDDLE,
    OwnChallenge: _("You set this challenge, so it is for others to guess."),
    ChallengeClosed: _("This challenge has been closed."),
    NotStarted: _("The round has not started yet."),
    RoundEnded: _("The round had ended, so that was not played."),
    EndRoundFirst: _("End this round before you start the next."),
    NextRoundIsSet: _("The next round has been set already, with another secret or other rules."),
    TitleTooLong: _("A title can have %(most)s characters, and that has %(given)s."),
    TooMuchWork: _("A group can have %(most)s pieces of work. Delete an old one first."),
    NoHints: _("This challenge has no hints."),
    Removed: _("The setter has removed you from this challenge."),
    NoSuchMember: _("That player is not in this challenge."),
    NameNeeded: _("To join as someone else, type your name."),
    SignOutFirst: _("To join as someone else, sign out first."),
    NoSuchCode: _("No challenge or group has that code. Check it, or ask whether it has expired."),
}

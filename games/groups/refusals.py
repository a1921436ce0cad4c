from django.utils.translation import gettext_lazy as _

from games.setups.presets import USUAL
from games.views import wording
from solver.engine.refusals import Refusal


class GroupNeedsName(Refusal):
    """A lasting group is told from a challenge's by its name."""


class MemberNeedsName(Refusal):
    """The others must know who it is."""


class GroupClosed(Refusal):
    """An owner has closed it to newcomers."""


class GroupFull(Refusal):
    """It has MAX_MEMBERS."""


class TooManyGroups(Refusal):
    """The player is in MAX_GROUPS."""


class TheirGroupsAreFull(Refusal):
    """Whoever was to be let back in is now in MAX_GROUPS."""


class RemovedFromGroup(Refusal):
    """Only an owner can let them back in."""


class NotInGroup(Refusal):
    """An owner has acted on someone who has been removed meanwhile."""


SENTENCES: wording.Sentences = {
    **wording.SENTENCES,
    GroupNeedsName: _("Give the group a name."),
    MemberNeedsName: _("Type a name, so that the others know who it is."),
    GroupClosed: _("This group is closed to newcomers. Ask an owner to open it."),
    GroupFull: _("This group is full. It can have %(most)s members."),
    TooManyGroups: _(
        "You are in the most groups that a player can be in: %(most)s. Leave one first."
    ),
    TheirGroupsAreFull: _("They are in the most groups that a player can be in: %(most)s."),
    RemovedFromGroup: _("An owner has removed you from this group."),
    NotInGroup: _("They have been removed. Let them back in first."),
}


def sentence_for(refusal: Refusal, sentences: wording.Sentences = SENTENCES) -> str:
    """For a page with no game on it."""
    return wording.word(refusal, USUAL, sentences)

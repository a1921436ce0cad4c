from django.utils.translation import gettext_lazy as _

from games.setups.presets import USUAL
from games.views import wording
from solver.engine.refusals import Refusal


class GroupNeedsName(Refusal):
    """A name is required, because only its name tells a lasting group from a challenge's."""


class MemberNeedsName(Refusal):
    """A member needs a name, so that the others know who they are."""


class GroupClosed(Refusal):
    """An owner has closed the group to newcomers."""


class GroupFull(Refusal):
    """The group already has MAX_MEMBERS members."""


class TooManyGroups(Refusal):
    """The player is already in MAX_GROUPS groups."""


class TheirGroupsAreFull(Refusal):
    """A removed member cannot be let back in, because they are now in MAX_GROUPS groups."""


class RemovedFromGroup(Refusal):
    """The player has been removed from the group. Only an owner can let them back in."""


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
    """The refusal in words, for a page that has no game and so no setup."""
    return wording.word(refusal, USUAL, sentences)

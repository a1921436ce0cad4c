from django.utils.translation import gettext_lazy as _

from games import wording
from solver.engine.refusals import Refusal


class OwnChallenge(Refusal):
    """The setter knows the secret."""


class ChallengeClosed(Refusal):
    """An admin has closed it."""


SENTENCES: wording.Sentences = {
    **wording.SENTENCES,
    OwnChallenge: _("You set this challenge, so it is for others to guess."),
    ChallengeClosed: _("This challenge has been closed."),
}

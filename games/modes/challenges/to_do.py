"""The rounds that wait for a member: their groups' work, and new rounds of their challenges."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _

from games.modes.challenges.models import ChallengeRound
from games.players.models import Player
from games.registry import Listed
from games.setups.presets import label_of
from games.views.open_games import SHOWN

# How long a round counts as new. There is a limit because a setter need never end a round.
NEW_FOR = timedelta(days=7)


def rounds_to_do(player: Player) -> list[ChallengeRound]:
    """The rounds that are open, not past due and not finished by the player, the latest first."""
    now, joined = timezone.now(), player.memberships.present().filter(is_owner=False)
    is_new_round = Q(challenge__setter__isnull=False, opens_at__gt=now - NEW_FOR) & (
        Q(number__gt=1) | Q(challenge__starts_together=True)
    )
    finished = player.boards.results().filter(challenge_attempt__round=OuterRef("id"))
    rounds = (
        ChallengeRound.objects.filter(challenge__group__in=joined.values("group"))
        .filter(Q(challenge__is_work=True) | is_new_round, ~Exists(finished))
        .filter(opens_at__lte=now, has_ended=False, challenge__closed=False)
        .exclude(due_at__lte=now)
        .exclude(challenge__setter=player)
    )
    return list(rounds.select_related("challenge__group").order_by("-opens_at")[:SHOWN])


def title_of(round_: ChallengeRound) -> str:
    challenge = round_.challenge
    parts = [challenge.group.name, challenge.title or _("Challenge"), label_of(round_.setup)]
    return " · ".join(filter(None, parts))


def status_of(round_: ChallengeRound) -> str:
    if round_.due_at:
        return _("Due in %s") % timeuntil(round_.due_at, depth=1)
    return _("To do") if round_.challenge.is_work else _("Round %(n)s") % {"n": round_.number}


def listed(round_: ChallengeRound) -> Listed:
    url, since = reverse("challenge", args=[round_.challenge_id]), round_.opens_at or timezone.now()
    return Listed(url, title_of(round_), status_of(round_), since, is_due=True)

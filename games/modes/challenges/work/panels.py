"""What set work adds to a group's page."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.groups.activities import Activity, register
from games.groups.models import Group, Member
from games.models import Board
from games.modes.challenges.models import ChallengeRound
from games.modes.challenges.running import stop_after_commit
from games.modes.challenges.work.schedule import withdraw
from games.modes.challenges.work.table import with_own_standing, work_of

SHOWN = 5


@register
class Work(Activity):
    template = "modes/challenges/work/panel.html"
    position = 10
    page = "group-work"
    label = _("Work")

    def context(
        self, request: HttpRequest, reader: Member, names: Mapping[Member, str]
    ) -> dict[str, Any]:
        """Shows only the work that is open now. The rest is on the group's Work page."""
        is_open = {"has_started": True, "has_ended": False, "challenge__closed": False}
        rounds = work_of(reader.group).filter(**is_open).exclude(due_at__lte=timezone.now())
        latest = list(rounds[: SHOWN + 1])
        return {
            "pieces": with_own_standing(latest[:SHOWN], reader),
            "has_more": len(latest) > SHOWN,
        }

    def welcome_owner(self, member: Member) -> None:
        """Stops the new owner's games at any work whose secret the owners are shown."""
        known = ChallengeRound.objects.filter(challenge__group=member.group_id, setter_knows=True)
        boards = Board.objects.filter(player=member.player_id, challenge_attempt__round__in=known)
        stop_after_commit(boards, member.group_id)

    def forget(self, group: Group) -> None:
        for challenge in group.challenges.all():
            withdraw(challenge)

"""Tells members that a challenge's next round, or a group's work, has opened."""

from typing import Any

from django.conf import settings
from django.dispatch import receiver
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from games.modes.challenges.models import ChallengeRound
from games.modes.challenges.running import round_started
from games.modes.challenges.to_do import listed, rounds_to_do
from matches.models import RoundNotice, Subscription


@receiver(round_started)
def post_notices(round_: ChallengeRound, **kwargs: Any) -> None:
    members = round_.challenge.members.present()
    subscribed = Subscription.objects.filter(player__in=members.values("player"))
    RoundNotice.objects.bulk_create(
        RoundNotice(browser=browser, round=round_, due_at=timezone.now())
        for browser in subscribed.values_list("browser", flat=True)
    )


def news_of_round(notice: RoundNotice, subscription: Subscription) -> dict[str, object] | None:
    """The notification for a newly opened round. It holds no secret.

    Returns None unless the round is still waiting to be played by the browser's current player.
    """
    to_do = rounds_to_do(subscription.player) if subscription.player else []
    if (round_ := next((each for each in to_do if each.pk == notice.round_id), None)) is None:
        return None
    with translation.override(subscription.language or settings.LANGUAGE_CODE):
        line = listed(round_)
        title = _("New work is open") if round_.challenge.is_work else _("A new round is open")
        return {"path": line.url, "title": title, "body": line.title}

"""Setting, opening and withdrawing work. Its times are stored, so a restart loses nothing."""

from datetime import datetime
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.groups import live
from games.groups.models import Group
from games.modes.challenges import refusals, running
from games.modes.challenges.models import OWN, Challenge, ChallengeRound


def set_work(group: Group, fields: dict[str, Any], round_fields: dict[str, Any]) -> Challenge:
    """Sets a piece of work. `fields` has the page's nonce, so a double tap sets it only once."""
    for earlier in group.challenges.filter(**fields):
        if _is_as_asked(earlier, round_fields):
            return earlier
    if group.challenges.count() >= settings.MAX_GROUP_WORK:
        raise refusals.TooMuchWork(most=settings.MAX_GROUP_WORK)
    challenge = group.challenges.create(is_work=True, **fields)
    round_ = challenge.rounds.create(has_started=False, **round_fields)
    _open_if_time(round_, round_.opens_at)
    return challenge


def _is_as_asked(challenge: Challenge, asked: dict[str, Any]) -> bool:
    """Whether this existing work has the round that the form asks for.

    The nonce alone does not prove a double tap. A form reached by the Back button may keep its
    nonce and be filled in for another piece of work.
    """
    round_, opens_at = challenge.round, asked["opens_at"]
    names = ["due_at", "setter_knows", *(["secret"] if challenge.kind == OWN else [])]
    opens_alike = round_.opens_at == opens_at if opens_at else round_.has_started
    return opens_alike and all(getattr(round_, name) == asked[name] for name in names)


def change_work(challenge: Challenge, title: str, times: dict[str, Any]) -> None:
    """Changes the title and times. Work that has opened stays open, whatever `opens_at` says."""
    running.retitle(challenge, title)
    rounds = challenge.rounds.all()
    rounds.update(due_at=times["due_at"], time_zone=times["time_zone"])
    if "opens_at" in times and rounds.filter(has_started=False).update(opens_at=times["opens_at"]):
        _open_if_time(challenge.round, times["opens_at"])


def _open_if_time(round_: ChallengeRound, opens_at: datetime | None) -> None:
    if opens_at is None or opens_at <= timezone.now():
        running.start_round(round_)
    else:
        live.tell_everyone(round_.challenge.group_id)


def open_queued(rounds: QuerySet[ChallengeRound] | None = None) -> None:
    """Opens the queued rounds whose time has come.

    A job calls this each minute. A page that shows work also calls it, for its own rounds.
    """
    rounds = ChallengeRound.objects.all() if rounds is None else rounds
    due = rounds.filter(has_started=False, has_ended=False, opens_at__lte=timezone.now())
    for round_ in due.select_related("challenge"):
        with transaction.atomic():
            running.start_round(round_)


def withdraw(challenge: Challenge) -> None:
    """Takes the work out of its group, and makes it a closed challenge with no members.

    The challenge is kept because the members' games still refer to it. The purge deletes it once no
    game does.
    """
    running.end_round(challenge.round)
    challenge.group = Group.objects.create(token=challenge.token)
    challenge.is_work, challenge.closed, challenge.title = False, True, ""
    challenge.save()

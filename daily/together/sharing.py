"""A player's place in each of their groups, and the day's table as text that spoils nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from daily.models import SETUPS
from daily.together.standings import DayLine, Result, day_table, results_on
from games.groups.models import Group, Member
from games.groups.names import told_apart
from games.players.models import Player
from games.setups.presets import label_of

LINES_SHARED = 10  # The sharer's own line is added if it is further down.


@dataclass(frozen=True)
class Place:
    group: Group
    rank: int
    among: int  # How many members have finished any of the day's puzzles.
    text: str


def places_of(player: Player, day: date) -> list[Place]:
    """The player's place in the day's table of each of their groups.

    This takes three queries however many groups there are, or one query if there are none.
    """
    memberships = Member.objects.in_lasting_groups().filter(player=player, first_day__lte=day)
    own = {member.group_id: member for member in memberships.select_related("group")}
    if not own:
        return []
    everyone = Member.objects.present().filter(group__in=own).order_by("group", "id")
    members = list(everyone.select_related("player__user"))
    results, places = results_on(day, members), []
    for token, its_members in groupby(members, key=lambda member: member.group_id):
        lines, reader = day_table(day, told_apart(its_members), results), own[token]
        if line := next((line for line in lines if line.member == reader), None):
            text = table_as_text(reader, day, lines)
            places.append(Place(reader.group, line.rank, len(lines), text))
    return sorted(places, key=lambda place: own[place.group.token].joined_at)


def table_as_text(reader: Member, day: date, lines: Sequence[DayLine]) -> str:
    title = _("Bulls and Cows daily, %(day)s: %(group)s")
    head = [
        title % {"day": date_format(day), "group": reader.group.name},
        _("Guesses at %s") % " / ".join(map(label_of, SETUPS.values())),
    ]
    shown = [line for at, line in enumerate(lines) if at < LINES_SHARED or line.member == reader]
    body = [f"{line.rank}. {line.name}  {' / '.join(map(_short, line.results))}" for line in shown]
    if more := len(lines) - len(shown):
        body.append(ngettext("and %d more player", "and %d more players", more) % more)
    return "\n".join([*head, *body])


def _short(result: Result | None) -> str:
    if result is None or not result.solved:
        return "✗" if result else "–"
    hints = ngettext("%(n)s hint", "%(n)s hints", result.hints) % {"n": result.hints}
    return f"{result.guesses} ({hints})" if result.hints else str(result.guesses)

"""The database side of a socket: a frame comes in, and answers and pushes go out."""

from dataclasses import dataclass, field
from typing import Any

from django.utils import translation

from games.logic.duel import Side
from games.variants import Variant
from games.wording import word
from matches.frames import Frame
from matches.models import Match, Seat
from matches.push import Push, pushes_for, view_event
from matches.referee import Referee
from matches.refusals import NoSeat
from matches.store import is_current
from matches.wording import SENTENCES


@dataclass(frozen=True)
class Exchange:
    answer: dict[str, Any]
    view: dict[str, Any] | None = None
    pushes: list[Push] = field(default_factory=list)


def find_side(token: str, browser: str | None) -> Side:
    seats = Seat.objects.filter(match=token, browser=browser or "")
    for side in seats.values_list("side", flat=True):
        return Side(side)
    raise NoSeat


def exchange(token: str, browser: str, frame: Frame) -> Exchange:
    answer = {"type": "ok", "id": frame.id}
    if frame.type == "sync" and is_current(token, frame.fields["version"]):
        return Exchange(answer)

    def act(referee: Referee) -> None:
        if frame.type != "sync" and (side := referee.side_of(browser)) is not None:
            referee.act(side, frame)

    try:
        referee = Referee.handle(token, act)
    except Match.DoesNotExist:
        raise NoSeat from None
    if (side := referee.side_of(browser)) is None:
        raise NoSeat
    if refused := referee.refusal:
        with translation.override(referee.seats[side].language):
            message = word(refused, Variant(referee.match.variant), SENTENCES)
        answer |= {"type": "refused", "code": refused.code, "message": message}
    pushes = pushes_for(referee)
    view = pushes[side][1] if side in pushes else view_event(referee, side)
    return Exchange(answer, view, list(pushes.values()))

"""The database side of a socket: a frame comes in, and answers and pushes go out."""

from dataclasses import dataclass, field
from typing import Any

from django.utils import translation

from config.web.sockets import Push
from games.logic.duel import Side
from games.views.wording import word
from matches.models import Match, Seat
from matches.referee import Referee
from matches.referee.notices import mark_seen
from matches.referee.store import is_current
from matches.refusals import NoSeat
from matches.socket.frames import Frame
from matches.socket.push import pushes_for, view_event
from matches.socket.seat_actions import act
from matches.wording import SENTENCES


@dataclass(frozen=True)
class FrameAnswer:
    answer: dict[str, Any]
    view: dict[str, Any] | None = None
    pushes: list[Push] = field(default_factory=list)


def find_side(token: str, browser: str | None) -> Side:
    seats = Seat.objects.filter(match=token, browser=browser or None)
    for side in seats.values_list("side", flat=True):
        return Side(side)
    raise NoSeat


def answer_frame(token: str, browser: str, frame: Frame) -> FrameAnswer:
    answer = {"type": "ok", "id": frame.id}
    if frame.type == "seen":
        mark_seen(token, browser, frame.fields["version"])
        return FrameAnswer(answer)
    if frame.type == "sync" and is_current(token, frame.fields["version"]):
        return FrameAnswer(answer)

    def change(referee: Referee) -> None:
        if frame.type != "sync" and (side := referee.side_of(browser)) is not None:
            act(referee, side, frame)

    try:
        referee = Referee.handle(token, change)
    except Match.DoesNotExist:
        raise NoSeat from None
    if (side := referee.side_of(browser)) is None:
        raise NoSeat
    if refused := referee.refusal:
        with translation.override(referee.seats[side].language):
            message = word(refused, referee.state.setup, SENTENCES)
        answer |= {"type": "refused", "code": refused.code, "message": message}
    pushes = pushes_for(referee)
    view = pushes[side][1] if side in pushes else view_event(referee, side)
    return FrameAnswer(answer, view, list(pushes.values()))

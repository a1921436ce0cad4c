"""Each round that is still in a match's log becomes a game, and takes over its results."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.db import migrations
from django.db.models import F

from games.days import day_of
from games.logic.duel import Side
from games.logic.ending import Reason
from games.logic.game import GameState, Seating
from games.logic.moves import Commit, Guess, Quit, Reply, Reveal, Stop
from games.logic.notes import Notes
from games.logic.reducer import append, apply
from games.models.fields import as_setup

KINDS: dict[str, Any] = {
    "commit": Commit,
    "guess": Guess,
    "reply": Reply,
    "reveal": Reveal,
    "quit": Quit,
}


def _replay(match: Any, number: int, log: Sequence[Any], seats: dict[int, Any]) -> GameState:
    state = GameState(
        as_setup(match.variant), Seating.ONLINE, match.limit, ("", ""), (Notes(), Notes())
    )
    state = replace(state, opener=Side((number - 1) % 2))
    for move in log:
        state = append(state, KINDS[move.kind](Side(move.side), **move.fields))
    if number < match.round:
        return apply(state, Stop(Reason.LIE))
    if match.closed and len(seats) == 1:
        return apply(state, Stop(Reason.CANCELLED, Side.FIRST))
    if match.ended:
        return apply(state, Stop(Reason.CLOSED if match.closed else Reason.EXPIRED))
    return state


def _take_results(
    model: Any, match: Any, state: GameState, seats: dict[int, Any]
) -> dict[int, Any]:
    """A result did not name its round. It is known by its figures, and its player or its twin."""

    def fitting(side: Side) -> Any:
        return model.objects.filter(
            mode="online",
            variant=match.variant,
            day__range=(day_of(match.created_at), day_of(match.expires_at + timedelta(days=1))),
            outcome=state.result(side),
            solved=state.boards[side].solved,
            guesses=len(state.boards[side].rows),
        ).order_by("-id")

    sides = [side for side in Side if side in seats and state.result(side)]
    found = {side: fitting(side).filter(player=seats[side].player_id).first() for side in sides}
    if len(sides) == len(Side) and not any(found.values()):
        seconds = fitting(Side.SECOND).annotate(twin=F("id") - 1).values("twin")
        found[Side.FIRST] = fitting(Side.FIRST).filter(id__in=seconds).first()
    for side in sides:
        # Its seat has changed hands since. The first seat's was written just before the second's.
        if found[side] is None and (twin := found.get(side.rival)):
            found[side] = fitting(side).filter(id=twin.id + (1 if side else -1)).first()
    model.objects.filter(id__in=[result.id for result in found.values() if result]).delete()
    return {side: result for side, result in found.items() if result}


def _move_round(apps: Any, match: Any, number: int, seats: dict[int, Any]) -> Any:
    Game, Board, Move, Result = (
        apps.get_model("games", n) for n in ("Game", "Board", "Move", "Result")
    )
    log = list(match.log.filter(round=number, kind__in=KINDS).order_by("id"))
    state = _replay(match, number, log, seats)
    results, ending = _take_results(Result, match, state, seats), state.ending
    common = {"mode": "online", "setup": state.setup}
    game = Game.objects.create(
        **common,
        seating=state.seating,
        limit=match.limit,
        opener=state.opener,
        reason=ending.reason if ending else "",
        ended_by="".join(f"{side:d}" for side in ending.by) if ending else "",
        ended_at=match.created_at if ending else None,
    )
    for side in Side:
        seat, result, outcome = seats.get(side), results.get(side), state.result(side)
        own = {"player_id": seat.player_id if seat else None, "day": day_of(match.created_at)}
        if result:
            own = {"player_id": result.player_id, "day": result.day, "hints": result.hints}
        if seat and number == match.round:
            own |= {"notes": seat.notes, "hints": seat.hints, "hinted_turn": seat.hinted_turn}
        Board.objects.create(
            **common,
            **own,
            game=game,
            side=side,
            # A result that was not found stays on record by itself, and must not count twice.
            counts=bool(result) or not outcome,
            outcome=outcome or "",
            solved=state.boards[side].solved,
            guesses=len(state.boards[side].rows),
            started_at=match.created_at,
        )
    Move.objects.bulk_create(
        Move(game=game, side=m.side, kind=m.kind, turn=m.turn, fields=m.fields, made_at=None)
        for m in log
    )
    apps.get_model("matches", "Round").objects.create(game=game, token=match.token, number=number)
    return game


def fill(apps: Any, schema_editor: Any) -> None:
    matches = apps.get_model("matches", "Match").objects
    # The latest first, since each round takes the latest results that fit it.
    for token in list(matches.order_by("-expires_at").values_list("token", flat=True)):
        match = matches.get(token=token)
        seats = {seat.side: seat for seat in match.seats.all()}
        games = [_move_round(apps, match, number, seats) for number in range(match.round, 0, -1)]
        matches.filter(token=token).update(game=games[0])
        asked = match.log.filter(round=match.round, kind="rematch").values("side")
        match.seats.filter(side__in=asked).update(wants_rematch=True)


class Migration(migrations.Migration):
    dependencies = [("matches", "0002_round")]
    run_before = [("games", "0005_results_become_games")]

    operations = [migrations.RunPython(fill)]

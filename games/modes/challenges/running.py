"""Changes to a challenge, other than moves. The caller must lock the player who is asking."""

from dataclasses import replace
from random import SystemRandom
from typing import Any

from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone

from games.groups import live
from games.groups.models import Member
from games.groups.refusals import RemovedFromGroup
from games.groups.short_codes import renew_code
from games.history.batches import of_idle_players
from games.logic.ending import Reason
from games.logic.moves import Stop
from games.logic.riddle import write_clues
from games.logic.setup import Setup
from games.models import Board, Boards
from games.modes.challenges import refusals
from games.modes.challenges.models import (
    FRIEND_HERE,
    OWN,
    RANDOM,
    TITLE_LENGTH,
    Challenge,
    ChallengeRound,
)
from games.players.models import Player
from games.players.names import NameTooLong, clean_name, give_name
from games.setups.presets import draw_secret
from solver.engine.deduction import Level
from solver.engine.riddles import check_level, make_riddle

# Sent when members can begin a round, inside the transaction that starts it. The round is passed as
# `round_`.
round_started = Signal()


def draw_round(setup: Setup, kind: str, typed: str = "") -> dict[str, Any]:
    """The fields of a new round. Call this before locking, as making a riddle takes a moment."""
    if kind == OWN:
        setup.rules.check(typed)
        return {"setup": setup, "secret": typed}
    if kind == RANDOM:
        return {"setup": setup, "secret": draw_secret(setup), "setter_knows": False}
    check_level(setup.rules, Level(kind))
    riddle = make_riddle(setup.rules, Level(kind), SystemRandom())
    return {
        "setup": replace(setup, limit=None, strict=False),
        "secret": riddle.answer,
        "clues": write_clues(riddle.rows),
        "setter_knows": False,
    }


def clean_title(typed: object) -> str:
    try:
        return clean_name(str(typed or ""), TITLE_LENGTH)
    except NameTooLong as refusal:
        raise refusals.TitleTooLong(**refusal.values) from None


def retitle(challenge: Challenge, typed: object) -> None:
    challenge.title = clean_title(typed)
    challenge.save(update_fields=["title"])
    live.tell_everyone(challenge.group_id)


def add_round(challenge: Challenge, number: int, fields: dict[str, Any]) -> None:
    round_ = challenge.rounds.create(number=number, has_started=False, **fields)
    if challenge.setup != fields["setup"]:
        challenge.setup = fields["setup"]
        challenge.save(update_fields=["setup"])
    if challenge.group.live_code:
        renew_code(challenge.group)
    if challenge.starts_together:
        live.tell_everyone(challenge.group_id)
    else:
        start_round(round_)


def start_round(round_: ChallengeRound) -> None:
    """Starts the round exactly once, however many pages and servers ask at the same time."""
    now = timezone.now()
    started = {"has_started": True, "opens_at": min(round_.opens_at or now, now)}
    if ChallengeRound.objects.filter(pk=round_.pk, has_started=False).update(**started):
        round_started.send(ChallengeRound, round_=round_)
        live.tell_everyone(round_.challenge.group_id)
    vars(round_).update(started)


def end_round(round_: ChallengeRound) -> None:
    """Ends the round and its games in one transaction, so a crash leaves neither half done."""
    round_.has_ended = True
    round_.save(update_fields=["has_ended"])
    playing = round_.boards.open()
    idle = of_idle_players(list(playing.values_list("id", "player")))
    for board in playing.filter(id__in=idle).select_related("game"):
        stop(board)
    # On PostgreSQL, a player who is in the middle of a move was skipped above, because waiting for
    # their lock could deadlock. Their game is stopped after the commit. If that step is cut short,
    # lists still show the game as ended, and the purge stops it later.
    stop_after_commit(round_.boards, round_.challenge.group_id)


def join(challenge: Challenge, player: Player) -> tuple[Member, bool]:
    """Returns the player's membership, and whether it is new.

    Nobody joins work this way: the player must already be in its group.
    """
    members = challenge.group.members
    if challenge.is_work:
        if (own := members.present().filter(player=player).first()) is None:
            raise RemovedFromGroup
        return own, False
    member, is_new = members.get_or_create(player=player, defaults={"name": player.name})
    if member.is_removed:
        raise refusals.Removed
    return member, is_new


def rename(member: Member, player: Player, typed: object) -> None:
    """Renames the member, and remembers the name for the player's next challenge or match."""
    if typed is not None and typed != member.name:
        give_name(player, typed)
        if player.name != member.name:
            member.name, member.named_at = player.name, timezone.now()
            member.save(update_fields=["name", "named_at"])
    live.tell_of_members(member.group_id)


def hide_name(member: Member, is_hidden: bool = True) -> None:
    member.is_name_hidden = is_hidden
    member.save(update_fields=["is_name_hidden"])
    live.tell_everyone(member.group_id)


def remove(member: Member, is_removed: bool = True) -> None:
    """Keeps the member's name and games, so that letting them back in undoes the removal."""
    member.is_removed = is_removed
    member.save(update_fields=["is_removed"])
    live.tell_everyone(member.group_id)


def stop(board: Board) -> None:
    """Ends the game as void, not as lost.

    A game for a friend on the setter's device is deleted instead if the friend never touched it.
    """
    if board.mode == FRIEND_HERE and not board.has_work:
        board.game.delete()
    else:
        board.load_game().play(Stop(Reason.CLOSED))


def stop_after_commit(boards: Boards, group: str) -> None:
    """Stops these games once the current transaction has committed.

    Use this for other players' games, because waiting for their locks now could deadlock.
    """
    transaction.on_commit(lambda: stop_all(boards), robust=True)
    live.tell_everyone(group)


def stop_all(boards: Boards) -> None:
    """Stops each game under its player's lock. Holding one lock at a time avoids deadlock."""
    for id_, player in list(boards.open().values_list("id", "player")):
        with transaction.atomic():
            list(Player.objects.select_for_update(no_key=True).filter(pk=player))
            for board in boards.open().filter(id=id_, player=player):
                stop(board)

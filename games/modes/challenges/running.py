"""What changes a challenge, apart from a move. The caller has locked the player who asks."""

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

# Sent with `round_` when members can begin it, in the transaction that starts it.
round_started = Signal()


def draw_round(setup: Setup, kind: str, typed: str = "") -> dict[str, Any]:
    """A new round's fields. A riddle takes a moment, so this comes before any lock."""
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
    """It starts once, however many pages and servers ask."""
    now = timezone.now()
    started = {"has_started": True, "opens_at": min(round_.opens_at or now, now)}
    if ChallengeRound.objects.filter(pk=round_.pk, has_started=False).update(**started):
        round_started.send(ChallengeRound, round_=round_)
        live.tell_everyone(round_.challenge.group_id)
    vars(round_).update(started)


def end_round(round_: ChallengeRound) -> None:
    """The round and its games end in one transaction, so that a crash leaves neither half done."""
    round_.has_ended = True
    round_.save(update_fields=["has_ended"])
    playing = round_.boards.open()
    idle = of_idle_players(list(playing.values_list("id", "player")))
    for board in playing.filter(id__in=idle).select_related("game"):
        stop(board)
    # On PostgreSQL a player may be in mid-move, and waiting for their lock here could deadlock.
    # If this is cut short, lists show the game as ended all the same, and the purge stops it.
    stop_after_commit(round_.boards, round_.challenge.group_id)


def join(challenge: Challenge, player: Player) -> tuple[Member, bool]:
    """Returns the member, and whether they are new. Work is only for those in its group already."""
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
    """The name is also remembered, for the next challenge or match that the player joins."""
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
    """Their name and games are left as they are, so that letting them back in undoes it all."""
    member.is_removed = is_removed
    member.save(update_fields=["is_removed"])
    live.tell_everyone(member.group_id)


def stop(board: Board) -> None:
    """It is void, and not lost. A friend's game that they never touched leaves nothing behind."""
    if board.mode == FRIEND_HERE and not board.has_work:
        board.game.delete()
    else:
        board.load_game().play(Stop(Reason.CLOSED))


def stop_after_commit(boards: Boards, group: str) -> None:
    """For other players' games, whose locks cannot be waited for in this transaction."""
    transaction.on_commit(lambda: stop_all(boards), robust=True)
    live.tell_everyone(group)


def stop_all(boards: Boards) -> None:
    """Each under its own player's lock, and one lock at a time, so that none can deadlock."""
    for id_, player in list(boards.open().values_list("id", "player")):
        with transaction.atomic():
            list(Player.objects.select_for_update(no_key=True).filter(pk=player))
            for board in boards.open().filter(id=id_, player=player):
                stop(board)

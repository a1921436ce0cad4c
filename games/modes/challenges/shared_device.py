"""Pupils who take turns at one browser.

A member always has a player to themselves, who owns their games. Whoever makes way is given a new
guest, whose key no browser holds. The next pupil therefore finds none of their games, in the
challenge or in the history, and nothing that the browser does later can change their results.
"""

import secrets

from games.dashboard.models import note_changes
from games.groups import live
from games.groups.models import Member
from games.modes.challenges import refusals, running
from games.modes.challenges.models import Challenge
from games.players.models import Player
from games.players.names import clean_name, give_name, likeness


def hand_over(challenge: Challenge, player: Player, typed: object) -> None:
    """The locked player goes on as a new member, or as the one of that name who was here before."""
    if not (browser := player.browser):
        raise refusals.SignOutFirst
    name, members = clean_name(str(typed or "")), challenge.members.select_for_update()
    earlier = members.filter(left_browser=browser)
    back = next((each for each in earlier if name and _is_called(each, name)), None)
    leaving = members.filter(player=player).first()
    if leaving and leaving.is_removed and not back:
        raise refusals.Removed  # A new name would be a way round it.
    if not name:
        raise refusals.NameNeeded
    if leaving and _is_called(leaving, name):
        return  # It is a retry.
    if leaving:
        _make_way(leaving, browser)
    if back:
        _move(back, player, "")  # The purge clears the guest that they leave.
    give_name(player, name)
    running.join(challenge, player)
    live.tell_of_members(challenge.token)


def make_way_for(account: Player, browser: str) -> None:
    """Someone is signing in. A member here with another name than theirs is another pupil."""
    here = Member.objects.filter(player__browser=browser, group__name="")
    for member in here.select_for_update(of=["self"]):
        own = account.memberships.filter(group=member.group_id).first()
        if own and own.name and member.name and not _is_called(member, own.name):
            Player.objects.filter(browser=browser).update(nickname=None)
            _make_way(member, browser)


def _is_called(member: Member, name: str) -> bool:
    return likeness(member.name) == likeness(name)


def _challenge_of(member: Member) -> Challenge:
    return Challenge.objects.get(group=member.group_id)


def _make_way(member: Member, browser: str) -> None:
    _challenge_of(member).round.cover_up(member.player)
    _move(member, Player.objects.create(browser=secrets.token_hex(32)), browser)


def _move(member: Member, player: Player, left_browser: str) -> None:
    boards = _challenge_of(member).boards.filter(player=member.player_id)
    note_changes(boards.values_list("day", flat=True))
    boards.update(player=player)
    member.player, member.left_browser = player, left_browser
    member.save(update_fields=["player", "left_browser"])

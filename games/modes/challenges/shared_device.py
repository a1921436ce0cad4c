"""Lets pupils take turns at one browser.

Each member has a `Player` of their own, which owns their games. When a pupil makes way for the
next, their membership and their games in the challenge move to a new guest player, whose key no
browser holds. The next pupil therefore finds none of those games, in the challenge or in the
history. Nothing that the browser does later can change the first pupil's results.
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
    """Hands the browser to the pupil whose name was typed. The caller must lock `player`.

    If a member of that name made way at this browser earlier, they get their place back. Otherwise
    the pupil joins as a new member.
    """
    if not (browser := player.browser):
        raise refusals.SignOutFirst
    name, members = clean_name(str(typed or "")), challenge.members.select_for_update()
    earlier = members.filter(left_browser=browser)
    back = next((each for each in earlier if name and _is_called(each, name)), None)
    leaving = members.filter(player=player).first()
    if leaving and leaving.is_removed and not back:
        raise refusals.Removed  # A new name must not be a way round removal.
    if not name:
        raise refusals.NameNeeded
    if leaving and _is_called(leaving, name):
        return  # This request is a retry: the browser has been handed over already.
    if leaving:
        _make_way(leaving, browser)
    if back:
        _move(back, player, "")  # The purge deletes the guest player that they leave behind.
    give_name(player, name)
    running.join(challenge, player)
    live.tell_of_members(challenge.token)


def make_way_for(account: Player, browser: str) -> None:
    """Keeps another pupil's games out of the account that is signing in at this browser.

    The browser's guest and the account may both be members of a challenge. If their names there
    differ, the guest is taken to be another pupil, and makes way.
    """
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

"""Pupils who take turns at one browser.

A member always has a player to themselves, who owns their games. Whoever makes way is given a new
guest, whose key no browser holds. The next pupil therefore finds none of their games, in the
challenge or in the history, and nothing that the browser does later can change their results.
"""

import secrets

from games.dashboard.models import note_changes
from games.modes.challenges import live, refusals, running
from games.modes.challenges.models import Challenge, Member
from games.players.models import Player
from games.players.names import clean_name, give_name, likeness


def hand_over(challenge: Challenge, player: Player, typed: object) -> None:
    """The locked player goes on as a new member, or as the one of that name who was here before."""
    if not (browser := player.browser):
        raise refusals.SignOutFirst
    if not (name := clean_name(str(typed or ""))):
        raise refusals.NameNeeded
    members = challenge.members.select_for_update()
    if leaving := members.filter(player=player).first():
        if leaving.is_removed:
            raise refusals.Removed
        if likeness(leaving.name) == likeness(name):
            return  # It is a retry.
        _move(leaving, Player.objects.create(browser=secrets.token_hex(32)), browser)
    earlier = members.filter(left_browser=browser)
    if back := next((each for each in earlier if likeness(each.name) == likeness(name)), None):
        _move(back, player, "")  # The purge clears the guest that they leave.
    give_name(player, name)
    running.join(challenge, player)
    live.tell_of_members(challenge.token)


def _move(member: Member, player: Player, left_browser: str) -> None:
    boards = member.challenge.boards.filter(player=member.player_id)
    note_changes(boards.values_list("day", flat=True))
    boards.update(player=player)
    member.player, member.left_browser = player, left_browser
    member.save(update_fields=["player", "left_browser"])

"""The pages of a challenge for the players who guess its secret."""

from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.groups import live
from games.groups.models import Member
from games.groups.names import names_in
from games.logic.board import Outcome
from games.logic.refusals import UnknownAction
from games.models import Board
from games.modes.challenges import refusals, running, shared_device
from games.modes.challenges.models import AT_THE_LINK, FRIEND_HERE, TO_ROUND
from games.modes.challenges.views.common import AtChallenge, find_challenge
from games.players.identity import find_player
from games.players.models import Player
from games.views.actions import Action
from games.views.display import BoardView, Phase, TableView, riddle_table
from games.views.sharing import score_line, share_text
from games.views.single import SinglePage


class ChallengePage(AtChallenge, SinglePage):
    template_name = "modes/challenges/challenge.html"

    def find_board(self, player: Player) -> Board | None:
        return self.challenge.round.boards.filter(player=player, counts=True).first()

    def start_board(self, player: Player) -> Board:
        if self.challenge.is_abandoned:
            raise refusals.ChallengeClosed
        return self.challenge.round.start_board(player, AT_THE_LINK)

    def table_for(self, board: Board | None) -> TableView:
        riddle = None if board else self.challenge.round.riddle
        return riddle_table(self.game_setup, riddle) if riddle else super().table_for(board)

    def act(self, player: Player, action: Action) -> None:
        challenge = self.challenge
        if challenge.closed:
            raise refusals.ChallengeClosed
        if challenge.is_set_by(player) and challenge.round.setter_knows:
            raise refusals.OwnChallenge
        if challenge.is_work and action.name in ("join", "join_as"):
            raise UnknownAction  # Joining and renaming are done on the group's pages.
        if action.name == "join_as" and not challenge.is_set_by(player):
            shared_device.hand_over(challenge, player, action.form.get("next_name"))
            return
        member, is_new = running.join(challenge, player)
        if action.name == "join":
            running.rename(member, player, action.form.get("name"))
            return
        self.check_round_allows(action)
        super().act(player, action)
        if is_new:
            live.tell_of_members(challenge.group_id)
        else:
            live.tell_of_move(challenge.group_id, member.pk)

    def context(self, player: Player | None) -> dict[str, Any]:
        challenge, context = self.challenge, self.about_challenge()
        context |= super().context(player)
        table, member = context["table"], challenge.members.filter(player=player).first()
        if pause := self.why_no_board(table, player, member):
            context["table"] = TableView(self.game_setup, Phase.IDLE)
        if member and pause == "ended":
            context |= self.standings(player) | {"secret": challenge.round.secret}
        elif (member and pause == "closed") or (table.outcome and not pause):
            context |= self.standings(player)
        path = challenge.get_absolute_url()
        if table.outcome in (Outcome.WON, Outcome.LOST):
            path = reverse("challenge-result", args=[challenge.token, table.board_id])
        return context | {
            "pause": pause,
            "member": member,
            "own_name": member.name if member else player.name if player else "",
            "setter": challenge.setter.name if challenge.setter else "",
            "is_setter": challenge.is_set_by(player),
            "link": self.request.build_absolute_uri(path),
            "share_text": self.share_text(table.mine),
        }

    def why_no_board(self, table: TableView, player: Player | None, member: Member | None) -> str:
        challenge, round_ = self.challenge, self.challenge.round
        if member and member.is_removed:
            return "removed"
        if challenge.is_set_by(player) and round_.setter_knows:
            return "own"
        if table.outcome:
            return ""
        if challenge.closed or (challenge.is_abandoned and not table.board_id):
            return "closed"
        if round_.has_ended:
            return "ended"
        return "" if round_.has_started else "waiting"

    def share_text(self, board: BoardView) -> str:
        return share_text(_("Bulls and Cows challenge"), board, not self.challenge.is_riddle)


class FriendHerePage(AtChallenge, SinglePage):
    """A friend's game on the setter's device."""

    template_name = "modes/challenges/guest.html"

    def find_board(self, player: Player) -> Board | None:
        boards = self.challenge.round.boards.filter(player=player, mode=FRIEND_HERE)
        return boards.order_by("-started_at").first()

    def start_board(self, player: Player) -> Board:
        if not self.challenge.is_set_by(player):
            raise PermissionDenied
        return self.challenge.round.start_board(player, FRIEND_HERE)

    def act(self, player: Player, action: Action) -> None:
        if self.challenge.is_work or not self.challenge.round.setter_knows:
            raise PermissionDenied
        self.check_round_allows(action)
        super().act(player, action)

    def context(self, player: Player | None) -> dict[str, Any]:
        context = self.about_challenge()
        if not (self.challenge.is_set_by(player) and self.challenge.round.setter_knows):
            raise PermissionDenied
        return context | super().context(player)


@require_safe
@never_cache
def result(request: HttpRequest, token: str, board_id: UUID) -> HttpResponse:
    """Shows a finished game. The setter can also open one that is unfinished or was cut short."""
    challenge, player = find_challenge(request, token), find_player(request)
    names = {member.player_id: name for member, name in names_in(challenge.group).items()}
    boards = challenge.boards.filter(mode=AT_THE_LINK)
    if not challenge.is_set_by(player):
        boards = boards.filter(outcome__in=[Outcome.WON, Outcome.LOST])
    if challenge.is_work:
        boards = boards.filter(player__in=names)
    if (found := boards.filter(id=board_id).select_related("game", TO_ROUND).first()) is None:
        raise Http404(_("There is no finished game at this link."))
    may_look = found.challenge_attempt.round.shows_rows_to(player)
    context = {
        "name": names.get(found.player_id or 0),
        "score": score_line(found.solved, found.guesses, found.hints)
        if found.outcome
        else _("Playing"),
        "title": challenge.title,
        "token": token,
        "can_be_played": not found.challenge_attempt.round.has_ended,
        "setup": found.setup,
        "board": BoardView.of(found, reveal=True) if may_look else None,
    }
    return render(request, "modes/challenges/result.html", context)

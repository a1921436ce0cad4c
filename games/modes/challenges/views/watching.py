"""The setter's pages: the live one, the projector's, and the results as a file."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.web.rates import Rate, limited, slow
from games.groups.models import Member
from games.groups.short_codes import renew_code
from games.links import as_read_out, qr_code
from games.logic.refusals import UnknownAction
from games.logic.riddle import read_clues
from games.models import Board, prefetch_record
from games.modes.challenges import refusals, running
from games.modes.challenges.models import FRIEND_HERE, OWN
from games.modes.challenges.spreadsheet import as_csv, csv_response
from games.modes.challenges.standings import Standing, lines_of
from games.modes.challenges.views.common import SHOWN, AtChallenge, find_challenge
from games.modes.challenges.views.playing import ChallengePage
from games.modes.riddles.links import link_to
from games.players.identity import find_player
from games.players.models import Player
from games.views.actions import Action
from games.views.display import BoardView, Phase, TableView
from games.views.table import TablePage

AN_ID = re.compile(r"[0-9]{1,18}")
# The only actions allowed on a group's work. Work has no next round, and its title and members are
# changed on the group's pages.
ON_WORK = ("project", "start", "end", "look", "guess", "mark", "hint", "give_up")


def _draws_a_round(form: Mapping[str, Any]) -> bool:
    return form.get("action") == "next"  # The next round may be a riddle, which is slow to make.


@slow(when=_draws_a_round)
def challenge_link(request: HttpRequest, token: str) -> HttpResponseBase:
    """One link serves the setter and the players."""
    challenge = find_challenge(request, token)
    page = SetterPage if challenge.is_set_by(find_player(request)) else ChallengePage
    return page.as_view()(request, challenge=challenge)


@slow(when=_draws_a_round)
class SetterPage(AtChallenge, TablePage):
    template_name = "modes/challenges/setter.html"
    shows_guesses = True

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        """With `?members=<ids>`, draws only those members' lines. A move changes nothing else."""
        if "members" not in request.GET:
            return super().get(request, **kwargs)
        player = self.check_setter(find_player(request))
        ids = AN_ID.findall(request.GET["members"])[:SHOWN]
        context = self.about_challenge() | {"setup": self.game_setup}
        lines = lines_of(self.challenge.round, list(self.challenge.members.filter(id__in=ids)))
        self.add_rows(lines, player)
        context |= {"lines": lines, "shows_guesses": self.shows_guesses}
        return render(request, "modes/challenges/moved.html", context)

    def prepare(self, request: HttpRequest, action: Action) -> None:
        if action.name == "next" and self.challenge.kind != OWN:
            self.check_setter(find_player(request))
            self.next_round = running.draw_round(self.game_setup, self.challenge.kind)

    def act(self, player: Player, action: Action) -> None:
        self.check_setter(player)
        if self.challenge.closed:
            raise refusals.ChallengeClosed
        if self.challenge.is_work and action.name not in ON_WORK:
            raise UnknownAction
        match action.name:
            case "hide_name":
                running.hide_name(self.member_in(action))
            case "show_name":
                running.hide_name(self.member_in(action), is_hidden=False)
            case "remove":
                running.remove(self.member_in(action))
            case "let_in":
                running.remove(self.member_in(action), is_removed=False)
            case "title":
                running.retitle(self.challenge, action.form.get("title"))
            case "project":
                renew_code(self.challenge.group)
                self.next_url = reverse("challenge-projector", args=[self.challenge.token])
            # An action for an earlier round has been done already, so it is ignored.
            case _ if not self.is_for_earlier_round():
                self.act_on_round(player, action)

    def act_on_round(self, player: Player, action: Action) -> None:
        challenge, round_ = self.challenge, self.challenge.round
        match action.name:
            case "start":
                running.start_round(round_)
            case "end":
                running.end_round(round_)
            case "next" if challenge.kind != OWN:
                if not round_.has_ended:
                    raise refusals.EndRoundFirst
                running.add_round(challenge, round_.number + 1, self.next_round)
            case "look":
                of_setters = round_.boards.filter(player__in=challenge.setters, counts=True)
                for board in of_setters.open().filter(player=player):
                    running.stop(board)
                round_.setter_knows = True
                round_.save(update_fields=["setter_knows"])
                running.stop_after_commit(of_setters, challenge.group_id)
            case "here" if round_.setter_knows:
                if round_.has_ended:
                    raise refusals.RoundEnded
                if not round_.open_friend_board():
                    round_.start_board(player, FRIEND_HERE)
                self.next_url = reverse("challenge-here", args=[challenge.token])
            case "end_here":
                if friends := round_.open_friend_board():
                    running.stop(friends)
            case "guess" | "mark" | "hint" | "give_up":
                raise refusals.OwnChallenge
            case _:
                raise UnknownAction

    def member_in(self, action: Action) -> Member:
        """The member that the action names.

        The row is locked, because the purge or the member's own sign-in might delete it meanwhile.
        """
        id_ = str(action.form.get("member", ""))
        members = self.challenge.members.select_for_update()
        if not (member := AN_ID.fullmatch(id_) and members.filter(id=id_).first()):
            raise refusals.NoSuchMember
        return member

    def may_look(self, player: Player) -> bool:
        return self.shows_guesses and self.challenge.round.shows_rows_to(player)

    def add_rows(self, lines: Sequence[Standing], player: Player) -> None:
        if not self.may_look(player):
            return
        ids = [line.progress.id for line in lines if line.progress]
        boards = (
            Board.objects.select_related("game")
            .prefetch_related(*prefetch_record("game__"))
            .in_bulk(ids)
        )
        for line in lines:
            board = boards.get(line.progress.id) if line.progress else None
            line.rows = board.state.rows if board else ()

    def context(self, player: Player | None) -> dict[str, Any]:
        player, challenge = self.check_setter(player), self.challenge
        context = self.about_challenge() | self.standings(player)
        self.add_rows(context["lines"], player)
        known = BoardView(secret=challenge.round.secret if self.may_look(player) else None)
        if known.secret and (riddle := challenge.round.riddle):
            context["riddle_link"] = link_to(self.game_setup, riddle.rows)
        return context | {
            "table": TableView(self.game_setup, Phase.IDLE, mine=known),
            "shows_guesses": self.shows_guesses,
            "is_friend_here": challenge.round.open_friend_board() is not None,
            "link": self.request.build_absolute_uri(challenge.get_absolute_url()),
        }


class ProjectorPage(SetterPage):
    """The page that the whole class sees. Its template is never given a secret or a guess."""

    template_name = "modes/challenges/projector.html"
    shows_guesses = False

    def about_challenge(self) -> dict[str, Any]:
        return super().about_challenge() | {"is_projector": True}

    def context(self, player: Player | None) -> dict[str, Any]:
        context = super().context(player)
        round_ = self.challenge.round
        if round_.clues and round_.has_started and not round_.has_ended:
            context["clues"] = read_clues(round_.clues)
        if code := self.challenge.group.live_code:
            address = self.request.build_absolute_uri(reverse("join"))
            context["short_code"] = code
            context["join_at"] = as_read_out(address)
            context["qr"] = qr_code(f"{address}?code={code}", _("QR code of the challenge"))
        return context


@limited(Rate.SEARCH)
@require_safe
@never_cache
def download(request: HttpRequest, token: str) -> HttpResponse:
    challenge = find_challenge(request, token)
    if not challenge.is_set_by(find_player(request)):
        raise PermissionDenied
    return csv_response(as_csv(challenge), f"challenge-{challenge.created_at:%Y-%m-%d}")

"""What the pages of a lasting group share. They show a non-member nothing, not even its name."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views import View
from django.views.decorators.cache import never_cache

from config.web.htmx import HtmxRequest
from games.days import today
from games.groups import refusals
from games.groups.activities import all_activities
from games.groups.membership import locked_groups
from games.groups.models import Group, Member
from games.logic.refusals import UnknownAction
from games.players.identity import find_player, lock_player
from games.players.models import Player
from solver.engine.refusals import Refusal


def member_of(token: str, player: Player | None) -> Member:
    """The player's membership of this group. Raises a 404 that says why, if they have none."""
    group = Group.objects.lasting().filter(token=token).first()
    if group is None:
        raise Http404(_("There is no group at this link. It may have been deleted."))
    if (member := group.members.filter(player=player).first()) is None:
        raise Http404(
            _(
                "Only the group’s members can open this. "
                "Ask an owner for the link to join it, or sign in if you joined with an account."
            )
        )
    if member.is_removed:
        raise Http404(refusals.sentence_for(refusals.RemovedFromGroup()))
    if group.opened_on < today():
        Group.objects.filter(token=token).update(opened_on=today())
    return member


@method_decorator(never_cache, name="dispatch")
class GroupPage(View):
    """The base of a lasting group's pages.

    A POST locks the player and the group, calls `act`, and redirects. If `act` raises a refusal,
    the page is drawn again with the reason.
    """

    request: HtmxRequest
    template_name: str
    is_for_owners = False
    sentences = refusals.SENTENCES
    next_url = ""  # Set by an action that leads to another page.

    def context(self, reader: Member) -> dict[str, Any]:
        return {}

    def act(self, reader: Member, action: str) -> str:
        """Carries out the action, and returns a sentence that says what was done."""
        raise UnknownAction

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        return self.draw(self.reader(find_player(request)))

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        try:
            with transaction.atomic():
                player = lock_player(request)
                list(locked_groups().filter(token=kwargs["token"]))
                done = self.act(self.reader(player), request.POST.get("action", ""))
        except Refusal as refusal:
            problem = refusals.sentence_for(refusal, self.sentences)
            return self.draw(self.reader(find_player(request)), problem)
        messages.success(request, done)
        return redirect(self.next_url or request.path)

    def reader(self, player: Player | None) -> Member:
        member = member_of(self.kwargs["token"], player)
        if self.is_for_owners and not member.is_owner:
            raise PermissionDenied
        return member

    def draw(self, reader: Member, problem: str = "") -> HttpResponse:
        context = {"group": reader.group, "reader": reader, "tabs": _tabs(reader)}
        context |= {"problem": problem} | self.context(reader)
        return render(self.request, self.template_name, context, status=400 if problem else 200)


def _tabs(reader: Member) -> list[tuple[str, str]]:
    pages = [
        ("group", _("Today")),
        *((each.page, str(each.label)) for each in all_activities() if each.page),
        ("group-members", _("Members")),
        *([("group-manage", _("Manage"))] if reader.is_owner else []),
    ]
    return [(reverse(name, args=[reader.group_id]), label) for name, label in pages]

"""The ways into a lasting group: making it, its invitation, and an owner's private link."""

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from config.web.rates import Rate, limited
from games.groups import membership, restoring
from games.groups.models import Group, Groups, Member
from games.groups.refusals import sentence_for
from games.links import new_token
from games.players.double_taps import answered_once
from games.players.identity import find_player, lock_player
from games.players.names import own_name
from solver.engine.refusals import Refusal

reads_and_acts = require_http_methods(["GET", "HEAD", "POST"])


@answered_once
@limited(Rate.CREATE)
@reads_and_acts
@never_cache
def your_groups(request: HttpRequest) -> HttpResponse:
    group_name, name, problem = request.POST.get("group", ""), own_name(request), ""
    if request.method == "POST":
        try:
            with transaction.atomic():
                group = membership.make_group(group_name, lock_player(request), name)
        except Refusal as refusal:
            problem = sentence_for(refusal)
        else:
            messages.success(request, _("The group is made. Now invite the others."))
            return redirect("group-manage", group.token)
    own = Member.objects.in_lasting_groups().filter(player=find_player(request))
    context = {
        "memberships": own.select_related("group").order_by("joined_at"),
        "group_name": group_name,
        "own_name": name,
        "nonce": new_token(),  # Tells a deliberate second group of the same name from a double tap.
        "problem": problem,
    }
    return render(request, "groups/groups.html", context, status=400 if problem else 200)


@limited(Rate.JOIN)
@reads_and_acts
@never_cache
def invited(request: HttpRequest, invitation: str) -> HttpResponse:
    group, player = _invited_to(Group.objects.lasting(), invitation), find_player(request)
    if group.members.present().filter(player=player).exists():
        return redirect(group)
    name = request.POST.get("name", request.GET.get("name") or own_name(request))
    problem, may_join = "", False
    try:
        membership.check_may_join(group, player)
        may_join = True
        if request.method == "POST":
            with transaction.atomic():
                player = lock_player(request)
                membership.join(_invited_to(membership.locked_groups(), invitation), player, name)
            return redirect(group)
    except Refusal as refusal:
        problem = sentence_for(refusal)
    context = {"group": group, "own_name": name, "problem": problem, "may_join": may_join}
    status = 400 if request.method == "POST" else 200
    return render(request, "groups/invitation.html", context, status=status)


def _invited_to(groups: Groups, invitation: str) -> Group:
    if group := groups.filter(invitation=invitation).first():
        return group
    raise Http404(_("This link leads to no group. An owner may have replaced it."))


@limited(Rate.JOIN)
@reads_and_acts
@never_cache
def restore(request: HttpRequest, token: str, key: str) -> HttpResponse:
    """Only a POST restores anything, so a chat app that previews the link does no harm."""
    if (owner := restoring.owner_with(token, key)) is None:
        raise _restores_nothing()
    if owner.player == find_player(request):
        return redirect(owner.group)
    problem = ""
    if request.method == "POST":
        try:
            with transaction.atomic():
                if not restoring.restore(token, key, lock_player(request)):
                    raise _restores_nothing()
        except Refusal as refusal:
            problem = sentence_for(refusal)
        else:
            messages.success(request, _("Your groups and games are here now."))
            return redirect(owner.group)
    context = {"owner": owner, "problem": problem}
    return render(request, "groups/restore.html", context, status=400 if problem else 200)


def _restores_nothing() -> Http404:
    return Http404(
        _(
            "This private link no longer works. "
            "It has been replaced, or its owner has left the group or signed in to an account."
        )
    )

from typing import Any

from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.web.rates import Rate, limited, slow
from games.days import today
from games.groups.models import Member
from games.groups.names import names_in
from games.groups.views.common import GroupPage, member_of
from games.modes.challenges import refusals
from games.modes.challenges.models import Challenge
from games.modes.challenges.spreadsheet import csv_response
from games.modes.challenges.work import schedule
from games.modes.challenges.work.forms import ChangeWorkForm, SetWorkForm
from games.modes.challenges.work.table import Piece, as_csv, table_of, with_own_standing, work_of
from games.players.identity import find_player
from solver.reasoning import LEVELS

PIECES_ON_A_PAGE = 10


class WorkPage(GroupPage):
    """Shows a member their own results. An owner also sees queued work and everyone's results."""

    template_name = "modes/challenges/work/all.html"

    def context(self, reader: Member) -> dict[str, Any]:
        rounds = work_of(reader.group)
        queued = rounds.filter(has_started=False, has_ended=False)
        opened = rounds.filter(has_started=True)
        page = Paginator(opened, PIECES_ON_A_PAGE).get_page(self.request.GET.get("page"))
        context = {
            "pieces": with_own_standing(list(page), reader),
            "later": page.previous_page_number() if page.has_previous() else None,
            "earlier": page.next_page_number() if page.has_next() else None,
        }
        if not reader.is_owner:
            return context
        rows = table_of(list(page), names_in(reader.group))
        links = [reverse("challenge", args=[round_.challenge_id]) for round_ in page]
        return context | {
            "queued": [Piece.of(round_) for round_ in queued.reverse()],
            "rows": [(name, zip(cells, links, strict=True)) for name, cells in rows],
        }


class WorkFormPage(GroupPage):
    """The base of the pages that set and change work. It validates the form before locking."""

    template_name = "modes/challenges/work/form.html"
    is_for_owners = True
    sentences = refusals.SENTENCES
    form: ChangeWorkForm | None = None

    def form_for(self, reader: Member, data: Any = None) -> ChangeWorkForm:
        raise NotImplementedError

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        self.next_url = reverse("group-work", args=[kwargs["token"]])
        if request.POST.get("action") != "delete":
            reader = self.reader(find_player(request))
            self.form = self.form_for(reader, request.POST)
            if not self.form.is_valid():
                return self.draw(reader, _("That was not saved. See the note under its field."))
        return super().post(request, **kwargs)

    def context(self, reader: Member) -> dict[str, Any]:
        return {"form": self.form or self.form_for(reader)}


@slow(when=lambda form: form.get("kind") in LEVELS)
@limited(Rate.CREATE)
class SetWorkPage(WorkFormPage):
    def form_for(self, reader: Member, data: Any = None) -> ChangeWorkForm:
        return SetWorkForm(data)

    def act(self, reader: Member, action: str) -> str:
        if not isinstance(form := self.form, SetWorkForm):
            return super().act(reader, action)
        work = schedule.set_work(reader.group, form.challenge_fields, form.round_fields)
        return (
            _("The work is set, and open now.")
            if work.round.has_started
            else _("The work is queued.")
        )


class ChangeWorkPage(WorkFormPage):
    def find(self, reader: Member) -> Challenge:
        if challenge := reader.group.challenges.filter(token=self.kwargs["work"]).first():
            return challenge
        raise Http404(_("This group has no such work. Another owner may have deleted it."))

    def form_for(self, reader: Member, data: Any = None) -> ChangeWorkForm:
        return ChangeWorkForm.of(self.find(reader).round, data)

    def context(self, reader: Member) -> dict[str, Any]:
        return super().context(reader) | {"piece": Piece.of(self.find(reader).round)}

    def act(self, reader: Member, action: str) -> str:
        if self.form is None:
            schedule.withdraw(self.find(reader))
            return _("The work is deleted. Members keep their games.")
        work = self.find(reader)
        schedule.change_work(work, self.form.cleaned_data["title"], self.form.times)
        if self.form.opens_later and work.rounds.filter(has_started=True).exists():
            return _("It had opened meanwhile, and stays open. The rest is saved.")
        return _("Saved.")


@slow()
@limited(Rate.SEARCH)
@require_safe
@never_cache
def download(request: HttpRequest, token: str) -> HttpResponse:
    if not (reader := member_of(token, find_player(request))).is_owner:
        raise PermissionDenied
    return csv_response(as_csv(reader.group), f"work-{today()}")

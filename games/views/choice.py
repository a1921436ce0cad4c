from typing import Any

from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.utils.translation import gettext as _
from django.views import View

from games.models import Mode
from games.players.identity import find_player
from games.variants import Variant


def variant_or_404(name: str | None) -> Variant:
    if variant := Variant.named(name or Variant.FOUR):
        return variant
    raise Http404(_("There is no such game. Choose 3, 4 or 5 digits, or colours."))


class ChoosesVariant(View):
    """Plays the variant in the address, or else the last one played in this mode, or 4 digits."""

    mode: Mode
    variant: Variant

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        self.variant = variant_or_404(request.GET.get("variant") or self.last_variant())
        return super().dispatch(request, *args, **kwargs)

    def last_variant(self) -> str | None:
        if (player := find_player(self.request)) is None:
            return None
        boards = player.boards.filter(mode=self.mode).order_by("-touched_at")
        return boards.values_list("variant", flat=True).first()

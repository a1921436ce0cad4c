from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _

from games.models import Board, Mode
from games.players.identity import find_player
from games.variants import Variant


def chosen_variant(request: HttpRequest, mode: Mode) -> Variant:
    """The variant in the address, or else the one last played in this mode, or else 4 digits."""
    if "variant" in request.GET:
        if variant := Variant.named(request.GET["variant"]):
            return variant
        raise Http404(_("There is no such game. Choose 3, 4 or 5 digits, or colours."))
    player = find_player(request)
    boards = Board.objects.filter(player=player, mode=mode) if player else Board.objects.none()
    last = boards.order_by("-touched_at").values_list("variant", flat=True).first()
    return Variant(last or Variant.FOUR)

from django.contrib import admin
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from games.dashboard.link_admin import LinkAdmin
from games.setups.presets import label_of
from matches.models import Match
from matches.referee import Referee
from matches.referee.seat_view import view_for
from matches.socket.push import tell_seats


@admin.register(Match)
class MatchAdmin(LinkAdmin[Match]):
    list_display = ["token", "kind", "round", "expires_at", "closed"]
    readonly_fields = ["token", "kind", "round", "state", "created_at", "expires_at", "closed"]
    list_select_related = ["game"]

    @admin.display(description=_("Kind of game"))
    def kind(self, match: Match) -> str:
        return label_of(match.game.setup)

    @admin.display(description=_("State"))
    def state(self, match: Match) -> str:
        referee = Referee.handle(match.token)
        seats = [view_for(referee, side) for side in sorted(referee.seats)]
        return render_to_string("admin/match_state.html", {"seats": seats})

    def close(self, item: Match) -> None:
        tell_seats(Referee.handle(item.token, Referee.close))

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from games.views.display import BoardView
from solver.engine.rules import row_for

SECRET = "4071"
GUESSES = ("4123", "5678", "4917", "4071")


def draw_guide(request: HttpRequest | None = None) -> str:
    example = BoardView(tuple(row_for(SECRET, guess) for guess in GUESSES), SECRET)
    return render_to_string("games/how_to_play.html", {"example": example}, request)


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    return HttpResponse(draw_guide(request))

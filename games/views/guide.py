from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.views.display import BoardView
from solver.engine.rules import row_for

SECRET = "4071"
GUESSES = ("4123", "5678", "4917", "4071")


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    example = BoardView(tuple(row_for(SECRET, guess) for guess in GUESSES), SECRET)
    return render(request, "games/how_to_play.html", {"example": example})

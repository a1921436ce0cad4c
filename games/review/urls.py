from django.urls import path

from games.review import coach, play_on, views

urlpatterns = [
    path("review/<uuid:board_id>/", views.review_board, name="review"),
    path("review/coach/", coach.judge_guess, name="coach"),
    path("play-on/", play_on.PlayOnPage.as_view(), name="play-on"),
    path("r/<slug:token>/", views.shared_review, name="shared-review"),
]

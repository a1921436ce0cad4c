from django.urls import path

from games.modes.challenges.views import joining, playing, setting, watching

urlpatterns = [
    path("challenge/", setting.NewChallengePage.as_view(), name="new-challenge"),
    path("join/", joining.join, name="join"),
    path("c/<slug:token>/", watching.challenge_link, name="challenge"),
    path("c/<slug:token>/play/", playing.ChallengePage.as_view(), name="challenge-play"),
    path("c/<slug:token>/here/", playing.FriendHerePage.as_view(), name="challenge-here"),
    path("c/<slug:token>/next/", setting.NextRoundPage.as_view(), name="challenge-next"),
    path("c/<slug:token>/projector/", watching.ProjectorPage.as_view(), name="challenge-projector"),
    path(
        "c/<slug:token>/projector/next/",
        setting.NextRoundPage.as_view(),
        {"projector": True},
        name="challenge-projector-next",
    ),
    path("c/<slug:token>/results.csv", watching.download, name="challenge-csv"),
    path("c/<slug:token>/<uuid:board_id>/", playing.result, name="challenge-result"),
]

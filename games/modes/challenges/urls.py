from django.urls import path

from games.modes.challenges.views import joining, playing, setting, watching
from games.modes.challenges.work import views as work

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
    path("g/<slug:token>/work/", work.WorkPage.as_view(), name="group-work"),
    path("g/<slug:token>/work/new/", work.SetWorkPage.as_view(), name="group-work-new"),
    path("g/<slug:token>/work/results.csv", work.download, name="group-work-csv"),
    path(
        "g/<slug:token>/work/<slug:work>/", work.ChangeWorkPage.as_view(), name="group-work-change"
    ),
]

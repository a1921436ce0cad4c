from django.urls import path

from games.challenges import views

urlpatterns = [
    path("challenge/", views.NewChallengePage.as_view(), name="new-challenge"),
    path("c/<slug:token>/", views.ChallengePage.as_view(), name="challenge"),
    path("c/<slug:token>/here/", views.GuestPage.as_view(), name="challenge-here"),
    path("c/<slug:token>/<uuid:board_id>/", views.result, name="challenge-result"),
]

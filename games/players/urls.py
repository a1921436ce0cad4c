from django.contrib.auth.views import LogoutView
from django.urls import path

from games.players import passwords, views

urlpatterns = [
    path("account/", views.account, name="account"),
    path("account/sign-up/", views.sign_up, name="sign-up"),
    path("account/sign-out/", LogoutView.as_view(next_page="account"), name="sign-out"),
    path("account/password/", passwords.Change.as_view(), name="password_change"),
    path("account/reset/", passwords.AskForReset.as_view(), name="password_reset"),
    path(
        "account/reset/<uidb64>/<token>/", passwords.Reset.as_view(), name="password_reset_confirm"
    ),
]

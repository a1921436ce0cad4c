from django.urls import path

from games.modes.dodger.views import DodgerPage

urlpatterns = [path("practice/dodger/", DodgerPage.as_view(), name="dodger")]

from django.urls import path

from games.modes.practice.views import practise

urlpatterns = [path("practice/", practise, name="best-guess")]

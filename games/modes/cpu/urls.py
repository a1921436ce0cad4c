from django.urls import path

from games.modes.cpu.views import CpuPage

urlpatterns = [path("cpu/", CpuPage.as_view(), name="cpu")]

from datetime import date

from django.urls import path, register_converter

from daily import views
from daily.together.views import members_daily


class DateConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date | str) -> str:
        return str(value)


register_converter(DateConverter, "date")

urlpatterns = [
    path("daily/", views.PuzzlePage.as_view(), name="daily"),
    path("daily/archive/", views.archive, name="archive"),
    path("daily/<date:day>/<slug:variant>/", views.PuzzlePage.as_view(), name="puzzle"),
    path("g/<slug:token>/daily/<uuid:board_id>/", members_daily, name="group-daily"),
]

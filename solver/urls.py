from django.urls import path

from solver.api import views as api
from solver.pages import other_games, think, views

urlpatterns = [
    path("solver/", views.page, name="solver"),
    path("solver/think/", think.page, name="solver-think"),
    path("solver/other/", other_games.page, name="solver-other"),
    path("api/v1/solve", api.solve_view, name="solve-api"),
    path("api/v1/openapi.json", api.description, name="openapi"),
]

from django.urls import path

from solver.api import views as api
from solver.pages import think, views

urlpatterns = [
    path("solver/", views.page, name="solver"),
    path("solver/think/", think.page, name="solver-think"),
    path("api/v1/solve", api.solve_view, name="solve-api"),
    path("api/v1/openapi.json", api.description, name="openapi"),
]

from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps


class DashboardConfig(AppConfig):
    name = "games.dashboard"
    default = True


class DashboardAdminConfig(admin_apps.AdminConfig):
    default = False
    default_site = "games.dashboard.site.DashboardSite"

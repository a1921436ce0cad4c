from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps


class DailyConfig(AppConfig):
    name = "daily"
    default = True


class DashboardAdminConfig(admin_apps.AdminConfig):
    default = False
    default_site = "daily.dashboard.DashboardSite"

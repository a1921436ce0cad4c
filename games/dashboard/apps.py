from django.contrib.admin import apps as admin_apps


class DashboardAdminConfig(admin_apps.AdminConfig):
    default = False
    default_site = "games.dashboard.site.DashboardSite"

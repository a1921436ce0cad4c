from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class GroupsConfig(AppConfig):
    name = "games.groups"
    verbose_name = _("Players’ groups")  # The admin also lists Django's groups of staff.

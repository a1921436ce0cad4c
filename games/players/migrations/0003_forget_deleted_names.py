"""Version 1.0 left a deleted account's name in the admin's log."""

from typing import Any

from django.db import migrations
from django.db.models import TextField
from django.db.models.functions import Cast


def forget(apps: Any, schema_editor: Any) -> None:
    living = apps.get_model("players", "User").objects.values(key=Cast("id", TextField()))
    entries = apps.get_model("admin", "LogEntry").objects
    about_accounts = entries.filter(content_type__app_label="players", content_type__model="user")
    about_accounts.exclude(object_id__in=living).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0002_player_being_deleted"),
        ("admin", "0003_logentry_add_action_flag_choices"),
    ]

    operations = [migrations.RunPython(forget)]

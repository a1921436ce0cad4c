"""A game that was given up, or cut short in any other way, loses the skill that was kept for it."""

from django.apps.registry import Apps
from django.db import migrations

NO_SKILL = -1


def drop_skills(apps: Apps, schema_editor: object) -> None:
    rated = apps.get_model("games", "Board").objects.filter(solved=False, skill__gte=0)
    rated.exclude(game__reason__in=["found", "limit"]).update(skill=NO_SKILL)


class Migration(migrations.Migration):
    dependencies = [("games", "0010_stored_move")]

    operations = [migrations.RunPython(drop_skills, migrations.RunPython.noop)]

"""Skill is now measured by the price of each guess, so every kept skill is worked out again."""

from django.apps.registry import Apps
from django.db import migrations, models


def forget_skills(apps: Apps, schema_editor: object) -> None:
    apps.get_model("games", "Board").objects.filter(skill__isnull=False).update(skill=None)


class Migration(migrations.Migration):
    dependencies = [("games", "0011_no_skill_when_cut_short")]

    operations = [
        migrations.AddField("board", "dearest_price", models.FloatField(null=True)),
        migrations.AddField("board", "dearest_turn", models.PositiveSmallIntegerField(null=True)),
        migrations.RunPython(forget_skills, forget_skills),
    ]

import django.utils.timezone
from django.db import migrations, models

import games.links


class Migration(migrations.Migration):
    initial = True
    dependencies = [("players", "0008_nickname_admin")]

    operations = [
        migrations.CreateModel(
            "Group",
            [
                (
                    "token",
                    models.CharField(
                        default=games.links.new_token,
                        max_length=14,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("short_code", models.CharField(max_length=6, null=True, unique=True)),
                ("short_code_until", models.DateTimeField(null=True)),
            ],
            options={"verbose_name": "group", "verbose_name_plural": "groups"},
        ),
        migrations.CreateModel(
            "Member",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "group",
                    models.ForeignKey(
                        "groups.group", models.CASCADE, db_index=False, related_name="members"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey("players.player", models.CASCADE, related_name="memberships"),
                ),
                ("name", models.CharField(blank=True, max_length=30)),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("named_at", models.DateTimeField(null=True)),
                ("is_name_hidden", models.BooleanField(default=False)),
                ("is_removed", models.BooleanField(default=False)),
                ("left_browser", models.CharField(blank=True, max_length=64)),
            ],
            options={
                "verbose_name": "member",
                "verbose_name_plural": "members",
                "constraints": [
                    models.UniqueConstraint(fields=("group", "player"), name="member_once")
                ],
            },
        ),
    ]

"""The tables of the one game record, beside those that it replaces."""

import uuid
from typing import Any

import django.utils.timezone
from django.db import migrations, models

from games.models.fields import SetupField


def enlarge_cache(apps: Any, schema_editor: Any) -> None:
    """For this connection. With SQLite's usual 2 MB, most of the time goes in rereading indexes."""
    if schema_editor.connection.vendor == "sqlite":
        schema_editor.execute("PRAGMA cache_size = -131072")


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [
        migrations.RunPython(enlarge_cache),
        migrations.CreateModel(
            name="Game",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("mode", models.CharField(max_length=24)),
                ("setup", SetupField(max_length=64)),
                ("seating", models.CharField(max_length=10)),
                ("level", models.CharField(blank=True, max_length=8)),
                ("limit", models.PositiveSmallIntegerField()),
                ("opener", models.PositiveSmallIntegerField(default=0)),
                ("reason", models.CharField(blank=True, max_length=10)),
                ("ended_by", models.CharField(blank=True, max_length=2)),
                ("ended_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        "games.game", models.CASCADE, related_name="moves", db_index=False
                    ),
                ),
                ("side", models.PositiveSmallIntegerField(null=True)),
                ("kind", models.CharField(max_length=8)),
                ("turn", models.PositiveSmallIntegerField()),
                ("fields", models.JSONField()),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now, null=True)),
            ],
            options={
                "ordering": ["id"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("game", "side", "kind", "turn"), name="move_once"
                    )
                ],
            },
        ),
        # SQLite copies a table for most changes, so its indexes wait until the last is made.
        migrations.RemoveIndex("board", "board_by_player"),
        migrations.RemoveIndex("board", "board_by_source"),
        migrations.RemoveConstraint("board", "one_attempt"),
        migrations.AlterField("board", "mode", models.CharField(max_length=24)),
        migrations.AlterField("board", "variant", models.CharField(max_length=64)),
        migrations.AlterField(
            "board",
            "player",
            models.ForeignKey(
                "players.player", models.CASCADE, null=True, related_name="boards", db_index=False
            ),
        ),
        migrations.AddField("board", "side", models.PositiveSmallIntegerField(default=0)),
        migrations.AddField("board", "counts", models.BooleanField(default=True)),
        migrations.AddField("board", "solved", models.BooleanField(default=False)),
        migrations.AddField("board", "outcome", models.CharField(blank=True, max_length=10)),
        # This frees the name `guesses`.
        migrations.AlterField(
            "guess",
            "board",
            models.ForeignKey("games.board", models.CASCADE, related_name="+", db_index=False),
        ),
        migrations.AddField("board", "guesses", models.PositiveSmallIntegerField(default=0)),
        migrations.AddField(
            "board",
            "game",
            models.ForeignKey("games.game", models.CASCADE, null=True, db_index=False),
        ),
    ]

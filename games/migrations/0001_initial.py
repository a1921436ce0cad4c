import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.days


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Board",
            fields=[
                ("notes", models.JSONField(default=dict)),
                ("hints", models.PositiveSmallIntegerField(default=0)),
                ("hinted_turn", models.PositiveSmallIntegerField(default=0)),
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "mode",
                    models.CharField(
                        choices=[
                            ("solo", "Solo"),
                            ("daily", "Daily"),
                            ("archive", "Archive"),
                            ("cpu", "vs CPU"),
                            ("two-players", "2 players"),
                            ("online", "Online"),
                            ("challenge", "Challenge"),
                            ("guest", "Friend on this device"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "variant",
                    models.CharField(
                        choices=[
                            ("3", "3 digits"),
                            ("4", "4 digits"),
                            ("5", "5 digits"),
                            ("colours", "Colours"),
                        ],
                        max_length=8,
                    ),
                ),
                ("secret", models.CharField(max_length=6)),
                ("source", models.CharField(blank=True, max_length=32)),
                ("gave_up", models.BooleanField(default=False)),
                ("limit", models.PositiveSmallIntegerField()),
                ("day", models.DateField(default=games.days.today)),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("touched_at", models.DateTimeField(auto_now=True)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="boards",
                        to="players.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Duel",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "level",
                    models.CharField(
                        blank=True,
                        choices=[("easy", "Easy"), ("normal", "Normal"), ("hard", "Hard")],
                        max_length=8,
                    ),
                ),
                ("holder", models.PositiveSmallIntegerField(default=0)),
                (
                    "first",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="duel_as_first",
                        to="games.board",
                    ),
                ),
                (
                    "second",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="duel_as_second",
                        to="games.board",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Guess",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveSmallIntegerField()),
                ("code", models.CharField(max_length=6)),
                (
                    "board",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="guesses",
                        to="games.board",
                    ),
                ),
            ],
            options={
                "ordering": ["turn"],
            },
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "mode",
                    models.CharField(
                        choices=[
                            ("solo", "Solo"),
                            ("daily", "Daily"),
                            ("archive", "Archive"),
                            ("cpu", "vs CPU"),
                            ("two-players", "2 players"),
                            ("online", "Online"),
                            ("challenge", "Challenge"),
                            ("guest", "Friend on this device"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "variant",
                    models.CharField(
                        choices=[
                            ("3", "3 digits"),
                            ("4", "4 digits"),
                            ("5", "5 digits"),
                            ("colours", "Colours"),
                        ],
                        max_length=8,
                    ),
                ),
                ("level", models.CharField(blank=True, max_length=8)),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("won", "won"),
                            ("lost", "lost"),
                            ("draw", "draw"),
                            ("void", "void"),
                            ("abandoned", "abandoned"),
                        ],
                        max_length=10,
                    ),
                ),
                ("solved", models.BooleanField()),
                ("guesses", models.PositiveSmallIntegerField()),
                ("hints", models.PositiveSmallIntegerField()),
                ("day", models.DateField()),
                (
                    "board",
                    models.OneToOneField(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, to="games.board"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to="players.player",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="board",
            index=models.Index(fields=["player", "mode", "touched_at"], name="board_by_player"),
        ),
        migrations.AddIndex(
            model_name="board",
            index=models.Index(fields=["source", "player"], name="board_by_source"),
        ),
        migrations.AddConstraint(
            model_name="board",
            constraint=models.UniqueConstraint(
                condition=models.Q(("source", ""), _negated=True),
                fields=("player", "source"),
                name="one_attempt",
            ),
        ),
        migrations.AddConstraint(
            model_name="guess",
            constraint=models.UniqueConstraint(fields=("board", "turn"), name="one_guess_per_turn"),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                fields=["mode", "day", "variant", "solved", "guesses", "hints"],
                name="result_by_puzzle",
            ),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(fields=["day", "player"], name="result_by_day"),
        ),
    ]

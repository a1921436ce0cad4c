import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.links


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "token",
                    models.CharField(
                        default=games.links.new_token,
                        max_length=14,
                        primary_key=True,
                        serialize=False,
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
                ("limit", models.PositiveSmallIntegerField()),
                ("round", models.PositiveIntegerField(default=1)),
                ("recorded_round", models.PositiveIntegerField(default=0)),
                ("version", models.PositiveIntegerField(default=1)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("expires_at", models.DateTimeField(db_index=True)),
                ("ended", models.BooleanField(default=False)),
                ("closed", models.BooleanField(default=False)),
            ],
            options={
                "verbose_name_plural": "matches",
            },
        ),
        migrations.CreateModel(
            name="LoggedMove",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round", models.PositiveIntegerField()),
                ("side", models.PositiveSmallIntegerField()),
                ("kind", models.CharField(max_length=8)),
                ("turn", models.PositiveSmallIntegerField()),
                ("fields", models.JSONField()),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="log",
                        to="matches.match",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("match", "round", "side", "kind", "turn"), name="each_move_once"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("notes", models.JSONField(default=dict)),
                ("hints", models.PositiveSmallIntegerField(default=0)),
                ("hinted_turn", models.PositiveSmallIntegerField(default=0)),
                ("side", models.PositiveSmallIntegerField()),
                ("browser", models.CharField(db_index=True, max_length=64)),
                ("language", models.CharField(max_length=8)),
                ("wins", models.PositiveIntegerField(default=0)),
                ("handovers", models.PositiveIntegerField(default=0)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="matches.match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to="players.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("match", "side"), name="one_seat_per_side")
                ],
            },
        ),
    ]

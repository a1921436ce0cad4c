import django.utils.timezone
from django.db import migrations, models


def row_id() -> "models.BigAutoField[int, int]":
    return models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


def of_challenge(name: str) -> "models.ForeignKey[models.Model, models.Model]":
    return models.ForeignKey(
        "challenges.challenge", models.CASCADE, related_name=name, db_index=False
    )


class Migration(migrations.Migration):
    dependencies = [
        ("challenges", "0003_link_attempts"),
        ("games", "0009_riddles"),
        ("players", "0005_nickname"),
    ]

    operations = [
        migrations.AddField("challenge", "kind", models.CharField(default="own", max_length=8)),
        migrations.AddField("challenge", "allows_hints", models.BooleanField(default=True)),
        migrations.AddField("challenge", "starts_together", models.BooleanField(default=False)),
        migrations.AddField(
            "challenge", "short_code", models.CharField(max_length=6, null=True, unique=True)
        ),
        migrations.AddField("challenge", "short_code_until", models.DateTimeField(null=True)),
        migrations.CreateModel(
            name="Round",
            fields=[
                ("id", row_id()),
                ("challenge", of_challenge("rounds")),
                ("number", models.PositiveIntegerField(default=1)),
                ("secret", models.CharField(max_length=6)),
                ("clues", models.TextField(blank=True)),
                ("setter_knows", models.BooleanField(default=True)),
                ("has_started", models.BooleanField(default=True)),
                ("has_ended", models.BooleanField(default=False)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("challenge", "number"), name="one_round_per_number"
                    )
                ]
            },
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                ("id", row_id()),
                ("challenge", of_challenge("members")),
                (
                    "player",
                    models.ForeignKey("players.player", models.CASCADE, related_name="memberships"),
                ),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("named_at", models.DateTimeField(null=True)),
                ("is_name_hidden", models.BooleanField(default=False)),
                ("is_removed", models.BooleanField(default=False)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("challenge", "player"), name="joined_once")
                ]
            },
        ),
        migrations.AddField(
            "attempt",
            "round",
            models.ForeignKey(
                "challenges.round", models.CASCADE, related_name="attempts", null=True
            ),
        ),
    ]

from django.db import migrations, models

import daily.models


class Migration(migrations.Migration):
    dependencies = [("daily", "0001_initial"), ("games", "0004_drop_guess_and_duel")]

    operations = [
        migrations.AlterField(
            "puzzle",
            "variant",
            models.CharField("length", max_length=1, choices=daily.models.lengths),
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "board",
                    models.OneToOneField(
                        "games.board",
                        models.CASCADE,
                        primary_key=True,
                        related_name="puzzle_attempt",
                        serialize=False,
                    ),
                ),
                (
                    "puzzle",
                    models.ForeignKey("daily.puzzle", models.PROTECT, related_name="attempts"),
                ),
            ],
        ),
    ]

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
            name="Challenge",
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
                ("secret", models.CharField(max_length=6)),
                ("nonce", models.CharField(max_length=14)),
                ("closed", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "setter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="challenges",
                        to="players.player",
                    ),
                ),
            ],
        ),
    ]

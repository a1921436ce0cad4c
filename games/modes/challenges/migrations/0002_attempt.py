from django.db import migrations, models

from games.models.fields import SetupField


class Migration(migrations.Migration):
    dependencies = [("challenges", "0001_initial"), ("games", "0004_drop_guess_and_duel")]

    operations = [
        migrations.RenameField("challenge", "variant", "setup"),
        migrations.AlterField("challenge", "setup", SetupField(max_length=64)),
        migrations.AlterField(
            "challenge",
            "setter",
            models.ForeignKey(
                "players.player", models.SET_NULL, null=True, related_name="challenges"
            ),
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
                        related_name="challenge_attempt",
                        serialize=False,
                    ),
                ),
                (
                    "challenge",
                    models.ForeignKey(
                        "challenges.challenge", models.CASCADE, related_name="attempts"
                    ),
                ),
            ],
        ),
    ]

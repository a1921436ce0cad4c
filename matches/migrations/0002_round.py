from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("matches", "0001_initial"), ("games", "0004_drop_guess_and_duel")]

    operations = [
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        "games.game",
                        models.CASCADE,
                        primary_key=True,
                        related_name="round",
                        serialize=False,
                    ),
                ),
                ("token", models.CharField(max_length=14)),
                ("number", models.PositiveIntegerField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("token", "number"), name="each_round_once")
                ]
            },
        ),
        migrations.AddField(
            "match",
            "game",
            models.ForeignKey("games.game", models.CASCADE, null=True, related_name="+"),
        ),
        migrations.AddField("seat", "wants_rematch", models.BooleanField(default=False)),
    ]

from django.db import migrations, models

import games.models.fields


class Migration(migrations.Migration):
    dependencies = [("challenges", "0012_drop_member")]

    operations = [
        migrations.AddField(
            "challenge", "title", models.CharField(blank=True, max_length=60, verbose_name="title")
        ),
        migrations.AddField(
            "challengeround",
            "setup",
            games.models.fields.SetupField(default="4", max_length=64),
            preserve_default=False,
        ),
        migrations.RunSQL(
            """UPDATE challenges_round SET setup = (SELECT setup FROM challenges_challenge
            WHERE token = challenges_round.challenge_id)"""
        ),
    ]

"""Renames a model. Its table stays as it is."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("challenges", "0006_secret_is_the_rounds")]

    operations = [
        migrations.AlterModelTable("Round", "challenges_round"),
        migrations.RenameModel("Round", "ChallengeRound"),
    ]

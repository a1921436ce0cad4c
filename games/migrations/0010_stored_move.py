"""Renames a model. Its table stays as it is."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0009_riddles")]

    operations = [
        migrations.AlterModelTable("Move", "games_move"),
        migrations.RenameModel("Move", "StoredMove"),
    ]

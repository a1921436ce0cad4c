from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("matches", "0003_rounds_become_games")]

    operations = [
        migrations.DeleteModel("LoggedMove"),
        migrations.RemoveField("match", "variant"),
        migrations.RemoveField("match", "limit"),
        migrations.RemoveField("match", "recorded_round"),
        migrations.RemoveField("seat", "notes"),
        migrations.RemoveField("seat", "hints"),
        migrations.RemoveField("seat", "hinted_turn"),
        migrations.AlterField(
            "match", "game", models.ForeignKey("games.game", models.CASCADE, related_name="+")
        ),
    ]

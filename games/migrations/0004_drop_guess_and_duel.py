from django.db import migrations, models

from games.models.fields import SetupField


class Migration(migrations.Migration):
    dependencies = [("games", "0003_boards_become_games")]

    operations = [
        migrations.DeleteModel("Guess"),
        migrations.DeleteModel("Duel"),
        migrations.RemoveField("board", "gave_up"),
        migrations.RemoveField("board", "limit"),
        migrations.RenameField("board", "variant", "setup"),
        migrations.SeparateDatabaseAndState(
            state_operations=[migrations.AlterField("board", "setup", SetupField(max_length=64))]
        ),
        migrations.AlterField(
            "board", "game", models.ForeignKey("games.game", models.CASCADE, db_index=False)
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0005_results_become_games")]

    operations = [
        migrations.DeleteModel("Result"),
        migrations.AddConstraint(
            "board", models.UniqueConstraint(fields=("game", "side"), name="one_board_per_side")
        ),
        migrations.AddConstraint(
            "board",
            models.UniqueConstraint(
                fields=("player", "source"), condition=~models.Q(source=""), name="one_attempt"
            ),
        ),
        migrations.AddIndex(
            "board", models.Index(fields=["player", "mode", "touched_at"], name="board_by_player")
        ),
        migrations.AddIndex(
            "board",
            models.Index(
                fields=["player", "mode", "touched_at"],
                condition=models.Q(outcome=""),
                name="open_board",
            ),
        ),
        migrations.AddIndex(
            "board",
            models.Index(
                fields=["mode", "day", "setup", "counts", "outcome", "guesses", "hints", "side"],
                name="board_by_puzzle",
            ),
        ),
        migrations.AddIndex("board", models.Index(fields=["day", "player"], name="board_by_day")),
    ]

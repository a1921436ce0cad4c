from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("daily", "0002_attempt")]
    run_before = [("games", "0005_results_become_games")]

    operations = [
        migrations.RunSQL(
            [
                """INSERT INTO daily_attempt (board_id, puzzle_id)
                SELECT board.id, puzzle.id FROM daily_puzzle puzzle JOIN games_board board
                ON board.source = 'daily:' || puzzle.date || ':' || puzzle.variant""",
                "UPDATE games_board SET source = '' WHERE id IN (SELECT board_id FROM daily_attempt)",
            ]
        )
    ]

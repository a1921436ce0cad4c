from django.db import migrations

ON_A_CHALLENGE = (
    "mode IN ('challenge', 'guest') AND SUBSTR(source, 1, LENGTH(mode) + 1) = mode || ':'"
)
TOKEN = "SUBSTR(source, LENGTH(mode) + 2)"


class Migration(migrations.Migration):
    dependencies = [("challenges", "0002_attempt")]
    run_before = [("games", "0005_results_become_games")]

    operations = [
        migrations.RunSQL(
            [
                """UPDATE challenges_challenge SET setup = CASE setup
                WHEN 'colours' THEN '6x4,colours,repeats' ELSE '10x' || setup || ',digits' END""",
                # A challenge that went with its setter's account comes back for those who played it.
                f"""INSERT INTO challenges_challenge (token, setup, secret, nonce, closed, created_at)
                SELECT {TOKEN}, MIN(setup), '', '', FALSE, MIN(started_at) FROM games_board
                WHERE {ON_A_CHALLENGE}
                AND NOT EXISTS (SELECT 1 FROM challenges_challenge WHERE token = {TOKEN})
                GROUP BY 1""",
                f"""INSERT INTO challenges_attempt (board_id, challenge_id)
                SELECT id, {TOKEN} FROM games_board WHERE {ON_A_CHALLENGE}""",
                f"UPDATE games_board SET source = '' WHERE {ON_A_CHALLENGE}",
            ]
        )
    ]

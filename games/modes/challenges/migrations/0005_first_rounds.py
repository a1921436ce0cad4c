from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("challenges", "0004_rounds_and_members")]

    operations = [
        migrations.RunSQL(
            [
                """INSERT INTO challenges_round
                (challenge_id, number, secret, clues, setter_knows, has_started, has_ended)
                SELECT token, 1, secret, '', TRUE, TRUE, FALSE FROM challenges_challenge""",
                """UPDATE challenges_attempt SET round_id = (SELECT id FROM challenges_round
                WHERE challenges_round.challenge_id = challenges_attempt.challenge_id)""",
                """INSERT INTO challenges_member
                (challenge_id, player_id, joined_at, is_name_hidden, is_removed)
                SELECT challenge_id, player_id, MIN(started_at), FALSE, FALSE
                FROM challenges_attempt JOIN games_board ON games_board.id = board_id
                WHERE mode = 'challenge' AND player_id IS NOT NULL
                GROUP BY challenge_id, player_id ORDER BY 3""",
            ]
        )
    ]

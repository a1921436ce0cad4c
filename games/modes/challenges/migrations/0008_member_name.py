"""Each member keeps the name that they were shown under."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("challenges", "0007_challenge_round")]

    operations = [
        migrations.AddField(
            "member",
            "name",
            models.CharField(blank=True, default="", max_length=30),
            preserve_default=False,
        ),
        migrations.RunSQL(
            """UPDATE challenges_member SET name = (
                SELECT COALESCE(NULLIF(player.nickname, ''), account.username, '')
                FROM players_player AS player
                LEFT JOIN players_user AS account ON account.id = player.user_id
                WHERE player.id = challenges_member.player_id)""",
            migrations.RunSQL.noop,
        ),
    ]

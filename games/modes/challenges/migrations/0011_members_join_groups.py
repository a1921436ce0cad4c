from typing import Any

from django.db import migrations

# Members keep their ids, which an open page or a move that waits to be sent may name.
MEMBER = "id, player_id, name, joined_at, named_at, is_name_hidden, is_removed, left_browser"


def count_on_from_the_last_member(apps: Any, editor: Any) -> None:
    if editor.connection.vendor == "postgresql":  # SQLite does this by itself.
        editor.execute(
            "SELECT setval(pg_get_serial_sequence('groups_member', 'id'), "
            "nextval(pg_get_serial_sequence('challenges_member', 'id')), false)"
        )


class Migration(migrations.Migration):
    dependencies = [("challenges", "0010_challenge_group")]

    operations = [
        migrations.RunSQL(
            [
                """INSERT INTO groups_group (token, short_code, short_code_until)
                SELECT token, short_code, short_code_until FROM challenges_challenge""",
                "UPDATE challenges_challenge SET group_id = token",
                f"""INSERT INTO groups_member (group_id, {MEMBER})
                SELECT challenge_id, {MEMBER} FROM challenges_member""",
            ]
        ),
        migrations.RunPython(count_on_from_the_last_member),
    ]

"""Each board, or each duel's two, becomes a game with its first board's id.

It is all done inside the database, so its memory does not grow with the number of games.
"""

from typing import Any

from django.db import migrations

SETUP_OF_VARIANT = """CASE {0} WHEN 'colours' THEN '6x4,colours,repeats'
    ELSE '10x' || {0} || ',digits' END"""
PASSED_AT = "CASE guesses WHEN 0 THEN 0 ELSE guesses + 1 END"

STATEMENTS = [
    # A board's own columns. Where there is a result, that has the last word.
    f"""UPDATE games_board SET
        game_id = COALESCE((SELECT first_id FROM games_duel WHERE second_id = games_board.id), id),
        variant = {SETUP_OF_VARIANT.format("variant")},
        counts = mode <> 'guest',
        outcome = COALESCE((SELECT outcome FROM games_result WHERE board_id = games_board.id), ''),
        guesses = COALESCE(
            (SELECT guesses FROM games_result WHERE board_id = games_board.id),
            (SELECT COUNT(*) FROM games_guess WHERE board_id = games_board.id)),
        solved = COALESCE(
            (SELECT solved FROM games_result WHERE board_id = games_board.id),
            EXISTS (SELECT 1 FROM games_guess
                WHERE board_id = games_board.id AND code = games_board.secret))""",
    """UPDATE games_board SET side = 1, player_id = NULL, counts = FALSE, outcome = (
        SELECT CASE owners.outcome WHEN 'won' THEN 'lost' WHEN 'lost' THEN 'won'
            ELSE owners.outcome END
        FROM games_board owners WHERE owners.id = games_board.game_id)
    WHERE game_id <> id""",
    """INSERT INTO games_game
        (id, mode, setup, seating, level, "limit", opener, reason, ended_by, ended_at)
    SELECT a.id, a.mode, a.variant,
        CASE WHEN b.id IS NULL THEN 'alone' ELSE 'one_device' END,
        COALESCE(duel.level, ''), a."limit", 0,
        CASE WHEN a.outcome = '' THEN '' WHEN a.gave_up OR b.gave_up THEN 'gave_up'
            WHEN a.solved OR b.solved THEN 'found' ELSE 'limit' END,
        CASE WHEN a.outcome = '' THEN '' WHEN a.gave_up THEN '0' WHEN b.gave_up THEN '1'
            WHEN a.solved AND b.solved THEN '01' WHEN a.solved THEN '0' WHEN b.solved THEN '1'
            ELSE '' END,
        CASE WHEN a.outcome <> '' THEN a.touched_at END
    FROM games_board a
    LEFT JOIN games_duel duel ON duel.first_id = a.id
    LEFT JOIN games_board b ON b.id = duel.second_id
    WHERE a.side = 0""",
    """INSERT INTO games_move (game_id, side, kind, turn, fields)
    SELECT board.game_id, board.side, 'guess', turn, JSON_OBJECT('turn', turn, 'code', code)
    FROM games_guess JOIN games_board board ON board.id = board_id ORDER BY board_id, turn""",
    # Of a duel's passes only the last is known: it says who holds the device.
    f"""INSERT INTO games_move (game_id, side, kind, turn, fields)
    SELECT game_id, side, 'pass', {PASSED_AT}, JSON_OBJECT('turn', {PASSED_AT})
    FROM games_duel JOIN games_board board
        ON board.id = CASE holder WHEN 1 THEN first_id ELSE second_id END
    WHERE holder = 1 OR (mode = 'two-players' AND secret <> '')""",
    """INSERT INTO games_move (game_id, side, kind, turn, fields)
    SELECT game_id, side, 'quit', 0, JSON_OBJECT() FROM games_board WHERE gave_up""",
]


def fill(apps: Any, schema_editor: Any) -> None:
    is_postgresql = schema_editor.connection.vendor == "postgresql"
    for statement in STATEMENTS:
        sql = statement.replace("JSON_OBJECT", "JSONB_BUILD_OBJECT") if is_postgresql else statement
        schema_editor.execute(sql, params=None)


class Migration(migrations.Migration):
    dependencies = [("games", "0002_game_and_move")]

    operations = [migrations.RunPython(fill)]

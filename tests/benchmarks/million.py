"""A million finished games: their migration from version 1.0, and then the pages that add them up.

They all fall in the month that the dashboard shows, and half are dailies: its worst case. A sixth
are online rounds whose moves were purged. The rest have a board and their guesses.

python -m tests.benchmarks.million [--postgresql]
"""

import os
import resource
import sys
from contextlib import ExitStack

from tests.benchmarks.measure import report, scratch_folder, timed, use_django
from tests.support import services

GAMES, PLAYERS = 1_000_000, 200_000
APPS = ["players", "games", "challenges", "daily", "matches", "sessions"]
NUMBERS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {})"
FILL = [
    f"{NUMBERS.format(PLAYERS)} INSERT INTO players_player (browser) SELECT 'b' || i FROM n",
    f"""{NUMBERS.format(GAMES)} INSERT INTO games_result
        (player_id, mode, variant, level, outcome, solved, guesses, hints, day)
    SELECT CASE WHEN i % 200 = 4 THEN 1 ELSE 2 + (i % {PLAYERS - 1}) * 7919 % {PLAYERS - 1} END,
        CASE WHEN i % 12 < 2 THEN 'online' WHEN i % 2 = 0 THEN 'solo' ELSE 'daily' END,
        CAST(3 + i / 12 % 3 AS text), '', CASE WHEN i % 7 > 0 THEN 'won' ELSE 'lost' END, i % 7 > 0,
        3 + i / 2 % 5 + i / 22 % 3, i % 5 / 4, {{day}}
    FROM n""",
    "UPDATE games_result SET board_id = {uuid} WHERE mode <> 'online'",
    """INSERT INTO games_board (id, player_id, mode, variant, secret, source, gave_up, "limit", day,
        started_at, touched_at, notes, hints, hinted_turn)
    SELECT board_id, player_id, mode, variant, SUBSTR('07193', 1, CAST(variant AS integer)),
        CASE mode WHEN 'daily' THEN 'daily:' || day || ':' || variant ELSE '' END, NOT solved, 100,
        day, CURRENT_TIMESTAMP, CURRENT_TIMESTAMP, '{{}}', hints, 0
    FROM games_result WHERE mode <> 'online'""",
    f"""{NUMBERS.format(9)} INSERT INTO games_guess (board_id, turn, code)
    SELECT board_id, i, SUBSTR(CASE WHEN solved AND i = guesses THEN '07193' ELSE (i - 1) || '9876'
        END, 1, CAST(variant AS integer))
    FROM games_result JOIN n ON i <= guesses WHERE mode <> 'online'""",
]


def fill(connection, first, days):
    offset = f"((i - 1) * {days} / {GAMES})"
    dialect = {
        "sqlite": {
            "day": f"date('{first}', '+' || {offset} || ' days')",
            "uuid": "lower(hex(randomblob(16)))",
        },
        "postgresql": {"day": f"DATE '{first}' + {offset}", "uuid": "gen_random_uuid()"},
    }[connection.vendor]
    with connection.cursor() as cursor:
        for statement in FILL:
            cursor.execute(statement.format(**dialect))


def main(folder):
    use_django(folder)
    from django.core.management import call_command
    from django.db import connection, transaction
    from django.test import Client

    from daily.rollover import make_puzzles
    from games.days import today
    from games.models import Board, StoredMove
    from games.players.models import Player, User
    from tests.support.pages import Table

    for app in APPS:
        call_command("migrate", app, "0001", verbosity=0)
    call_command("migrate", "admin", verbosity=0)
    first = today().replace(day=1)
    make_puzzles(first, 31)
    with transaction.atomic():
        fill(connection, first, today().day)

    def megabytes():
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000

    before, seconds = megabytes(), timed(call_command, "migrate", verbosity=0)
    print(
        f"migration: {seconds:.0f} s; peak memory {before:.0f} MB before, {megabytes():.0f} after"
    )
    print(f"{Board.objects.results().count()} results, {StoredMove.objects.count()} moves")

    player, admin = (Client(headers={"Host": "localhost"}) for _ in "12")
    user = User.objects.create_user("regular")
    Player.objects.filter(id=1).update(user=user, browser=None)
    player.force_login(user)
    Table("/daily/", player).send("give_up")
    admin.force_login(User.objects.create_superuser("admin"))

    def load(client, address):
        assert client.get(address).status_code == 200

    for client, address in [
        (admin, "/admin/"),
        *((player, a) for a in ("/daily/", "/stats/", "/history/", "/")),
    ]:
        load(client, address)
        report(address, [timed(load, client, address) for _ in range(20)])


if __name__ == "__main__":
    with ExitStack() as stack:
        if "--postgresql" in sys.argv:
            os.environ["DATABASE_URL"] = stack.enter_context(services.Postgres()).url
        main(stack.enter_context(scratch_folder()))

"""The dashboard, a daily result and /stats/, with a million finished games stored.

They all fall in the month that the dashboard shows, and half are dailies: its worst case.
"""

import tempfile

from tests.benchmarks.measure import report, timed, use_django

GAMES, PLAYERS = 1_000_000, 200_000
FILL = f"""
    WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < {GAMES - 1})
    INSERT INTO games_result (player_id, mode, variant, level, outcome, solved, guesses, hints, day)
    SELECT CASE WHEN i % 200 = 0 THEN 1 ELSE 2 + abs(random()) % {PLAYERS} END,
        CASE abs(random()) % 6 WHEN 0 THEN 'solo' WHEN 1 THEN 'online' WHEN 2 THEN 'challenge'
            ELSE 'daily' END,
        3 + abs(random()) % 3, '', iif(i % 7, 'won', 'lost'), i % 7 > 0,
        2 + abs(random()) % 5 + abs(random()) % 6, i % 5 = 0,
        date('{{first}}', '+' || (i * {{days}} / {GAMES}) || ' days')
    FROM n"""


def main(folder):
    use_django(folder)
    from django.core.management import call_command
    from django.db import connection
    from django.test import Client

    from daily.rollover import make_puzzles
    from games.days import today
    from games.players.models import Player, User
    from tests.support.pages import Table

    call_command("migrate", verbosity=0)
    player, admin = (Client(headers={"Host": "localhost"}) for _ in "12")
    Table("/daily/", player).send("give_up")
    admin.force_login(User.objects.create_superuser("admin"))
    Player.objects.bulk_create(Player(browser=str(number)) for number in range(PLAYERS))
    first = today().replace(day=1)
    make_puzzles(first, 31)
    with connection.cursor() as cursor:
        cursor.execute(FILL.format(first=first, days=today().day))

    def load(client, address):
        assert client.get(address).status_code == 200

    for client, address in [(admin, "/admin/"), (player, "/daily/"), (player, "/stats/")]:
        load(client, address)
        report(address, [timed(load, client, address) for _ in range(20)])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch)

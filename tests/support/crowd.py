"""Fills the database with other people's finished games, by SQL, on SQLite or PostgreSQL.

Of every ten games, five are dailies, three are solo, one is at a challenge and one is online. The
games are spread evenly over this month's days so far. An online game has a result but no moves, and
only today's online games still have their match links. Import this module after Django is set up.
"""

from datetime import timedelta

from django.db import connection, transaction
from django.utils import timezone

from daily.models import SETUPS, Attempt, Puzzle
from daily.rollover import make_puzzles
from games.days import today
from games.groups.models import Group, Member
from games.models import Board, Game
from games.modes.challenges import models as challenges
from games.players.models import Player
from matches import models as matches

CLASS_SIZE = 25


def fill(games=1_000_000):
    """Rows with integer ids get negative ones, to leave the site's own rows and sequences alone."""
    first, days = today().replace(day=1), today().day
    make_puzzles(first, days)
    is_sqlite = connection.vendor == "sqlite"
    with transaction.atomic():
        if not is_sqlite:
            # This turns off the checks on foreign keys.
            run("SET LOCAL session_replication_role = replica")
        _plan(games, first, days)
        _add_games(games)
        _add_challenges()
        _add_matches()
        run("DROP TABLE crowd")
    if not connection.in_atomic_block and not is_sqlite:
        run("VACUUM ANALYZE")  # As PostgreSQL would have done by itself.


def run(statement):
    with connection.cursor() as cursor:
        cursor.execute(statement)


def insert(model, source, **columns):
    """Inserts a row of `model` for each row of `source`, which is the SQL that follows FROM.

    `columns` maps field names to SQL expressions. Every other field gets its default.
    """
    defaults = []
    for field in model._meta.concrete_fields:
        if field.name not in columns and not field.primary_key:
            default = field.pre_save(model(), add=True)
            defaults.append(field.get_db_prep_save(default, connection))
            columns[field.name] = "%s"
    names = ", ".join(f'"{model._meta.get_field(name).column}"' for name in columns)
    select = f"SELECT {', '.join(columns.values())} FROM {source}"
    with connection.cursor() as cursor:
        cursor.execute(f"INSERT INTO {model._meta.db_table} ({names}) {select}", defaults)


def _numbers(count):
    series = f"SELECT CAST(0 AS bigint) UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {count}"
    return f"(WITH RECURSIVE n(i) AS ({series}) SELECT i FROM n) AS n"


def _uuid(number):
    if connection.vendor == "sqlite":
        return f"substr('{'0' * 32}' || ({number}), -32)"
    return f"CAST(lpad(CAST({number} AS text), 32, '0') AS uuid)"


def _players(games):
    return games // 5 + 1


def _plan(games, first, days):
    """Makes the temporary table `crowd`, with a row for each game. It feeds the real tables."""
    offset = f"CAST(i * {days} / {games} AS integer)"
    if connection.vendor == "sqlite":
        day, at = f"date('{first}', {offset} || ' days')", "datetime(day, '-9 hours')"
    else:
        day, at = f"DATE '{first}' + {offset}", "day - INTERVAL '9 hours'"
    setups = " ".join(f"WHEN '{length}' THEN '{setup.key}'" for length, setup in SETUPS.items())
    run(f"""CREATE TEMPORARY TABLE crowd AS
        SELECT i, mode, day, {at} AS at, guesses, won, p.id AS puzzle,
            {_uuid("i")} AS game, {_uuid("2 * i")} AS board, i / {10 * CLASS_SIZE} AS class,
            -1 - i % {_players(games)} AS player, -1 - (i + 1) % {_players(games)} AS rival,
            CASE length {setups} END AS setup,
            CASE mode WHEN 'daily' THEN p.secret WHEN 'online' THEN ''
                ELSE substr('07193', 1, CAST(length AS integer)) END AS secret
        FROM (
            SELECT i, {day} AS day, 3 + i / 2 % 5 + i / 22 % 3 AS guesses, i % 7 > 0 AS won,
                CASE WHEN i % 10 < 5 THEN 'daily' WHEN i % 10 < 8 THEN 'solo'
                    WHEN i % 10 = 8 THEN 'challenge' ELSE 'online' END AS mode,
                CAST(CASE i % 10 WHEN 8 THEN 4 ELSE 3 + i / 10 % 3 END AS text) AS length
            FROM {_numbers(games)}
        ) AS g JOIN {Puzzle._meta.db_table} AS p ON p.date = day AND p.variant = length
        ORDER BY i""")


def _add_games(games):
    insert(Player, _numbers(_players(games)), id="-1 - i", browser="'crowd' || i")
    kind = {"mode": "mode", "setup": "setup"}
    insert(
        Game,
        "crowd",
        **kind,
        id="game",
        seating="CASE mode WHEN 'online' THEN 'online' ELSE 'alone' END",
        limit="100",
        reason="CASE WHEN mode = 'online' THEN 'unknown' WHEN won THEN 'found' ELSE 'gave_up' END",
        ended_by="CASE mode WHEN 'online' THEN '' ELSE '0' END",
        ended_at="at",
    )
    for side, source, player, won in [
        (0, "crowd", "player", "won"),
        (1, "crowd WHERE mode = 'online'", "rival", "NOT won"),
    ]:
        insert(
            Board,
            source,
            **kind,
            **{name: name for name in ("game", "day", "secret", "guesses")},
            id=_uuid(f"2 * i + {side}"),
            side=str(side),
            player=player,
            started_at="at",
            touched_at="at",
            hints="CASE WHEN i / 11 * 11 = i THEN 1 ELSE 0 END",
            solved=won,
            outcome=f"CASE WHEN {won} THEN 'won' ELSE 'lost' END",
        )
    # Every wrong guess is the secret with its first digit moved to the end.
    code = """CASE WHEN won AND n.i + 1 = guesses THEN secret
        ELSE substr(secret, 2) || substr(secret, 1, 1) END"""
    as_json = "json_object" if connection.vendor == "sqlite" else "jsonb_build_object"
    move, by = Game.moves.field.model, {"game": "game", "side": "0", "made_at": "at"}
    turns = f"crowd CROSS JOIN {_numbers(9)} WHERE n.i < guesses AND mode <> 'online'"
    fields = f"{as_json}('turn', n.i + 1, 'code', {code})"
    insert(move, turns, **by, kind="'guess'", turn="n.i + 1", fields=fields)
    given_up = "crowd WHERE NOT won AND mode <> 'online'"
    insert(move, given_up, **by, kind="'quit'", turn="0", fields="'{}'")
    insert(Attempt, "crowd WHERE mode = 'daily'", board="board", puzzle="puzzle")


def _add_challenges():
    attempts = "crowd WHERE mode = 'challenge'"
    classes, token = f"{attempts} GROUP BY class", "'c' || class"
    made = {"setter": "min(rival)", "setup": "min(setup)", "created_at": "min(at)"}
    insert(Group, classes, token=token)
    insert(challenges.Challenge, classes, token=token, group=token, **made)
    round_ = challenges.Challenge.rounds.field.model
    insert(
        round_, classes, id="-1 - class", challenge=token, secret="min(secret)", setup="min(setup)"
    )
    insert(challenges.Attempt, attempts, board="board", round="-1 - class")
    members = f"{classes}, player"
    insert(Member, members, group=token, player="player", joined_at="min(at)")


def _add_matches():
    rounds, token = "crowd WHERE mode = 'online'", "'m' || i"
    insert(matches.Round, rounds, game="game", token=token, number="1")
    live = f"{rounds} AND day = '{today()}'"
    ends = f"'{timezone.now() + timedelta(hours=6):%Y-%m-%d %H:%M:%S}'"
    insert(matches.Match, live, token=token, game="game", created_at="at", expires_at=ends)
    for side, player in enumerate(["player", "rival"]):
        seat = {"side": str(side), "player": player, "browser": f"'crowd' || (-1 - {player})"}
        insert(matches.Seat, live, match=token, language="'en'", **seat)

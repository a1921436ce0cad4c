"""An account of 50,000 games is downloaded and deleted. Then the purge, at two sizes."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from io import StringIO
from itertools import count

import psutil

from tests.benchmarks.measure import report, scratch_server, timed, use_django
from tests.support.accounts import PASSWORD
from tests.support.bots import MISSES
from tests.support.seat import Seat

REGULAR, GAMES = 5_000, 50_000


def add_games(players, codes, **fields):
    from games.models import Board, Game, StoredMove
    from games.setups.presets import NAMED

    kind = {"mode": "solo", "setup": NAMED["4"]}
    reason = "found" if fields.get("outcome") else ""
    games = [Game(seating="alone", limit=100, reason=reason, **kind) for _ in players]
    Game.objects.bulk_create(games)
    Board.objects.bulk_create(
        Board(game=game, player=player, secret=codes[-1], **kind, **fields)
        for game, player in zip(games, players, strict=True)
    )
    StoredMove.objects.bulk_create(
        StoredMove(game=game, side=0, kind="guess", turn=turn, fields={"turn": turn, "code": code})
        for game in games
        for turn, code in enumerate(codes, 1)
    )


def watched(work, sample):
    """What `sample` gives, again and again for as long as `work` takes."""
    with ThreadPoolExecutor() as pool:
        future, samples = pool.submit(work), []
        while not future.done():
            samples.append(sample())
            time.sleep(0.05)
    return future.result(), samples


def download_and_delete(server):
    from games.players.models import Player

    owner, other = Seat(server.url), Seat(server.url)
    owner.post("/account/sign-up/", username="Daisy", password1=PASSWORD, password2=PASSWORD)
    player = Player.objects.get_or_create(user_id=1)[0]
    won = {"outcome": "won", "solved": True, "guesses": 5, "skill": 80}
    add_games([player] * REGULAR, MISSES[:5], **won)
    for page in ("/stats/", "/history/", "/"):
        report(f"{page} with {REGULAR} games", [timed(owner.http.get, page) for _ in range(21)])
    add_games([player] * (GAMES - REGULAR), MISSES[:5], **won)
    owner.http.timeout, process = 600, psutil.Process(server.process.pid)
    before, start = process.memory_info().rss, time.monotonic()
    file, memory = watched(
        lambda: owner.http.get("/account/download/"), lambda: process.memory_info().rss
    )
    print(
        f"download: {len(file.json()['boards'])} games, {len(file.content) / 1e6:.0f} MB in"
        f" {time.monotonic() - start:.0f} s, with {(max(memory) - before) / 1e6:.0f} MB more memory"
    )
    other.http.get("/daily/")
    headers, symbols = {"X-CSRFToken": other.http.cookies["csrftoken"]}, count()

    def note():
        form = {"action": "mark", "marks": f"0:{('in', 'out')[next(symbols) % 2]}"}
        return timed(lambda: other.http.post("/", data=form, headers=headers).raise_for_status())

    start = time.monotonic()
    _, waits = watched(lambda: owner.post("/account/delete/", password=PASSWORD), note)
    report(f"another player, during a deletion of {time.monotonic() - start:.0f} s", waits)


def purge_seconds(rows):
    from django.core.management import call_command
    from django.utils import timezone

    from games.models import Board
    from games.players.models import Player

    guests = Player.objects.bulk_create(Player(browser=f"guest {n}") for n in range(rows))
    add_games(guests, MISSES[:3], guesses=3)
    Board.objects.update(touched_at=timezone.now() - timedelta(days=100))
    start = time.process_time()
    call_command("purge_expired", stdout=StringIO())
    assert not Board.objects.exists()
    return time.process_time() - start


def main():
    with scratch_server() as server:
        use_django(server.folder)
        download_and_delete(server)
        _warm, few, many = map(purge_seconds, (500, 5_000, 50_000))
        print(f"purge: {few:.1f} s of CPU for 5,000 games, {many / few:.1f} times for 50,000")


if __name__ == "__main__":
    main()

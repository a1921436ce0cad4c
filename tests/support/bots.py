"""Bots that play online matches.

After a dropped connection, a bot recovers as the page does: it reconnects, asks for the view, and
sends the move that the view says it owes.
"""

import asyncio
import json
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import permutations
from random import Random

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.support.reference import score
from tests.support.seat import Seat, commitment

SECRETS = ("2468", "0719")
MISSES = ["".join(code) for code in permutations("013579", 4) if "".join(code) not in SECRETS]


@dataclass
class Table:
    """What the bots share: the pace, and what they measure."""

    think: float = 0.0  # Mean seconds before a guess.
    heartbeat: float = 30.0
    may_win: bool = False
    # Seconds from each guess being sent to the other seat seeing it.
    latencies: list = field(default_factory=list)
    actions: int = 0
    drops: int = 0
    refusals: list = field(default_factory=list)


class Bot:
    def __init__(self, table, urls, path, cookie, side):
        self.table, self.urls, self.path, self.cookie, self.side = table, urls, path, cookie, side
        self.salt, self.random = secrets.token_hex(32), Random(f"{path}{side}")
        self.view, self.rival, self.guessed_at = None, None, None
        self.acknowledged = []
        self.guess_due = None

    @property
    def is_done(self):
        return bool(self.view and self.view["confirmed"] and not self.view["owes"])

    async def run(self):
        while not self.is_done:
            url = self.urls[0]
            try:
                async with connect(
                    f"{url.replace('http', 'ws')}{self.path}socket",
                    origin=url,
                    additional_headers={"Cookie": f"browser={self.cookie}"},
                    proxy=None,
                    ping_interval=None,
                    compression=None,
                    close_timeout=1,
                ) as socket:
                    await self.play(socket)
            except (OSError, WebSocketException):
                self.table.drops += 1
                self.urls = [*self.urls[1:], url]
                await asyncio.sleep(0.3)

    async def play(self, socket):
        await self.ask(socket, {"type": "sync", "version": 0})
        beat = time.monotonic() + self.table.heartbeat * self.random.random()
        while not self.is_done:
            if frame := self.owed():
                answer = await self.ask(socket, frame)
                self.table.actions += 1
                if answer["type"] == "ok":
                    self.acknowledged.append(frame)
                else:
                    self.table.refusals.append(answer["code"])
            elif time.monotonic() >= beat:
                beat = time.monotonic() + self.table.heartbeat
                await self.ask(socket, {"type": "sync", "version": self.view["version"]})
            else:
                with suppress(TimeoutError):
                    wait = min(beat, self.guess_due or beat) - time.monotonic()
                    async with asyncio.timeout(wait) as self.nap:
                        await self.receive(socket)

    def change_pace(self):
        self.guess_due = None
        # The bot is not waiting, so there is no wait to cut short.
        with suppress(RuntimeError, AttributeError):
            self.nap.reschedule(0)

    async def ask(self, socket, frame):
        await socket.send(json.dumps(frame))
        async with asyncio.timeout(30):
            while (answer := await self.receive(socket))["type"] not in ("ok", "refused"):
                pass
        return answer

    async def receive(self, socket):
        frame = json.loads(await socket.recv())
        if frame["type"] == "view":
            self.view = frame | {"html": None}
            if frame["to_score"] and self.rival.guessed_at:
                self.table.latencies.append(time.monotonic() - self.rival.guessed_at)
                self.rival.guessed_at = None
        return frame

    def owed(self):
        view, secret = self.view, SECRETS[self.side]
        frame = {"type": view["owes"], "round": view["round"]}
        match view["owes"]:
            case "commit":
                return frame | {
                    "commitment": commitment(view["match"], 1, self.side, secret, self.salt)
                }
            case "reply":
                bulls, cows = score(secret, view["to_score"]["code"])
                return frame | {"turn": view["to_score"]["turn"], "bulls": bulls, "cows": cows}
            case "reveal":
                return frame | {"secret": secret, "salt": self.salt}
            case "guess" if self.has_thought():
                wins = self.table.may_win and self.random.random() < 0.6
                code = SECRETS[1 - self.side] if wins else MISSES[view["turn"]]
                self.guessed_at = time.monotonic()
                return frame | {"turn": view["turn"], "code": code}
        return None

    def has_thought(self):
        if self.guess_due is None:
            # An exponential delay has no memory, so the bots as a whole guess at a steady rate from
            # the start.
            self.guess_due = time.monotonic() + self.random.expovariate(1 / self.table.think)
        if time.monotonic() < self.guess_due:
            return False
        self.guess_due = None
        return True


def seat_bots(table, urls, matches):
    """Creates the matches, with two bots in each. The two try the servers in opposite orders."""

    def pair(_):
        first = Seat(urls[0]).create()
        seats = first, Seat(urls[-1]).join(first.path)
        bots = [
            Bot(table, order, first.path, seat.http.cookies["browser"], side)
            for side, (seat, order) in enumerate(zip(seats, (urls, urls[::-1]), strict=True))
        ]
        bots[0].rival, bots[1].rival = bots[::-1]
        for seat in seats:
            seat.http.close()
        return bots

    with ThreadPoolExecutor(3) as pool:
        return [bot for bots in pool.map(pair, range(matches)) for bot in bots]


def play_through(urls, fault, query, matches=20):
    """Plays matches to their end, calls `fault` part-way, then checks what the database holds."""
    table = Table(think=0.15, heartbeat=1)
    bots = seat_bots(table, urls, matches)

    async def after_actions(count):
        target = table.actions + count
        while table.actions < target:
            await asyncio.sleep(0.02)

    async def main():
        async with asyncio.timeout(120), asyncio.TaskGroup() as group:
            for bot in bots:
                group.create_task(bot.run())
            await after_actions(6 * matches)
            await asyncio.to_thread(fault)
            await after_actions(2 * matches)
            table.may_win = True

    asyncio.run(main())
    assert table.refusals == []
    for bot in bots:
        check_seat(bot, query)
    return table


def check_seat(bot, query):
    game = f"(SELECT game_id FROM matches_round WHERE token = '{bot.view['match']}')"
    where = f"game_id = {game} AND side = {bot.side}"
    logged = [
        {"type": kind, "round": 1, **(json.loads(fields) if isinstance(fields, str) else fields)}
        for kind, fields in query(f"SELECT kind, fields FROM games_move WHERE {where}")
    ]
    assert all(logged.count(frame) == 1 for frame in bot.acknowledged)
    # A seat logs a commit and a reveal, and then a guess and a reply for each turn.
    assert len(logged) == 2 + 2 * len(bot.view["mine"])
    mine, theirs = (bot.view[rows][-1]["bulls"] == 4 for rows in ("mine", "theirs"))
    implied = "draw" if mine == theirs else "won" if mine else "lost"
    assert query(f"SELECT outcome FROM games_board WHERE {where}") == [(implied,)]

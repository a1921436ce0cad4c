"""Whole reviews with nothing cached, and a guess in a game while a class opens theirs."""

import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx

from solver.engine.rules import BULLS_AND_COWS, CLASSIC, row_for
from tests.benchmarks.measure import (
    report,
    scratch_folder,
    scratch_server,
    time_guesses,
    timed,
    use_django,
)
from tests.support import reference

GAMES, PUPILS = 100, 40


def guesses_for(rules, secret, play, random):
    """A guess that fits, any guess at all, or the last guess with one symbol changed."""
    every = fitting = reference.all_codes(rules)
    guesses = []
    while secret not in guesses and len(guesses) < 10:
        choices = {"good": fitting, "random": every}.get(play)
        if choices is None:
            last = guesses[-1] if guesses else random.choice(every)
            choices = [c for c in every if sum(a != b for a, b in zip(c, last, strict=True)) == 1]
        guesses.append(random.choice([code for code in choices if code not in guesses]))
        row = row_for(secret, guesses[-1])
        fitting = [code for code in fitting if row_for(code, row.guess) == row]
    return guesses


def sync_form(rules, play, random):
    secret = rules.draw(random)
    guesses = guesses_for(rules, secret, play, random)
    board = f"{random.getrandbits(128):032x}"
    ended = "" if secret in guesses else "gave_up"
    form = {"action": "sync", "board": str(uuid.UUID(board)), "code": secret, "ended": ended}
    return form | {"guesses": ",".join(guesses)}


def one_at_a_time(folder, random):
    use_django(folder)
    from django.core.management import call_command
    from django.test import Client

    from solver.engine import prices
    from solver.engine.warm import warm_up

    warm_up()
    call_command("migrate", verbosity=0)
    client = Client(headers={"Host": "localhost"})
    client.get("/")
    for variant, rules in (("4", BULLS_AND_COWS), ("colours", CLASSIC)):
        for play in ("good", "random", "creeping"):
            seconds = []
            for _ in range(GAMES):
                form = sync_form(rules, play, random)
                client.post(f"/?variant={variant}", form)
                prices.forget()
                seconds.append(timed(whole_review, client, form["board"]))
            report(f"a review of {play} play, variant {variant}", seconds)


def whole_review(client, board):
    assert "Perfect play needs" in client.get(f"/review/{board}/?analysis").text


def a_class_at_once(random):
    with scratch_server(RATE_PLAY="1000000/minute") as server:
        pupils = []
        for number in range(PUPILS):
            client = httpx.Client(base_url=server.url, timeout=30)
            form = sync_form(BULLS_AND_COWS, ("good", "random", "creeping")[number % 3], random)
            client.get("/")
            client.post(
                "/?variant=4", data=form, headers={"X-CSRFToken": client.cookies["csrftoken"]}
            )
            pupils.append((client, form["board"]))
        report("a guess, on an idle server", time_guesses(server.url, 20))
        during, is_over = [], threading.Event()

        def play():
            while not is_over.is_set():
                during.extend(time_guesses(server.url, 1))

        with ThreadPoolExecutor(PUPILS + 1) as pool:
            pool.submit(play)
            try:
                waits = list(pool.map(lambda pupil: timed(whole_review, *pupil), pupils))
            finally:
                is_over.set()
        report(f"a review, among {PUPILS} at once", waits)
        report("a guess, meanwhile", during)


if __name__ == "__main__":
    with scratch_folder() as scratch:
        one_at_a_time(scratch, Random(1))
    a_class_at_once(Random(2))

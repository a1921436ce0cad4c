import io

from django.core.management import call_command
from django.test import Client

CLASSIC = {"symbols": 6, "length": 4, "repeats": True}


def row(guess, bulls, cows):
    return {"guess": guess, "bulls": bulls, "cows": cows}


def ask(body):
    client = Client(enforce_csrf_checks=True)
    return client.post("/api/v1/solve", body, content_type="application/json")


def run(*arguments):
    out = io.StringIO()
    call_command("solve", *arguments, stdout=out)
    return out.getvalue()

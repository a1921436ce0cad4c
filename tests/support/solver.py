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


DIGITS = {"symbols": 10, "length": 4, "repeats": False}
LOCK = DIGITS | {"length": 3}


def read(rules, text):
    """Sends a text to the API, and returns its replies and the (row, line) of each doubt.

    If the API refuses the text, this returns the whole JSON response.
    """
    found = ask(rules | {"text": text}).json()
    if "error" in found:
        return found
    replies = [(each["bulls"], each["cows"]) for each in found["rows"]]
    return replies, [(doubt["row"], doubt["line"]) for doubt in found["doubts"]]


def offered(rules, text):
    """The replies that are offered for a text that can be read in several ways."""
    found = ask(rules | {"text": text}).json()
    assert "choices" in found.get("error", {}), found
    return {(each["row"]["bulls"], each["row"]["cows"]) for each in found["error"]["choices"]}

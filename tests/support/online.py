"""Two people at real browsers, in one match."""

import json

SECRETS = ("24680", "07193")


def meet(visit, origin="", *, first=None, second=None):
    host = visit(f"{origin}/online/?variant=5", "phone", before=first)
    host.press("Create a match link")
    host.sees("Waiting for a friend to join")
    guest = visit(host.page.url, before=second)
    guest.press("Join")
    return host, guest


def choose(*players):
    for player, secret in zip(players, SECRETS, strict=True):
        player.sees("They are connected")
        player.in_phase("secret")
        player.fill(secret)
    for player in players:
        player.press("OK")


def play(player, code):
    player.in_phase("guess")
    player.guess(code)


def rematch(*players):
    for player in players:
        player.press("Rematch")
    choose(*players)


def quit_round(player):
    player.page.locator(".tools").get_by_role("button", name="Give up").click()
    player.press("Yes, give up")


def stored(player):
    entries = player.page.evaluate("Object.entries(localStorage)")
    return [json.loads(value) for key, value in entries if key.startswith("secret:")]

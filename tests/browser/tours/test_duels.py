import json

import pytest
from playwright.sync_api import expect

from tests.support.pages import shows


def secrets_of(server, visitor):
    board = visitor.page.locator("#table").get_attribute("data-board-id").replace("-", "")
    return server.sql("SELECT secret, game_id FROM games_board WHERE id = ?", board)[0]


@pytest.mark.parametrize("result", ["won", "draw", "lost"])
def test_against_the_cpu(visit, server, result):
    """The game is random, so its secrets are set from outside to reach each ending."""
    player = visit("/cpu/?variant=5", "phone")
    player.page.get_by_label("Hard").check()
    player.press("Random")
    player.press("OK")
    player.in_phase("guess")
    secret, game = secrets_of(server, player)
    misses = [code for code in ["01234", "12345", "23456", "34567", "45678"] if code != secret]
    if result != "won":
        # Three rows that leave the CPU one code: 98760 has four bulls in each.
        server.sql("UPDATE games_board SET secret = '98760' WHERE game_id = ? AND side = 1", game)
        insert = "INSERT INTO games_move (game_id, side, kind, turn, fields) VALUES (?, ?, ?, ?, ?)"
        for turn, codes in enumerate(zip(misses, ["98761", "28760", "98360"], strict=False), 1):
            for side, code in enumerate(codes):
                fields = json.dumps({"turn": turn, "code": code})
                server.sql(insert, game, side, "guess", turn, fields)
        player.reload()
    player.guess(misses[3] if result == "lost" else secret)
    if result == "won" and player.rows("theirs")[-1][1] == 5:
        result = "draw"  # Once in 30,240 games its opening is right.
    player.ends(result)
    expect(player.page.locator(f'.secrets [data-code="{secret}"]')).to_be_visible()


@pytest.mark.parametrize(
    ("first", "second", "result"),
    [("0719", "1357", "won"), ("0719", "2468", "draw"), ("0123", "2468", "lost")],
)
def test_two_players(visit, screen, first, second, result):
    device = visit("/two-players/", screen)
    device.enter("2468")
    device.sees("hand the device to Player 2")
    device.has_typed("")
    device.enter("0719")
    device.sees("Player 1, your guess")
    device.open("/how-to-play/").back()
    assert not any(shows(device.page.content(), secret) for secret in ("2468", "0719"))
    device.guess(first)
    device.page.locator('[data-note="5"]').click()
    device.press("Pass to Player 2")
    device.pause()
    device.press("I am Player 2")
    device.sees("Last chance" if first == "0719" else "Player 2, your guess")
    expect(device.page.locator('[data-note="5"]')).to_have_attribute("data-mark", "")
    device.enter(second)
    device.ends(result)


def test_a_tap_at_the_edge_of_a_level_chooses_that_level(visit):
    page = visit("/cpu/", "phone").page
    box = page.get_by_text("Hard", exact=True).bounding_box()
    page.mouse.click(box["x"] + 3, box["y"] + 20)
    expect(page.get_by_label("Hard")).to_be_checked()

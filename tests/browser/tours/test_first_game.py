"""What a newcomer is told, and how a game ends."""

from playwright.sync_api import expect

from solver.engine.rules import BULLS_AND_COWS, Rules

SECRET_IS = """(secret) => {
    const game = { id: crypto.randomUUID(), secret: btoa(secret), limit: 100,
    guesses: [], gaveUp: false, notes: {}, hints: 0, hintedTurn: 0, savedAt: 0 };
    localStorage.setItem("solo:/?variant=3", JSON.stringify(game)) }"""
LISTEN = """window.heard = [];
    navigator.vibrate = () => heard.push("vibration");
    OscillatorNode.prototype.start = function () { heard.push(this.frequency.value) };
    OscillatorNode.prototype.stop = () => {};"""


def after(visit, secret="789", screen="phone", **options):
    player = visit("/?variant=3", screen, **options)
    player.page.evaluate(SECRET_IS, secret)
    return player.open("/?variant=3")


def said(player, kind):
    return player.page.locator(f"#table .{kind}")


def test_each_reply_is_explained_under_its_row(visit):
    player = after(visit)
    for code in ("123", "712", "871", "798", "897"):
        player.guess(code)
    expect(said(player, "meaning")).to_have_text(
        [
            "None of these is in the secret.",
            "One of these is in its place. You are not told which.",
            "2 of these are in the secret, but in other places. You are not told which.",
            "One of these is in its place. 2 more belong in other places. You are not told which.",
            "All of these are in the secret, but none is in its place.",
        ]
    )


def test_the_coach_names_the_row_points_once_and_goes_with_one_tap(visit):
    player = after(visit)
    player.guess("123")
    expect(said(player, "advice")).to_contain_text("Tap in Notes")
    player.guess("124")
    expect(said(player, "advice")).to_contain_text(
        "Guess 1, 123, had ruled this out: the secret has no 1 or 2."
    )
    player.guess("153")
    expect(said(player, "advice")).to_contain_text("no 1 or 3. Stuck? Hint")
    player.guess("156")
    expect(said(player, "advice")).to_have_text(
        "Guess 1, 123, had ruled this out: the secret has no 1. Turn off the coach"
    )
    player.pause()
    player.press("Turn off the coach")
    player.open("/?variant=3").guess("126")
    expect(player.page.locator(".advice, .meaning")).to_have_count(0)


def test_the_coach_praises_the_probe_that_the_review_does(visit):
    player = after(visit, secret="539")
    for code in ("012", "678", "592"):
        player.guess(code)
    expect(said(player, "advice")).to_contain_text("A good probe")


def test_the_easy_start_is_not_called_wasted_and_the_daily_has_no_coach(visit):
    player = after(visit)
    for code in ("712", "345"):
        player.guess(code)
    expect(said(player, "advice")).not_to_contain_text("712")
    player.open("/daily/")
    for code in ("0123", "0124"):
        player.guess(code)
    expect(said(player, "advice")).to_have_count(0)


def test_after_three_games_nothing_is_explained(visit):
    player = visit("/?variant=3")
    for _ in range(3):
        player.solve(Rules(10, 3, False))
        player.pause()
        player.press("New game")
    player.guess("123")
    expect(said(player, "meaning")).to_have_count(0)


def test_the_rules_come_back_without_losing_the_entry(visit):
    player = visit("/daily/", "phone")
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    player.fill("12")
    player.press("Rules and settings")
    player.sees("The reply says how many, never which.")
    player.pause()
    player.press("Keep playing")
    player.has_typed("12")


def test_a_win_is_celebrated_once_and_its_card_shows_skill(visit):
    player = after(visit, before=lambda context: context.add_init_script(LISTEN))
    player.guess("123")
    assert player.page.evaluate("heard") == []
    player.press("Rules and settings")
    player.pause()
    for name in ("Sound", "Vibration"):
        player.page.get_by_label(name).check()
    player.press("Keep playing")
    player.pause()
    player.page.evaluate("""heard.length = 0;
        new MutationObserver(() => heard.push("confetti"))
        .observe(document.body, { childList: true })""")
    player.guess("789")
    player.sees("Skill 100 · Perfect play needs 5.0 on average. You gave away nothing")
    assert {"vibration", "confetti", 1047} <= set(player.page.evaluate("heard"))
    player.open("/?variant=3").ends("won")
    assert player.page.evaluate("heard") == []


def test_after_a_daily_the_tab_is_ticked_and_the_next_is_offered(visit):
    player = visit("/daily/")
    player.solve(BULLS_AND_COWS)
    assert player.page.get_by_role("link", name="4 digits solved").bounding_box()["height"] == 44
    player.pause()
    player.follow("Next: 5 digits")
    player.page.wait_for_url("**/5/")


def test_at_midnight_the_countdown_gives_way_to_the_new_puzzle(visit):
    player = visit("/daily/", before=lambda context: context.clock.install())
    player.solve(BULLS_AND_COWS)
    expect(player.page.get_by_role("timer")).to_be_visible()
    player.page.clock.fast_forward("24:00:01")
    expect(player.page.get_by_role("link", name="Play today’s puzzle")).to_be_visible()
    expect(player.page.get_by_role("timer")).to_be_hidden()


def test_a_phone_has_a_title_and_a_grouped_menu_with_the_language(visit):
    player = visit("/two-players/", "phone")
    assert player.page.get_by_role("heading", name="2 players").bounding_box()["width"] > 40
    player.press("Menu")
    expect(player.page.locator("#menu h2")).to_have_text(
        ["Play", "Today’s puzzle", "With others", "Get better", "Solve", "Yours"]
    )
    player.pause()
    player.page.locator(".languages summary").tap()
    player.press("日本語")
    player.sees("メニュー")

"""The history and the statistics, whose lists and charts htmx fetches."""

import uuid

from playwright.sync_api import expect

FAILED = "That did not get through"


def with_games(player, **counts):
    """Has won so many solo games of three digits and of four."""
    context = player.page.context
    token = next(each["value"] for each in context.cookies() if each["name"] == "csrftoken")
    for name, code in {"three": "123", "four": "1234"}.items():
        for _ in range(counts.get(name, 0)):
            game = {"action": "sync", "board": str(uuid.uuid4()), "code": code, "guesses": code}
            headers = {"X-CSRFToken": token, "HX-Request": "true"}
            address = f"{player.base_url}/?variant={len(code)}"
            assert context.request.post(address, form=game, headers=headers).ok
    return player


def listed(player):
    return player.page.get_by_role("list", name="History").get_by_role("listitem")


def show(player, kind):
    player.page.get_by_label("Kind of game").select_option(label=kind)
    player.press("Show")


def test_the_history_is_paged_and_filtered_in_place_and_back_works(visit):
    player = with_games(visit("/"), three=26, four=1).open("/history/")
    date = player.page.locator("time").first.inner_text()
    player.page.evaluate("window.isFirstLoad = true")
    player.follow("Older")
    expect(listed(player)).to_have_count(2)
    assert player.page.url.endswith("/history/?page=2")
    expect(player.page.get_by_role("list", name="History")).to_be_focused()
    expect(player.page.locator("time").first).to_have_text(date)
    player.pause()
    show(player, "4 digits")
    expect(listed(player)).to_have_count(1)
    assert "page=" not in player.page.url
    assert player.page.evaluate("window.isFirstLoad")
    assert "digits</b>" not in player.page.evaluate("JSON.stringify(sessionStorage)")
    player.back()
    expect(listed(player)).to_have_count(2)
    expect(player.page.get_by_label("Kind of game")).to_have_value("")


def test_a_list_that_does_not_come_says_so_and_the_old_one_stays(visit, line):
    player = with_games(visit("/"), three=2, four=1).open(f"{line.url}/history/")
    line.cut()
    show(player, "4 digits")
    player.sees(FAILED)
    expect(listed(player)).to_have_count(3)
    assert player.page.url.endswith("/history/")
    line.mend()
    player.pause()
    player.press("Show")
    expect(listed(player)).to_have_count(1)
    expect(player.page.get_by_text(FAILED)).to_have_count(0)


def test_the_sign_in_page_of_a_wifi_does_not_replace_the_list(visit):
    player = with_games(visit("/", service_workers="block"), three=2).open("/history/")
    player.page.route("**/history/?*", lambda route: route.fulfill(body="<h1>Train Wi-Fi</h1>"))
    player.press("Show")
    player.sees(FAILED)
    expect(listed(player)).to_have_count(2)
    player.errors.clear()  # htmx logs the failure.


def test_skills_are_worked_out_and_another_kind_is_shown_in_place(visit, screen):
    player = with_games(visit("/", screen), three=2, four=1)
    assert "has not been worked out" in player.page.request.get(f"{player.base_url}/stats/").text()
    player.open("/stats/").page.evaluate("window.isFirstLoad = true")
    expect(player.page.get_by_text("has not been worked out")).to_have_count(0)
    show(player, "4 digits")
    player.sees("The last game")
    expect(player.page.get_by_text("The game before")).to_have_count(0)
    expect(player.button("Show")).to_be_focused()
    player.pause()
    show(player, "3 digits")
    player.sees("The game before")
    assert player.page.evaluate("window.isFirstLoad")
    player.back().sees("The last game")
    expect(player.page.get_by_text("The game before")).to_have_count(0)


def test_a_list_fades_while_a_slow_one_is_on_its_way(visit):
    player = with_games(visit("/"), three=2, four=1).open("/history/")
    held = []
    player.page.route("**/history/?*", lambda route: held.append(route))
    show(player, "4 digits")
    expect(player.page.locator("#games")).to_have_css("opacity", "0.5")
    held[0].continue_()
    expect(listed(player)).to_have_count(1)
    expect(player.page.locator("#games")).to_have_css("opacity", "1")

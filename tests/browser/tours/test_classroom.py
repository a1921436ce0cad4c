from playwright.sync_api import expect

from tests.support.seat import Seat


def set_for_a_class(visit, *options):
    setter = visit("/challenge/?variant=4")
    setter.page.get_by_text("Options for a class").click()
    for option in options:
        setter.page.get_by_label(option).check()
    return setter


def test_a_class_joins_by_code_starts_together_and_goes_on_to_the_next_round(visit):
    setter = set_for_a_class(visit, "Start everyone together", "No hints")
    setter.page.locator(".slot").first.click()
    setter.enter("0719")
    setter.sees("Waiting to start")
    expect(setter.page.locator('[data-code="0719"]')).to_be_hidden()
    setter.pause()
    setter.press("Projector view")
    code = setter.page.locator(".short-code").inner_text()

    ann = visit("/join/", "phone")
    ann.page.get_by_label("The code").fill(code.lower())
    ann.page.get_by_label("Your name").fill("花子")
    ann.press("Join")
    ann.sees("You are in.")
    bob = visit(ann.page.url)
    bob.page.get_by_label("Your name").fill("Bob")
    setter.sees("1 joined, 0 finished")

    setter.press("Start the round")  # Before Bob has pressed Join.
    setter.sees("2 joined, 0 finished")
    for player in (ann, bob):
        player.in_phase("guess")
    expect(ann.button("Hint")).to_be_hidden()
    ann.guess("0123")
    setter.sees("1 guess so far")
    bob.guess("0719")
    setter.sees("2 joined, 1 finished")
    expect(setter.page.locator(".standing b")).to_have_text(["Bob", "花子"])
    expect(setter.page.locator(".standing .rank")).to_have_text(["1", ""])

    setter.pause()
    setter.press("End the round")
    setter.pause()
    setter.press("Yes, end it")
    ann.ends("void")
    setter.pause()
    setter.follow("Next round")
    setter.sees("It is masked")
    setter.enter("2468")
    setter.sees("Over the rounds that have ended")
    ann.sees("You are in.")


def test_an_unfolded_players_guesses_keep_coming_and_the_player_can_be_removed(visit):
    setter = visit("/challenge/?variant=4")
    setter.enter("0719")
    setter.sees("Nobody has joined yet")
    player = visit(setter.page.url, "phone")
    player.guess("0123")
    setter.sees("1 guess so far")
    expect(setter.page.locator("#announcer")).not_to_contain_text("0, 1, 2, 3")
    setter.page.get_by_text("Guest 1").click()
    player.guess("4567")
    expect(setter.board("theirs").last).to_have_attribute("data-guess", "4567")
    expect(setter.board("theirs").last).to_be_visible()
    setter.press("Remove the player")
    setter.pause()
    setter.press("Yes, remove")
    player.sees("The setter has removed you")


def test_a_setter_plays_their_own_riddle(visit):
    setter = set_for_a_class(visit, "A riddle: Easy")
    setter.pause()
    setter.press("Create the link")
    setter.sees("you can play too")
    setter.pause()
    setter.follow("Play it yourself")
    setter.page.wait_for_url("**/play/")
    setter.pause()
    setter.press("Hint")
    expect(setter.button("Mark it")).to_be_visible()


def test_what_was_missed_while_the_line_was_down_arrives_when_it_is_back(visit):
    setter = visit("/challenge/?variant=4")
    setter.enter("0719")
    setter.sees("Nobody has joined yet")
    setter.page.wait_for_load_state()
    setter.page.context.set_offline(True)
    visit(setter.page.url).guess("0719")
    setter.sees("Connection lost")
    setter.page.context.set_offline(False)
    setter.sees("1 joined, 1 finished")


def test_a_guess_that_missed_its_round_is_said_not_to_have_been_played(visit):
    setter = visit("/challenge/?variant=4")
    setter.enter("0719")
    setter.sees("Nobody has joined yet")
    player = visit(setter.page.url).has_worker()
    player.guess("0123")
    player.page.context.set_offline(True)
    player.enter("0719")
    setter.press("End the round")
    setter.pause()
    setter.press("Yes, end it")
    setter.pause()
    setter.follow("Next round")
    setter.sees("comes along")
    setter.enter("2468")
    setter.sees("Round 2")
    player.page.context.set_offline(False)
    expect(player.page.locator("#stage")).to_have_attribute("data-round", "2")
    player.sees("that was not played")


def test_an_option_is_chosen_by_its_words_though_the_page_then_moves(visit, screen):
    setter = visit("/challenge/?variant=3", screen)
    for words in ("Options for a class", "A riddle: Easy"):
        setter.page.get_by_text(words).click()
        setter.pause()
    expect(setter.page.get_by_label("A riddle: Easy")).to_be_checked()


def test_a_lost_connection_does_not_move_the_board(visit, line):
    setter = set_for_a_class(visit, "A random secret")
    setter.pause()
    setter.press("Create the link")
    setter.sees("Your challenge")
    pupil = visit(line.url + setter.page.url.removeprefix(setter.base_url), "phone")
    before = pupil.page.locator("#sheet").bounding_box()
    line.cut()
    pupil.sees("Connection lost")
    assert pupil.page.locator("#sheet").bounding_box() == before


def test_a_move_brings_only_that_players_line_and_the_list_is_ranked_again(visit):
    setter = visit("/challenge/?variant=4")
    setter.enter("0719")
    setter.sees("Nobody has joined yet")
    first, second = (visit(setter.page.url) for _ in range(2))
    for count, player in enumerate((first, second), 1):
        player.guess("0123")
        expect(setter.page.get_by_text("1 guess so far")).to_have_count(count)
    setter.pause()
    setter.page.get_by_text("Guest 2").click()
    setter.page.locator("#table").evaluate("table => { table.isKept = true }")
    second.guess("0719")
    setter.sees("2 joined, 1 finished")
    expect(setter.page.locator(".standing b")).to_have_text(["Guest 2", "Guest 1"])
    expect(setter.page.locator(".standing .rank")).to_have_text(["1", ""])
    expect(setter.page.locator('.standing [data-guess="0719"]')).to_be_visible()
    expect(setter.page.locator(".standing summary").first).to_be_focused()
    expect(setter.page.locator("#announcer")).to_contain_text("Guest 2")
    assert setter.page.locator("#table").evaluate("table => table.isKept")


def test_a_name_is_saved_by_copying_the_result_and_the_tablet_is_passed_on(visit):
    setter = visit("/challenge/?variant=4")
    setter.enter("0719")
    setter.sees("Nobody has joined yet")
    tablet = visit(setter.page.url, "phone")
    tablet.guess("0719")
    tablet.page.get_by_label("Your name").fill("Ken")
    tablet.press("Copy result")
    setter.sees("Ken")
    tablet.pause()
    tablet.page.get_by_text("Not Ken? Join as someone else").tap()
    tablet.page.get_by_label("Who is playing now?").fill("Mei")
    tablet.pause()
    tablet.press("Join")
    tablet.sees("Not Mei?")
    expect(tablet.page.locator("#next-name")).to_have_value("")
    tablet.pause()
    tablet.guess("0123")
    expect(setter.page.locator(".standing b")).to_have_text(["Ken", "Mei"])


def test_a_riddle_and_a_class_of_thirty_can_be_read_on_a_small_projector(visit, server):
    setter = set_for_a_class(visit, "A riddle: Easy")
    setter.pause()
    setter.press("Create the link")
    setter.sees("Your challenge")
    link = setter.page.url
    setter.pause()
    setter.press("Projector view")
    setter.sees("Scan this")
    setter.page.goto("about:blank")  # It would ask again at each join.
    for number in range(30):
        pupil, path = Seat(server.url), link.removeprefix(server.url)
        pupil.post(path, action="join", name=f"Christopher {number}")
    pupil.post(path, action="hint")
    page = setter.open(f"{link}projector/").page
    page.set_viewport_size({"width": 1024, "height": 768})
    parts = page.locator(".standing b, .standing .score, .wall-clues .code + span")
    measured = parts.evaluate_all("""parts => parts.map((part) => ({
        size: parseFloat(getComputedStyle(part).fontSize),
        isWhole: part.scrollWidth <= part.clientWidth
            && part.getBoundingClientRect().bottom <= innerHeight,
    }))""")
    assert len(measured) >= 62
    assert [part for part in measured if part["size"] < 16 or not part["isWhole"]] == []

import re

from playwright.sync_api import expect

LOCK = "/riddles/682.1.0_614.0.1_206.0.2_738.0.0_780.0.1/?variant=3"
WIDTHS_THAT_PART_A_PEG = """(paragraph) =>
  Array.from({ length: 200 }, (_, n) => 100 + n).filter((width) => {
    paragraph.style.width = `${width}px`;
    return [...paragraph.querySelectorAll(".code")].some((peg) => {
      const next = new Range();
      next.setStart(peg.nextSibling, 0);
      next.setEnd(peg.nextSibling, 1);
      return next.getBoundingClientRect().left < peg.getBoundingClientRect().right - 1;
    });
  })"""


def right_of(element):
    return element.evaluate("(element) => Math.round(element.getBoundingClientRect().right)")


def test_a_hint_is_followed_a_wrong_answer_named_and_the_reasoning_stepped_through(visit, screen):
    player = visit(LOCK, screen)
    page = player.page
    player.press("Hint")
    expect(page.locator(".named")).to_have_attribute("data-clue", "4")
    expect(page.locator(".pointed")).to_have_text(["3", "7", "8"])
    player.pause()
    player.press("Mark it")
    expect(player.note("7")).to_have_attribute("data-mark", "out")
    expect(page.locator("#hint")).to_be_hidden()
    player.pause()
    player.enter("062")
    player.sees("It breaks clue 1")
    expect(page.locator("#announcer")).to_contain_text("It breaks clue 1")
    player.enter("042")
    player.ends("won")
    player.pause()
    player.press("Next")
    player.sees("Step 2 of 11")
    expect(page.locator('[data-cell="6@1"]')).to_have_text("ruled out")
    expect(page.locator(".named")).to_have_attribute("data-clue", "2")


def test_a_wrong_mark_is_pointed_to_and_cleared(visit):
    player = visit(LOCK)
    player.note("4").click()
    player.press("Hint")
    player.sees("That mark is wrong.")
    player.pause()
    player.press("Clear it")
    expect(player.note("4")).to_have_attribute("data-mark", "")


def test_on_a_phone_the_clues_the_hint_and_the_keypad_are_on_screen_together(visit):
    player = visit(LOCK, "phone")
    player.press("Hint")
    for part in ('[data-clue="1"]', '[data-clue="5"]', "#hint", ".key.ok"):
        expect(player.page.locator(part)).to_be_in_viewport(ratio=1)


def test_no_line_of_a_hint_begins_with_the_comma_or_particle_of_a_peg(visit):
    player = visit(f"/ko{LOCK}", "phone")
    player.press("힌트")
    expect(player.page.locator("#hint .code")).to_have_count(3)
    assert player.page.locator("#hint p").evaluate(WIDTHS_THAT_PART_A_PEG) == []


def test_a_supposition_has_the_whole_width_after_its_first_paragraph(visit):
    player = visit("/riddles/0731.1.1_1508.1.2_7093.1.0/?variant=4", "phone")
    for label in ("Hint", "Mark it", "Hint"):
        player.press(label)
    player.sees("Suppose that")
    last, button = (player.page.locator(f"#hint {part}").last for part in ("p", "button"))
    assert right_of(last) == right_of(button)


def test_four_long_riddles_fit_a_letter_page(visit):
    page = visit("/riddles/sheet/?variant=5&level=easy&count=4&seed=1").page
    page.evaluate("document.querySelector('.answers').remove()")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter"))) == 1


def test_four_riddles_print_on_one_page_and_their_answers_on_another(visit):
    page = visit("/riddles/sheet/?variant=3&level=easy&count=4&seed=1").page
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 2


def test_print_gives_the_options_as_they_are_now_and_can_leave_the_answers_out(visit):
    spy = "print = () => { window.printed = document.querySelectorAll('.on-paper').length }"
    teacher = visit(
        "/riddles/sheet/?count=4&seed=1", before=lambda context: context.add_init_script(spy)
    )
    page = teacher.page
    page.get_by_label("Leave out the answers").check()
    teacher.press("Print")
    assert (page.evaluate("printed"), page.url.endswith("seed=1")) == (4, True)
    page.get_by_label("How many").select_option("2")
    teacher.pause()
    teacher.press("Print")
    page.wait_for_url("**count=2**")
    page.wait_for_function("() => window.printed === 2")
    assert "#" not in page.url
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) == 1

"""A game, however it is written and wrapped, reads back as itself or is refused."""

from collections import Counter
from random import Random

import pytest

from solver.appearance import Appearance, SymbolStyle
from solver.engine.rules import BULLS_AND_COWS, CLASSIC, Rules, row_for
from solver.paste.game import BadLine, read_game
from solver.paste.notations import ABSENT, BY_NAME, NOTATIONS, Form

COLOURS = Appearance(SymbolStyle.COLOURS).symbols_by_name
ROUNDS = 15
ROUNDS_OF_INSERTING = 3
WORDS = ["no", "one", "two", "three", "four", "five"]
CHATS = {
    "notebook": "{text}",
    "plain": "{name}: {text}",
    "WhatsApp on iOS": "[25/12/2026, 21:{minute}:07] {name}: {text}",
    "WhatsApp on Android": "12/25/26, 9:{minute}\u202fPM - {name}: {text}",
    "LINE on a phone": "21:{minute}\t{name}\t{text}",
    "LINE on a computer": "21:{minute} {name} {text}",
    "Telegram on a computer": "{name}, [25.12.2026 21:{minute}]\n{text}\n",
    "Telegram on Android": "{name}:\n{text}\n",
    "Discord": "{name} — Today at 9:{minute} PM\n{text}",
}
USUAL_NAMES = ["Ann", "Bob", "Mei Ling", "山田 花子", "José", "Mum ❤", "xX_sam_Xx"]
ODD_NAMES = ["Black", "Jack White", "Red", "B", "Cow", "Abed", "Hit Girl", "Player 1", "黒田"]
SMALL_TALK = [
    *("that's a tough one", "hmm", "one sec", "brb", "a good one!", "b right back", "no way", "w"),
    *("I need a black coffee", "see you at 7", "nothing yet?", "lol", "ok", "white flag", "xo"),
    *("two more and I stop", "so close", "😀", "👍", "+1", "...", "- -", "is it 2 already?", "A+"),
    *("holy cow", "what a hit", "right", "none of your business", "www", "むずかしい", "あと1回"),
    *("<Media omitted>", "[Sticker]", "https://example.com/a1b2", "you won last time", "bb"),
]


def reply_in(notation, row, random):
    bulls, cows = row.reply
    pairs = {
        Form.PAIR: (bulls, cows),
        Form.PAIR_COWS_FIRST: (cows, bulls),
        Form.PAIR_TOTAL_FIRST: (bulls + cows, bulls),
    }
    if pair := pairs.get(notation.form):
        return "{}{}{}".format(pair[0], random.choice([" ", "-", "/", ", "]), pair[1])
    if notation.form is Form.CLUE:
        parts = [
            f"{WORDS[count]} {'is' if count == 1 else 'are'} {where}"
            for count, where in [(bulls, "right and well placed"), (cows, "right but misplaced")]
            if count
        ]
        return ", and ".join(parts) or "nothing is correct"
    bull, cow = (words[0] for words in notation.words[:2])
    if notation.form is Form.PLACES:
        marks = [bull] * bulls + [cow] * cows
        marks += notation.words[ABSENT][:1] * (len(row.guess) - len(marks))
        return "".join(random.sample(marks, len(marks)))
    if notation.form is Form.ABSENT:
        return f"{bulls} {bull}, {len(row.guess) - bulls - cows} {notation.words[ABSENT][0]}"
    if notation.form is Form.SIGNS:
        return f"+{bulls} -{cows}"
    forms = [f"{bulls} {bull} {cows} {cow}", f"{cows} {cow}, {bulls} {bull}"]
    forms.append(f"{bull}={bulls} {cow}={cows}")
    if notation.form is Form.LABELS:
        forms.append(" ".join([bull] * bulls + [cow] * cows) or "nothing")
    return random.choice(forms)


def game_and_text(notation, chat, random, names, talk=()):
    rules = random.choice([BULLS_AND_COWS, CLASSIC, Rules(10, 3, False), Rules(8, 5, True)])
    secret = rules.draw(random)
    rows = [row_for(secret, rules.draw(random)) for _ in range(random.randint(2, 5))]
    asker, answerer = random.sample(names, 2)
    is_one_line = chat == "notebook" and random.random() < 0.7
    messages = []
    for row in rows:
        reply = reply_in(notation, row, random)
        both = [(asker, f"{row.guess}: {reply}")]
        messages += both if is_one_line else [(asker, row.guess), (answerer, reply)]
    for words in talk:
        messages.insert(random.randint(0, len(messages)), (random.choice([asker, answerer]), words))
    lines = (
        CHATS[chat].format(name=name, text=text, minute=10 + minute)
        for minute, (name, text) in enumerate(messages)
    )
    return rules, rows, "\n".join(lines)


def read(text, rules, **options):
    paste = read_game(text, rules, COLOURS, False, **options)
    return [row for _line, row in paste.rows]


def reading(text, rules, notation):
    """As someone would have it who knows the notation, and says so if they are asked."""
    try:
        # Nothing in "2 1" shows that the cows come first: a rare notation is named at once.
        return read(text, rules, notation=notation.name if notation.is_rare else None)
    except BadLine as bad:
        if "choices" not in bad.refusal.values:
            raise
    return read(text, rules, notation=notation.name)


@pytest.mark.parametrize("notation", NOTATIONS, ids=BY_NAME)
def test_a_notations_example_is_one_bull_and_two_cows(notation):
    (row,) = read(f"0123: {notation.example}", BULLS_AND_COWS, notation=notation.name)
    assert row.reply == (1, 2)


@pytest.mark.parametrize("chat", CHATS)
def test_every_notation_is_read_in_every_chat(chat):
    random = Random(chat)
    for notation in NOTATIONS * 4:
        rules, rows, text = game_and_text(notation, chat, random, USUAL_NAMES)
        assert reading(text, rules, notation) == rows, text


@pytest.mark.slow
@pytest.mark.parametrize("chat", CHATS)
def test_odd_names_and_small_talk_never_make_another_game(chat):
    random, accepted = Random(chat), 0
    for notation in NOTATIONS * ROUNDS:
        talk = random.sample(SMALL_TALK, random.randint(0, 2))
        rules, rows, text = game_and_text(notation, chat, random, ODD_NAMES + USUAL_NAMES, talk)
        try:
            assert reading(text, rules, notation) == rows, text
            accepted += 1
        except BadLine:
            pass
    assert accepted > len(NOTATIONS) * ROUNDS / 2


ANY_LINES = [
    *SMALL_TALK,
    *("err 1 not 2", "should be 3", "swap those", "7じゃなくて8", "2-1", "correct", "nothing", "0"),
    *(
        "1 cow",
        "2 bulls",
        "and 1 white",
        "1 cow sorry",
        "miss: 2",
        "1B",
        "XO",
        "++",
        "-",
        "--",
        "●",
    ),
    *("and one is misplaced", "but in the wrong place", "right", "🟩🟩⬜⬜", "red blue", "1 out"),
    *("2027/1/2", "2026/12/5(土)", "see you in 2027", "call 555 1234", "Only 1 in 100 can", "12"),
    *("guess cows bulls", "cow = right place", "Ann:", "typo: ok", "Total 3 1", "a | b | c", "?"),
    *("1234", "123", "12345", "not 1234", "10:15", "ok: 1 2", "# 1 2", "(1)", "face", "ничего"),
]


def lines_to_insert(random):
    words = " ".join(ANY_LINES).split()
    made_up = (" ".join(random.sample(words, random.randint(1, 3))) for _ in range(4))
    return [*random.sample(ANY_LINES, 6), *made_up]


@pytest.mark.slow
@pytest.mark.parametrize("chat", CHATS)
def test_an_inserted_line_never_changes_a_game_unnoticed(chat):
    random, outcomes = Random(chat), Counter()
    for notation in NOTATIONS * ROUNDS_OF_INSERTING:
        rules, rows, text = game_and_text(notation, chat, random, USUAL_NAMES)
        lines = text.split("\n")
        for line in lines_to_insert(random):
            at = random.randint(0, len(lines))
            if "\n" not in CHATS[chat] and random.random() < 0.7:
                line = CHATS[chat].format(name=random.choice(USUAL_NAMES), text=line, minute=10)
            changed = "\n".join([*lines[:at], line, *lines[at:]])
            try:
                paste = read_game(changed, rules, COLOURS, False, notation=notation.name)
            except BadLine:
                outcomes["refused"] += 1
                continue
            if at + 1 in [doubt.line for doubt in paste.doubts]:
                outcomes["doubt"] += 1
            elif at + 1 in dict(paste.rows) or at + 1 in paste.followed:
                outcomes["a row, header or legend"] += 1
            elif [row for _line, row in paste.rows] == rows and at + 1 in dict(paste.skipped):
                outcomes["harmless"] += 1
            else:  # It was taken for a reply, and the true reply is the doubt.
                assert paste.doubts, changed
    assert min(outcomes[each] for each in ("refused", "doubt", "harmless")) > outcomes.total() / 20

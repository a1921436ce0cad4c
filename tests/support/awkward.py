"""Texts that could make the reader of pasted games slow. Each is a start and a part to repeat."""

TEXTS = {
    "dashes": ("", "-"),
    "one endless reply": ("1122 ", "bw "),
    "spaces": ("1122", " "),
    "accents": ("a", "\u0301\u0327"),
    "voicing marks": ("か", "\u3099\uff9e"),
    "a ligature of 18 letters": ("10:15 ", "ﷺ"),
    "open brackets": ("", "[1:0"),
    "digits": ("", "1"),
    "colours": ("", "red "),
    "squares": ("1122 ", "🟩"),
    "a clue's words": ("1122 ", "one is in the "),
    "empty cells": ("guess,bulls,cows\n", ","),
    "stamps": ("", "10:15 Ann x\n"),
    "names": ("", "A:\n"),
    "small talk": ("1122 1 1\n", "not today\n"),
    "laughter": ("1122 1 1\n", "ha"),
    "wrapped clues": ("1122\n", "one is\n"),
    "legends": ("", "cow = right place\n"),
    "titles": ("", "see 1122 now\n"),
    "dates": ("1122 1 1\n", "2027/1/2 "),
    "rows": ("", "1122 1 1\n"),
}


def text(name, size):
    start, part = TEXTS[name]
    return start + part * (size // len(part))

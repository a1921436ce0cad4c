"""Takes off what is known to surround a game: stamps, speakers, numbering, counts of codes left.

Every pattern is anchored or bounded, so that no line takes longer than its length.
"""

import re
from dataclasses import dataclass, replace

from solver.paste.tokens import plain

_TIME = (
    r"(?:(?:午前|午後|오전|오후|[ap]m) ?)?[0-9]{1,2}:[0-5][0-9](?::[0-9]{2})?(?![0-9])"
    r"(?: ?[ap]\.? ?m\b\.?)?"
)
_DATE = (
    r"(?:[0-9]{4}(?P<y>[-/.])[0-9]{2}(?P=y)[0-9]{2}|[0-9]{4}/[0-9]{1,2}/[0-9]{2}"
    r"|[0-9]{4}年 ?[0-9]{1,2}月(?: ?[0-9]{1,2}日)?"
    r"|[0-9]{1,2}(?P<d>[-/.])[0-9]{1,2}(?P=d)20[0-9]{2})(?![0-9])"
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DATE_IN_WORDS = rf"\b(?:[0-9]{{1,2}} {_MONTH},?|{_MONTH} [0-9]{{1,2}},) 20[0-9]{{2}}\b"
_ANY_DATE = r"[0-9]{1,4}[-/.] ?[0-9]{1,2}(?:[-/.] ?[0-9]{1,4})?\.?"
_BRACKETED = r"\[[^\]]{0,30}[0-9][:.][0-5][0-9][^\]]{0,30}\]"
_NAME = r"(?P<name>[^:\t]{1,60}?)"
# How chats write a message, with its speaker. These are sure of the name, whatever it looks like.
_MESSAGES = [
    re.compile(pattern)
    for pattern in (
        rf"{_BRACKETED} ?{_NAME}(?:: |:$)",  # WhatsApp, Telegram, and Discord's compact view.
        # WhatsApp on Android.
        rf"{_ANY_DATE},? (?:{_TIME}|[0-9]{{1,2}}\.[0-9]{{2}}) - {_NAME}: ",
        rf'{_TIME}\t(?P<name>[^\t]{{0,60}})\t"?(?=[^\t]*$)',  # LINE on a phone.
        rf"(?:{_BRACKETED} ?|{_TIME} )?<{_NAME}> ",
        # A line of their own, above the message.
        rf"{_NAME},? {_BRACKETED}:?$",  # Telegram on a computer.
        # Discord.
        rf"(?P<name>.{{0,60}}?) ?-(?: [^\W\d]{{1,12}}(?: at)?| {_ANY_DATE},?)? {_TIME}$",
    )
]
_STAMP = re.compile(
    rf"{_BRACKETED} ?"
    rf"|(?:{_ANY_DATE},? |{_DATE}[t ,]{{0,2}})?{_TIME}z?[ \t,;-]{{0,3}}"
)
_MOMENT = re.compile(rf"(?<![0-9])(?:{_DATE}|{_DATE_IN_WORDS}|{_TIME})")
_TURN = r"(?:turn|guess|round|row|move|try|attempt|clue|hint|step|no\.?)"
_NUMBERING = re.compile(
    rf"[•·*>]+ |(?:{_TURN} ?#?[0-9]{{1,2}}(?:[:.)]| -)"
    r"|\(?#?[0-9]{1,2}(?:\)|\.(?![0-9]\b)|: (?=.{3}))"
    r"|\(?[a-h][.)](?= ?[0-9]{3})"
    r"|#[0-9]{1,2}\b|第?[0-9]{1,2} ?(?:回目|手目|ターン目?)|[0-9](?:st|nd|rd|th)\b)"
)
_CODES = r"(?:codes?|possibilities|possibility|candidates?|options?|combinations?)"
_THINGS = rf"(?:{_CODES}|numbers?)"  # "2 numbers" alone may be part of a reply.
_LEFT = r"(?:left|remain|remains|remaining|possible)"
_MANY = r"[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,7}"
_AFTERWORD = re.compile(
    rf"(?:(?<![0-9])(?<![0-9],)(?:{_MANY}) "
    rf"(?:{_CODES}|{_THINGS} {_LEFT}|{_LEFT}(?: {_THINGS})?)"
    rf"|(?:(?:{_THINGS} )?{_LEFT}(?: {_THINGS})?|candidates|残り|候補)"
    rf" ?[:=]? ?(?:{_MANY})(?:通り|個)?"
    rf"|out of (?:{_MANY})(?: {_THINGS})?|\(edited|<this message was edited>)[ ).\]]{{0,3}}$"
)
_COMMENT = re.compile(r" (?:#|//) (?![0-9])")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})(\w[^*]{0,200}+)(?<! )\1(?![\w*])")
_DRAWL = re.compile(r"(?<=[ぁ-ヿ])(?:[~-]{1,5}|w{1,9})$")  # As in "だよ〜" and "ブローw".


@dataclass(frozen=True)
class Line:
    number: int
    original: str
    whole: str  # Made plain, with nothing taken off.
    said: str  # Without a stamp, or a speaker that the stamp makes sure of.
    speaker: str | None = None
    is_stamped: bool = False


def lines_of(text: str) -> list[Line]:
    originals = re.split(r"\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]", text)
    lines = []
    for number, original in enumerate(originals, 1):
        if (whole := plain(original).strip(" ")).strip():
            lines.append(_unstamped(Line(number, original.strip(), whole, whole)))
    return lines


def _unstamped(line: Line) -> Line:
    for pattern in _MESSAGES:
        if found := pattern.match(line.whole):
            return replace(line, said=line.whole[found.end() :], speaker=found["name"].strip())
    if found := _STAMP.match(line.whole):
        return replace(line, said=line.whole[found.end() :], is_stamped=True)
    return line


def bare(said: str) -> str:
    """Without its emphasis, numbering, dates, comment and count of codes left."""
    said = _DRAWL.sub("", _EMPHASIS.sub(r"\2", said.strip().replace("(s)", "s")))
    if found := _NUMBERING.match(said):
        said = said[found.end() :]
    said = _MOMENT.sub(" ", _COMMENT.split(said, 1)[0]).rstrip()
    if found := _AFTERWORD.search(said, max(0, len(said) - 60)):
        said = said[: found.start()].rstrip(" ,;(-")
    if len(re.findall(r"[0-9]\.0{1,6}(?![0-9])", said)) >= 2:  # Counts stored as decimals.
        said = re.sub(r"\.0{1,6}(?![0-9])", "", said)
    return said

"""Strips what is known to surround a game: stamps, speakers, numbering, counts of codes left.

A stamp is the date or time that a chat puts on a message. Every pattern is anchored or bounded, so
the time that a line takes is linear in its length.
"""

import re
from dataclasses import dataclass, replace

from solver.paste.languages import stamp
from solver.paste.tokens import plain, texts
from solver.paste.vocabulary import KNOWN, tokens_of

_HALF_DAY = stamp("half_day")
_TIME = rf"(?:{_HALF_DAY} ?)?[0-9]{{1,2}}:[0-5][0-9](?::[0-9]{{2}})?(?![0-9])(?: ?{_HALF_DAY})?"
_WEEKDAY, _AT = stamp("weekday"), stamp("at")
_YEAR, _MONTH, _DAY = "(?:19|20)[0-9]{2}", "(?:1[0-2]|0?[1-9])", "(?:[12][0-9]|3[01]|0?[1-9])"
_DATES = [rf"[0-9]{{4}}{mark}[0-9]{{2}}{mark}[0-9]{{2}}" for mark in ("-", "/", r"\.")]
_DATES += [rf"{_YEAR}{mark}{_MONTH}{mark}{_DAY}" for mark in ("-", "/", r"\. ?")]
_DATES += [rf"[0-9]{{1,2}}{mark}[0-9]{{1,2}}{mark}{_YEAR}" for mark in ("-", "/", r"\.")]
_DATES += [rf"^(?:{_YEAR}[-/](?:0[1-9]|1[0-2])|(?:0[1-9]|1[0-2])/{_YEAR})$"]  # A month, alone.
_DATES += [rf"^{_DAY}/{_DAY}/[0-9]{{2}}$"]
_DATE = rf"(?:{stamp('date')}|(?:{'|'.join(_DATES)})(?![0-9])\.?)"
_DATE = rf"(?:{_WEEKDAY},? )?{_DATE}(?: ?\(?{_WEEKDAY}\)?)?{_AT}?"
# "2013/1/2" and "2013-12" are dates, and also guesses with their replies.
_DATE_OR_ROW = re.compile(
    r"(?<![0-9])([0-9]{4})(?:[-/]|\.(?=.\.))([0-9])[-/.]?([0-9])"
    rf"(?![-/.:]?[0-9]|.{{0,6}}(?:{_WEEKDAY}|[0-9][:.][0-5][0-9]))"
)
_ANY_DATE = r"[0-9]{1,4}[-/.] ?[0-9]{1,2}(?:[-/.] ?[0-9]{1,4})?\.?"
_BRACKETED = r"\[[^\]]{0,30}[0-9][:.][0-5][0-9][^\]]{0,30}\]"
_NAME = r"(?P<name>[^:\t]{1,60}?)"
# How chats write a message with its speaker. Each format marks where the name is, so the name is
# trusted whatever it looks like.
_MESSAGES = [
    re.compile(pattern)
    for pattern in (
        rf"{_BRACKETED} ?{_NAME}(?:: |:$)",  # WhatsApp, Telegram, and Discord's compact view.
        # WhatsApp on Android.
        rf"{_ANY_DATE},?{_AT}? (?:{_TIME}|[0-9]{{1,2}}\.[0-9]{{2}}) - {_NAME}: ",
        rf'{_TIME}\t(?P<name>[^\t]{{0,60}})\t"?(?=[^\t]*$)',  # LINE on a phone.
        rf"(?:{_BRACKETED} ?|{_TIME} )?<{_NAME}> ",
        rf"\[{_NAME}\] \[{_TIME}\] ?",  # KakaoTalk on Windows, on a phone and on a Mac.
        rf"{_DATE},? {_TIME}, {_NAME} : ",
        rf'{_DATE} {_TIME},"(?P<name>[^"]{{1,60}})","',
        # In the remaining formats, the name and time have a line of their own above the message.
        rf"{_NAME},? {_BRACKETED}:?$",  # Telegram on a computer.
        # Discord.
        rf"(?P<name>.{{0,60}}?) ?-(?: (?:[^\W\d]|['’]){{1,12}}{_AT}?| {_ANY_DATE},?)? {_TIME}$",
    )
]
# A name and then a time, as in Slack, WeChat and QQ. A reply and its time can look the same.
_NAME_AND_TIME = re.compile(
    rf"([^\s0-9:]{{1,20}}(?: [^\s0-9:]{{1,20}})?)(?:  | {_ANY_DATE} ){_TIME}"
)
_STAMP = re.compile(
    rf"{_BRACKETED} ?"
    rf"|(?:{_ANY_DATE},? |{_DATE}[t ,]{{0,2}})?{_TIME}z?[ \t,;-]{{0,3}}"
)
_MOMENT = re.compile(
    rf"(?<![0-9])(?:{_DATE}|{_TIME}|{stamp('before_a_year')}{_YEAR}(?!.{{0,40}}[0-9]))"
)
_NUMBERING = re.compile(
    rf"[•·*>]+ |{stamp('numbering')}|\(?#?[0-9]{{1,2}}(?:\)|\.(?![0-9]\b)|: (?=.{{3}}))"
    r"|\(?[a-h][.)](?= ?[0-9]{3})|#[0-9]{1,2}\b"
)
_AFTERWORD = re.compile(rf"{stamp('afterword')}[ ).\]]{{0,3}}$")
_COMMENT = re.compile(r" (?:#|//) (?![0-9])")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})(\w[^*]{0,200}+)(?<! )\1(?![\w*])")
_PICTURED = re.compile("([0-9])[bh] ([0-9])[cb]( 🐂{0,6}🐄{0,6})$")  # As this site shares a reply.
# The title and link around a result shared from this site. A link with a query is not matched,
# since it may hold rows.
_TITLE_OR_LINK = re.compile(rf"{stamp('title')}|https?://[^\s?]{{1,300}}")
_DRAWL = re.compile(r"(?<=[ぁ-ヿ])(?:[~-]{1,5}|w{1,9})$")  # As in "だよ〜" and "ブローw".


@dataclass(frozen=True)
class Line:
    number: int
    original: str
    whole: str  # The line after `plain`, with nothing stripped.
    said: str  # `whole` without its stamp, and without the speaker if the chat's format marks one.
    speaker: str | None = None
    is_stamped: bool = False

    @property
    def may_be_a_row(self) -> bool:
        return bool(_DATE_OR_ROW.search(self.said))

    @property
    def comment(self) -> str:
        return "".join(_COMMENT.split(self.said, 1)[1:])


def lines_of(text: str) -> list[Line]:
    originals = re.split(r"\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]", text)
    wholes = [plain(original).strip(" ") for original in originals]
    numbers = [number for number, whole in enumerate(wholes, 1) if whole.strip()]
    # Blank out titles and links first, so that their digits are not taken for a date or a row.
    wholes = ["" if _TITLE_OR_LINK.fullmatch(whole) else whole for whole in wholes]
    alike = filter(None, map(_DATE_OR_ROW.search, wholes))
    # If one of these cannot be a date, they are all rows.
    if any(not re.fullmatch(_DATE, found[0]) for found in alike):
        wholes = [_DATE_OR_ROW.sub(r"\1 \2 \3", whole) for whole in wholes]
    return [
        _unstamped(Line(n, originals[n - 1].strip(), wholes[n - 1], wholes[n - 1])) for n in numbers
    ]


def _unstamped(line: Line) -> Line:
    for pattern in _MESSAGES:
        if found := pattern.match(line.whole):
            return replace(line, said=line.whole[found.end() :], speaker=found["name"].strip())
    found = _NAME_AND_TIME.fullmatch(line.whole)
    if found and not KNOWN.issuperset(texts(tokens_of(found[1]))):
        return replace(line, said="", speaker=found[1])
    if found := _STAMP.match(line.whole):
        return replace(line, said=line.whole[found.end() :], is_stamped=True)
    return line


def bare(said: str) -> str:
    """Strips a message's emphasis, numbering, dates, comment, emoji and count of codes left.

    The only emoji stripped are the bulls and cows that this site adds to a shared reply.
    """
    said = _DRAWL.sub("", _EMPHASIS.sub(r"\2", said.strip().replace("(s)", "s")))
    if found := _NUMBERING.match(said):
        said = said[found.end() :]
    said = undated(_COMMENT.split(said, 1)[0])
    if len(re.findall(r"[0-9]\.0{1,6}(?![0-9])", said)) >= 2:  # Counts stored as decimals.
        said = re.sub(r"\.0{1,6}(?![0-9])", "", said)
    found = _PICTURED.search(said)
    if found and found[3] == f" {'🐂' * int(found[1])}{'🐄' * int(found[2])}":
        said = said[: found.start(3)]
    return said


def undated(said: str) -> str:
    """A message without its dates, times and count of codes left."""
    said = (_MOMENT.sub(" ", said) if re.search("[0-9]", said) else said).rstrip()
    found = _AFTERWORD.search(said, max(0, len(said) - 60))
    return said[: found.start()].rstrip(" ,;(-") if found else said

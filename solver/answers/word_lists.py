"""Lists of words as people paste them, and the room that a request gets for one."""

import re
import unicodedata
from collections.abc import Mapping

from django.conf import settings


def words_in(text: str) -> list[str]:
    """With spaces, lines or punctuation between them, and perhaps numbered."""
    text = unicodedata.normalize("NFKC", text).replace("\ufeff", "")
    unnumbered = re.sub(r"(?<!\S)[0-9]{1,5}[.)] ?(?=[^\W\d])", "", text)
    words = re.split(r"[\s,;|/、。・\"“”«»()\[\]{}<>:]+", unnumbered)
    return [word for each in words if (word := each.strip("'‘’.*•-–"))]


def is_too_long(size: int, fields: Mapping[str, object]) -> bool:
    """A request to the solver may be larger than others are, but only for its list of words."""
    size = len(str(fields.get("text", ""))) if fields.get("words") else size
    return bool(size > settings.MAX_BODY_BYTES)

"""Fails on a sentence that is missing, stale, or not compiled."""

import os
import re
import shutil
import subprocess
import sys

import polib
import pytest
from django.conf import settings
from django.utils.translation import to_locale

from tests.support.chromium import apt_install
from tests.support.server import ROOT

TRANSLATED = [to_locale(code) for code, _name in settings.LANGUAGES if code != "en"]
SOURCES = ["config", "daily", "games", "matches", "solver", "templates"]


def catalogue(root, language):
    return root / "locale" / language / "LC_MESSAGES" / "django.po"


def values_in(text):
    """Python's placeholders, the scripts' and tags."""
    return set(re.findall(r"%(?:\(\w+\))?[sd]|\{\w+\}|</?\w+", text))


def sentences(entries):
    return {(e.msgctxt, e.msgid, e.msgid_plural): e.msgstr or e.msgstr_plural for e in entries}


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_catalogue_holds_exactly_the_sentences_in_the_source(tmp_path, language):
    if not shutil.which("xgettext") and os.geteuid() == 0:
        apt_install("gettext")
    for folder in SOURCES:
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "locale").mkdir()
    env = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    command = [sys.executable, "-m", "django", "makemessages", "-l", language, "-e", "html,py,txt"]
    subprocess.run(command, cwd=tmp_path, env=env, check=True)
    fresh, kept = (sentences(polib.pofile(catalogue(root, language))) for root in (tmp_path, ROOT))
    assert fresh.keys() == kept.keys(), "Run `make messages`."


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_sentence_is_translated_with_its_values_and_compiled(language):
    entries = polib.pofile(catalogue(ROOT, language))
    assert [entry.msgid for entry in entries if not entry.translated()] == []
    for entry in entries:
        forms = [*entry.msgstr_plural.values()] or [entry.msgstr]
        # A lone form serves every number, so it needs what the English plural has.
        english = [entry.msgid, entry.msgid_plural or entry.msgid][-len(forms) :]
        for form, original in zip(forms, english, strict=True):
            assert values_in(form) == values_in(original), entry.msgid
    compiled = polib.mofile(catalogue(ROOT, language).with_suffix(".mo"))
    assert sorted(map(str, sentences(compiled).values())) == sorted(
        map(str, sentences(entries).values())
    ), "Run `make messages`."


def test_no_korean_particle_depends_on_how_a_value_ends():
    after_a_value = r"(\)[sd]|%[sd]|\})(</\w+>|[”’])?(은|는|이|가|을|를|와|과|로|으로|예요)"
    either_form = r"\((는|가|를|과|으|이)\)"
    said = map(str, sentences(polib.pofile(catalogue(ROOT, "ko"))).values())
    assert [text for text in said if re.search(f"{after_a_value}|{either_form}", text)] == []

"""Static files get hashed names and compressed copies in the data folder. Scripts are minified."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.apps import StaticFilesConfig
from django.core.files.base import ContentFile, File
from django.core.management import call_command
from filelock import FileLock
from rjsmin import jsmin
from whitenoise.storage import CompressedManifestStaticFilesStorage


class Config(StaticFilesConfig):
    # Pages load only the minified htmx 2. The extensions are left out too, because they import a
    # file that django-htmx does not ship.
    ignore_patterns = [
        *StaticFilesConfig.ignore_patterns,
        "django_htmx/ext/*",
        "django_htmx/*-4.*",
        "django_htmx/htmx-2.js",
    ]


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True
    # Hashing the names may take one pass for each step in a chain of imports.
    max_post_process_passes = 30

    def _save(self, name: str, content: File[bytes]) -> str:
        """Minifies our own scripts as they are stored. Comments are a fifth of their size."""
        if name.endswith(".js") and not name.startswith(("admin/", "django_htmx/")):
            content = ContentFile(jsmin(b"".join(content.chunks())))
        return str(super()._save(name, content))

    def stored_name(self, name: str) -> str:
        # Pages can be drawn before any server has collected the files, as in tests.
        return str(super().stored_name(name)) if self.hashed_files else name


def collect() -> None:
    """Run collectstatic, unless no source file has changed since the last time."""
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    stamp = settings.STATIC_ROOT / ".sources"
    with FileLock(settings.DATA_DIR / "static.lock"):
        if not stamp.exists() or stamp.read_text() != digest.hexdigest():
            call_command("collectstatic", interactive=False, verbosity=0)
            stamp.write_text(digest.hexdigest())

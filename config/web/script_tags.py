"""The `module` tag, which loads a script and preloads everything that the script imports.

The browser then needs one round trip, and not one for each level of imports.
"""

import posixpath
import re
from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
@cache
def module(name: str) -> SafeString:
    imported = ((static(each),) for each in sorted(_with_imports(name) - {name}))
    preloads = format_html_join("", '<link rel="modulepreload" href="{}">', imported)
    return format_html('<script type="module" src="{}"></script>{}', static(name), preloads)


@cache
def _with_imports(name: str) -> set[str]:
    source = Path(str(finders.find(name))).read_text("utf-8")
    paths = re.findall(r'^(?:import|}) .*?"(\.[^"]+)";', source, re.M)
    imports = (posixpath.normpath(posixpath.join(posixpath.dirname(name), p)) for p in paths)
    return {name}.union(*map(_with_imports, imports))

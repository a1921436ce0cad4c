"""A challenge with named players, through Django's test client."""

import re

from tests.support.pages import Table, text_of


def set_with(client=None, code="0719", **options):
    table = Table("/challenge/?variant=4", client).send("secret", code, **options)
    return Table(table.response["HX-Redirect"], table.client)


def pupil(setter, name=None):
    table = Table(setter.url)
    return table if name is None else table.send("join", name=name)


def lines_on(table):
    """The lines of the standings, each as (rank, name, score)."""
    line = r'<i class="rank">(\d*)</i>\s*<b>(.*?)</b>\s*<span class="score".*?<span>(.*?)</span>'
    return [tuple(map(text_of, found)) for found in re.findall(line, table.html, re.S)]


def names_on(table):
    return [name for _rank, name, _score in lines_on(table)]


def member_ids(table):
    return re.findall(r'data-member="(\d+)"', table.html)


def next_round(setter, secret):
    setter.reload().send("end")
    Table(f"{setter.url}next/", setter.client).send("secret", secret)
    return setter.reload()


def short_code(setter):
    page = setter.client.get(setter.send("project").response["HX-Redirect"]).text
    setter.reload()
    return re.search(r'class="short-code"[^>]*>(\w+)<', page)[1]

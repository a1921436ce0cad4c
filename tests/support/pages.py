"""Plays through Django's test client, sending what the page's script would send."""

import html
import re

from django.test import Client


class Table:
    """One tab on one game."""

    def __init__(self, url, client=None):
        self.url = url
        self.client = client or Client()
        self.reload()

    def reload(self):
        return self._show(self.client.get(self.url))

    def _show(self, response):
        self.response = response
        if response.status_code != 204:
            self.html = response.content.decode()
        return self

    def send(self, action, code="", **more):
        form = {"action": action, "code": code, "board": self["board-id"] or ""}
        form["turn"] = self["turn"] or ""
        return self._show(self.client.post(self.url, form | more, headers={"HX-Request": "true"}))

    def guess(self, *codes):
        for code in codes:
            self.send("guess", code)
        return self

    def another_tab(self):
        return Table(self.url, self.client)

    def __getitem__(self, name):
        found = re.search(rf'data-{name}="([^"]*)"', self.html)
        return html.unescape(found[1]) if found else None

    def rows(self, whose="mine"):
        return rows_in(self.html, whose)

    @property
    def text(self):
        return text_of(self.html)


def rows_in(page, whose="mine"):
    board = re.search(rf'data-board="{whose}".*?</ol>', page, re.S)
    rows = re.findall(
        r'data-guess="(\d+)"\s+data-bulls="(\d)" data-cows="(\d)"', board[0] if board else ""
    )
    return [(guess, int(bulls), int(cows)) for guess, bulls, cows in rows]


def text_of(page):
    if not isinstance(page, str):
        page = page.content.decode()
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", page)).split())


def shows(page, code):
    """Whether a code appears anywhere in a page, other than inside a longer word such as an id."""
    spellings = code, ", ".join(code)
    return any(re.search(rf"(?<![\w.-]){s}(?![\w-])", page + text_of(page)) for s in spellings)


def cells(page, heading):
    """The cells of the table row that has this heading."""
    for row in re.findall(r"<tr.*?</tr>", page.content.decode(), re.S):
        texts = [text_of(cell) for cell in re.findall(r"<t[hd][ >].*?</t[hd]>", row, re.S)]
        if texts[0] == heading:
            return texts[1:]
    return None


def tiles(page):
    """Maps each <dt> in a page to its <dd>, as text. If a <dt> repeats, the first one counts."""
    pairs = re.findall(r"<dt>(.*?)</dt>\s*<dd>(.*?)</dd>", page.content.decode(), re.S)
    return {text_of(name): text_of(value) for name, value in reversed(pairs)}


def open_games(client, address="/"):
    """The lines of "Your open games", as title, status and link."""
    line = r'<li><a href="([^"]*)"><b>(.*?)</b><span>(.*?)</span>'
    found = re.findall(line, client.get(address).content.decode(), re.S)
    return [(text_of(title), text_of(status), html.unescape(url)) for url, title, status in found]


def set_challenge(client=None, secret="0719"):
    """The setter's page of a new challenge."""
    table = Table("/challenge/?variant=4", client).send("secret", secret)
    return Table(table.response["HX-Redirect"], table.client)

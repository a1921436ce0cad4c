"""A lasting group and its people, through Django's test client."""

import html
import re
from urllib.parse import urlsplit

from django.test import Client

from games.links import new_token
from games.modes.challenges.models import Challenge
from tests.support.pages import text_of


class Person:
    """One person at one browser. `url` is the address of the person's group."""

    def __init__(self, client=None, url=""):
        self.client, self.url = client or Client(), url
        self.client.get("/groups/")

    def get(self, page="", **more):
        return self.client.get(self.url + page, **more)

    def do(self, page, action="", **fields):
        return self.client.post(self.url + page, {"action": action, **fields}, follow=True)

    def invitation(self):
        link = re.search(r'<share-box data-url="([^"]*)"', self.get("manage/").text)[1]
        return urlsplit(html.unescape(link)).path

    def invite(self, name, client=None):
        friend = Person(client, self.url)
        friend.answer = friend.client.post(self.invitation(), {"name": name}, follow=True)
        return friend

    def members(self):
        listed = re.search(r'id="present".*?</ul>', self.get("members/").text, re.S)[0]
        return [text_of(line) for line in re.findall(r"<li.*?</li>", listed, re.S)]

    def page_of(self, name):
        link = rf'href="{self.url}(members/\d+/)">\s*<b><bdi>{re.escape(name)}</bdi>'
        return re.search(link, self.get("members/").text)[1]

    def private_link(self):
        return urlsplit(
            re.search(r">(\S*/restore/\S*)</textarea>", self.get("manage/").text)[1]
        ).path


def make_group(group="Family", name="Mum", client=None):
    owner = Person(client)
    owner.answer = owner.client.post("/groups/", {"group": group, "name": name})
    owner.url = owner.answer.get("Location", "").removesuffix("manage/")
    return owner


def set_work(owner, **fields):
    """Sets a piece of work for the group, and returns the address of the newest piece."""
    usual = {"title": "Week 1", "variant": "4", "kind": "own", "code": "0719"}
    usual |= {"time_zone": "America/New_York", "nonce": new_token()}
    owner.answer = owner.do("work/new/", **usual | fields)
    return Challenge.objects.latest("created_at").get_absolute_url()


def table_in(page, id_):
    """The cells of each row in the body of a table."""
    body = re.search(rf'<table[^>]* id="{id_}".*?<tbody>(.*?)</tbody>', page.text, re.S)
    rows = re.findall(r"<tr.*?</tr>", body[1] if body else "", re.S)
    return [
        [text_of(cell) for cell in re.findall(r"<t[hd][ >].*?</t[hd]>", row, re.S)] for row in rows
    ]

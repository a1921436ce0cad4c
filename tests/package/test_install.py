"""The `bulls` command, from a wheel and from a git URL, each in a fresh environment."""

import json
import os
import re
import subprocess
import sys

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from solver.engine.rules import Rules
from tests.support import chromium
from tests.support.seat import seated_pair
from tests.support.server import ROOT, Server
from tests.support.visitor import Visitor


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


class Installed(Server):
    def __init__(self, folder, program, home):
        super().__init__(folder)
        self.program = program
        self.env = {"PATH": os.environ["PATH"], "HOME": str(home), "PUSH_SERVICES": "none"}

    def command(self, *arguments):
        return [self.program, *arguments]


def files_in(folder):
    return {path for path in folder.rglob("*") if path.is_file()}


def play_review_and_solve(site):
    with sync_playwright() as playwright:
        context = chromium.launch(playwright).new_context()
        player = Visitor(context.new_page(), site.url, by_touch=False).open("/").has_worker()
        context.set_offline(True)
        player.open("/?variant=3").solve(Rules(10, 3, repeats=False))
        player.ends("won")
        context.set_offline(False)
        player.has_sent_everything()
        player.follow("Review")
        player.sees("Perfect play needs")
        player.open("/ko/solver/?symbols=10&length=4&repeats=0").page.click("#paste summary")
        player.page.fill("#text", "0123 1S 2B\n4567 아웃")
        player.page.click("#paste .button")
        expect(player.page.locator(".line[data-bulls]")).to_have_count(2)
        player.leave()


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_whole_site_runs_outside_the_checkout(tmp_path, monkeypatch, source):
    venv, home, elsewhere = (tmp_path / name for name in ("venv", "home", "elsewhere"))
    target = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
        (target,) = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "venv", venv)
    run(venv / "bin" / "pip", "install", "--quiet", target)
    installed = files_in(venv)
    home.mkdir()
    elsewhere.mkdir()
    monkeypatch.chdir(elsewhere)

    with Installed(tmp_path / "logs", venv / "bin" / "bulls", home) as site:
        page = httpx.get(site.url).text
        for asset in re.findall(r'"(/static/[^"]+)"', page):
            assert httpx.get(site.url + asset).status_code == 200
        for address in (
            "/solver/",
            "/admin/login/",
            "/api/v1/openapi.json",
            "/healthz",
            "/sitemap.xml",
        ):
            assert httpx.get(site.url + address).status_code == 200
        assert "ヒット" in httpx.get(site.url, headers={"Accept-Language": "ja"}).text
        assert "data-clue" in httpx.get(f"{site.url}/riddles/", follow_redirects=True).text
        play_review_and_solve(site)
        assert seated_pair(site.url)[0].guess("0123") == "ok"
        assert re.fullmatch(r"bulls 1\.\d+\.\d+\n", site.manage("--version").stdout)
        assert "made 3" in site.manage("rollover_daily", "--ahead", "1").stdout
        answer = json.loads(site.manage("solve", "1122=0,0", "--json").stdout)
        assert answer["suggestion"]["guess"] == "3345"

    assert (files_in(venv), files_in(elsewhere)) == (installed, set())
    (database,) = home.rglob("db.sqlite3")
    # Listed once, since the last kernels may still be being written.
    assert [path for path in files_in(home) if database.parent not in path.parents] == []

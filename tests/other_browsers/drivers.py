"""Debian's WebKitGTK over WebDriver, and Firefox ESR over WebDriver BiDi: just enough to play.

Run as a module, it installs those that are missing.
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.support.server import wait_for
from tests.support.services import free_port, install, is_listening

PACKAGES = {
    "WebKitWebDriver": "webkit2gtk-driver",
    "firefox-esr": "firefox-esr",
    "xvfb-run": "xvfb",
    "xauth": "xauth",
}
ENTER = "\ue007"


class Driver:
    def __enter__(self):
        self.home, self.port = tempfile.TemporaryDirectory(ignore_cleanup_errors=True), free_port()
        self.process = subprocess.Popen(
            self.command(),
            env=os.environ | {"HOME": self.home.name, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        wait_for(lambda: is_listening(self.port), 60)
        self.begin()
        return self

    def __exit__(self, *_):
        os.killpg(self.process.pid, signal.SIGTERM)
        self.process.wait(30)
        self.home.cleanup()

    def find(self, selector, read="textContent"):
        """Waits for an element that is on show, and gives one of its properties."""
        script = f"""[...document.querySelectorAll({json.dumps(selector)})]
            .filter((e) => e.offsetParent && getComputedStyle(e).visibility !== "hidden")
            .map((e) => e.{read})"""
        return wait_for(lambda: self.run(script))[-1]

    def type(self, text):
        keys = text.replace("\n", ENTER)
        presses = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self.act({"type": "key", "id": "keyboard", "actions": presses})

    def click(self, selector):
        self.find(selector, 'scrollIntoView({block: "nearest"})')
        box = self.find(selector, "getBoundingClientRect().toJSON()")
        x, y = int(box["x"] + box["width"] / 2), int(box["y"] + box["height"] / 2)
        moves = [{"type": "pause", "duration": 650}, {"type": "pointerMove", "x": x, "y": y}]
        moves += [{"type": way, "button": 0} for way in ("pointerDown", "pointerUp")]
        self.act({"type": "pointer", "id": "mouse", "actions": moves})


class WebKit(Driver):
    def command(self):
        return ["xvfb-run", "-a", "WebKitWebDriver", f"--port={self.port}"]

    def begin(self):
        browser = max(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
        options = {"webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]}}
        self.url = f"http://127.0.0.1:{self.port}/session"
        self.url += "/" + self.ask("", capabilities={"alwaysMatch": options})["sessionId"]

    def ask(self, path, **body):
        return httpx.post(self.url + path, json=body, timeout=60).raise_for_status().json()["value"]

    def open(self, url):
        self.ask("/url", url=url)
        # It can answer before the page's modules have run.
        wait_for(lambda: self.run("document.readyState") == "complete")

    def run(self, expression):
        return self.ask("/execute/sync", script=f"return {expression}", args=[])

    def act(self, source):
        self.ask("/actions", actions=[source])


class Firefox(Driver):
    def command(self):
        # A proxy that is not there keeps its own traffic on the machine. Loopback goes round it.
        host, port = "127.0.0.1", free_port()
        prefs = {"type": 1, "http": host, "ssl": host, "http_port": port, "ssl_port": port}
        lines = (f'user_pref("network.proxy.{n}", {json.dumps(v)});\n' for n, v in prefs.items())
        Path(self.home.name, "user.js").write_text("".join(lines))
        options = ["--headless", "--no-remote", "--profile", self.home.name]
        return ["firefox-esr", *options, "--remote-debugging-port", str(self.port)]

    def begin(self):
        self.ids = count(1)
        self.socket = connect(f"ws://127.0.0.1:{self.port}/session", proxy=None).__enter__()
        self.ask("session.new", capabilities={})
        self.tab = self.ask("browsingContext.create", type="tab")["context"]

    def ask(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        answer = json.loads(self.socket.recv(60))
        return answer.get("result", answer)

    def open(self, url):
        self.ask("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def run(self, expression):
        script = {"expression": f"JSON.stringify({expression})", "awaitPromise": False}
        answer = self.ask("script.evaluate", target={"context": self.tab}, **script)
        # Between two pages there is nothing to run it in.
        return json.loads(answer.get("result", {}).get("value", "null"))

    def act(self, source):
        self.ask("input.performActions", context=self.tab, actions=[source])


if __name__ == "__main__":
    sys.exit(install(PACKAGES))

"""Finds Chromium. Run as a module, it installs Chromium and a Japanese font if they are missing."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress

# The headless shell draws pages as the whole browser does, with half the CPU, but it has no
# notifications.
SHELL = "chromium-headless-shell"
NAMES = ["chromium", "chromium-browser", "google-chrome"]
FLAGS = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # A name that is not localhost gives an origin that is not a secure context.
    "--host-resolver-rules=MAP home.test 127.0.0.1",
]


def on_path():
    return next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright, whole=False):
    path = (not whole and shutil.which(SHELL)) or on_path()
    channel = "chromium" if whole and not path else None  # Playwright's own default is a shell.
    return playwright.chromium.launch(executable_path=path, channel=channel, args=FLAGS)


def apt_install(*packages):
    env = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], check=True, env=env)
    subprocess.run(["apt-get", "install", "-y", "-qq", *packages], check=True, env=env)


def has_japanese_font():
    return shutil.which("fc-list") and subprocess.check_output(["fc-list", ":lang=ja"])


def install():
    can_install = shutil.which("apt-get") and os.geteuid() == 0
    if can_install and not on_path():
        apt_install("chromium")
    if can_install and not shutil.which(SHELL):
        # Without the shell, the tests still run, only more slowly.
        with suppress(subprocess.CalledProcessError):
            apt_install(SHELL)
    if not on_path():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    # Without a Japanese font, the text is drawn as narrow boxes, which fit where real text would
    # not.
    if can_install and not has_japanese_font():
        apt_install("fonts-noto-cjk")


if __name__ == "__main__":
    install()

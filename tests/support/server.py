"""The real site in a process of its own, on a free loopback port."""

import os
import re
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).parents[2]
SHARED = ROOT / ".cache" / "data"
# Maps each released version of the stored data to the commit that released it.
RELEASES = {1: "174f438", 2: "f60e8f2"}
# The developer's shell may set these for a real site. They must not reach the site under test.
NOT_INHERITED = {"DJANGO_SETTINGS_MODULE", "DATABASE_URL", "REDIS_URL", "NUMBA_CACHE_DIR"}


def wait_for(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {seconds} s in vain"
        time.sleep(0.05)
    return value


def check_out(commit):
    """Unpacks a commit, and returns its folder.

    A commit always gets the same folder, because Numba compiles the kernels again in a new folder.
    """
    name = subprocess.check_output(["git", "rev-parse", commit], cwd=ROOT, text=True).strip()
    folder = ROOT / ".cache" / "commits" / name
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not (done := folder / ".checked-out").exists():
            archive = subprocess.check_output(["git", "archive", name], cwd=ROOT)
            subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)
            done.touch()
    return folder


class Server:
    root = ROOT  # The checkout that the server runs.

    def __init__(self, folder, **env):
        self.folder = Path(folder)
        self.folder.mkdir(exist_ok=True)
        (SHARED / "kernels").mkdir(parents=True, exist_ok=True)
        if not (self.folder / "kernels").exists():
            (self.folder / "kernels").symlink_to(SHARED / "kernels")
        inherited = {k: v for k, v in os.environ.items() if k not in NOT_INHERITED}
        self.env = inherited | {"DATA_DIR": str(self.folder), "PUSH_SERVICES": "none"} | env
        self.log_path = self.folder / "server.log"
        self.port = 0
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self.log_path.read_text()

    def command(self, *arguments):
        return [sys.executable, str(self.root / "manage.py"), *arguments]

    def manage(self, *arguments, patience=120, **env):
        return subprocess.run(
            self.command(*arguments),
            env=self.env | env,
            capture_output=True,
            text=True,
            timeout=patience,
        )

    def start(self, *arguments):
        """Start, or start again on the same port."""
        with self.log_path.open("a") as log:
            before = len(self.log)
            self.process = subprocess.Popen(
                self.command("serve", "--port", str(self.port), *arguments),
                env=self.env,
                stdout=log,
                stderr=log,
            )

        def address():
            assert self.process.poll() is None, self.log
            return re.search(r"ready at http://[^/]+:(\d+)/", self.log[before:])

        self.port = int(wait_for(address, 180)[1])
        return self

    def stop(self, how=signal.SIGTERM, patience=10):
        self.process.send_signal(how)
        try:
            return self.process.wait(patience)
        finally:
            self.process.kill()

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.folder / "db.sqlite3", timeout=20)) as db, db:
            return db.execute(statement, values).fetchall()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


@contextmanager
def faultless_server(tmp_path_factory, **env):
    """A server for a fixture. Once it has stopped, a traceback in its log fails the tests."""
    with Server(tmp_path_factory.mktemp("site"), **env) as running:
        yield running
    assert "Traceback" not in running.log

"""`make test-cluster`: installs what is missing, then tests on PostgreSQL, Redis and nginx."""

import os
import subprocess
import sys

from tests.support.chromium import apt_install
from tests.support.services import PACKAGES, Postgres, program


def pytest(*arguments, **env):
    command = [sys.executable, "-m", "pytest", "-n", "2", "--dist", "loadfile", *arguments]
    return subprocess.run(command, env=os.environ | env).returncode


def main():
    if missing := [package for name, package in PACKAGES.items() if not program(name)]:
        if os.geteuid() != 0:
            return f"Install these first: sudo apt-get install {' '.join(missing)}"
        apt_install(*missing)
        os.execv(sys.executable, [sys.executable, "-m", "tests.cluster.run"])  # To find them.
    with Postgres() as postgres:
        failed = pytest("-m", "django_db", TEST_DATABASE_URL=postgres.url)
    return pytest("tests/cluster") or failed


if __name__ == "__main__":
    sys.exit(main())

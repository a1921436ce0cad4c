"""`make test-cluster`: tests on PostgreSQL, Redis and nginx."""

import os
import subprocess
import sys

from tests.support.services import Postgres


def pytest(*arguments, **env):
    command = [sys.executable, "-m", "pytest", "-n", "2", "--dist", "loadfile", *arguments]
    return subprocess.run(command, env=os.environ | env).returncode


def main():
    with Postgres() as postgres:
        failed = pytest("-m", "django_db", TEST_DATABASE_URL=postgres.url)
    return pytest("tests/cluster") or failed


if __name__ == "__main__":
    sys.exit(main())

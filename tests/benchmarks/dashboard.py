"""The dashboard with a million games in its month: with its rollup, and counting every game.

python -m tests.benchmarks.dashboard [--postgresql]
"""

import os
import sys
import time
from contextlib import ExitStack
from unittest.mock import patch

from tests.benchmarks.measure import percentile, report, scratch_folder, timed, use_django
from tests.support import services


def main(folder):
    use_django(folder)
    from django.core.management import call_command
    from django.test import Client

    from games.dashboard import site
    from games.dashboard.figures import count_days
    from games.dashboard.models import note_changes
    from games.days import today
    from games.players.models import User
    from tests.support import crowd

    call_command("migrate", verbosity=0)
    print(f"filled {today().day} days in {timed(crowd.fill):.0f} s", flush=True)
    admin = Client(headers={"Host": "localhost"})
    admin.force_login(User.objects.create_superuser("admin"))

    def load():
        assert admin.get("/admin/").status_code == 200

    print(f"the first opening, which makes the rollup: {timed(load) * 1000:.0f} ms")
    rolled_up, cpu, changed, direct = [], [], [], []
    for _ in range(15):
        before = time.process_time()
        rolled_up.append(timed(load))
        cpu.append(time.process_time() - before)
        note_changes([today().replace(day=1)])
        changed.append(timed(load))
        with patch.object(site, "rolled_up", count_days):
            direct.append(timed(load))
    report("with the rollup", rolled_up)
    report("its CPU, which leaves out that of PostgreSQL", cpu)
    report("after a past day has changed", changed)
    report("counting every game", direct)
    print(f"the rollup is {percentile(direct, 0.5) / percentile(rolled_up, 0.5):.1f} times as fast")


if __name__ == "__main__":
    with ExitStack() as stack:
        if "--postgresql" in sys.argv:
            os.environ["DATABASE_URL"] = stack.enter_context(services.Postgres()).url
        main(stack.enter_context(scratch_folder()))

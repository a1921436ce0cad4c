"""The hosting guide's way back from an upgrade on PostgreSQL, run as it is written there."""

import psycopg
import pytest

from tests.support import services
from tests.support.pages import rows_in
from tests.support.seat import Seat
from tests.support.server import RELEASES, ROOT, Server, check_out

BACK_UP, RESTORE = r"\(umask 077; pg_dump", r"\(umask 077; pg_restore"


def tables_in(url):
    with psycopg.connect(url) as database:
        return set(database.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"))


@pytest.mark.parametrize("version", RELEASES)
def test_a_restore_undoes_an_upgrade_whole_or_not_at_all(tmp_path, version):
    release = check_out(RELEASES[version])
    with services.Postgres() as postgres:
        url = postgres.create_site_database()
        site = Server(tmp_path, DATABASE_URL=url)
        site.root = release
        with site:
            player = Seat(site.url)
            player.post("/?variant=5", action="guess", turn=1, code="01234")
        assert services.run_from_guide(BACK_UP, url, tmp_path).returncode == 0
        released, backup = tables_in(url), (tmp_path / "bulls.dump").read_bytes()

        site.root = ROOT
        assert site.manage("migrate").returncode == 0
        upgraded = tables_in(url)
        assert upgraded > released & upgraded
        (tmp_path / "bulls.dump").write_bytes(backup[: len(backup) - 200])
        assert services.run_from_guide(RESTORE, url, tmp_path).returncode != 0
        assert tables_in(url) == upgraded

        (tmp_path / "bulls.dump").write_bytes(backup)
        assert services.run_from_guide(RESTORE, url, tmp_path).returncode == 0
        assert tables_in(url) == released
        site.root = release
        with site:
            assert [row[0] for row in rows_in(player.http.get("/?variant=5").text)] == ["01234"]

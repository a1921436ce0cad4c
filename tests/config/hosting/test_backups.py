import stat

import pytest

from tests.support.accounts import PASSWORD
from tests.support.pages import rows_in
from tests.support.seat import Seat
from tests.support.server import Server, wait_for

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def backed_up(tmp_path_factory):
    folder = tmp_path_factory.mktemp("backups")
    with Server(folder / "site") as server:
        player = Seat(server.url)
        player.post("/account/sign-up/", username="Daisy", password1=PASSWORD, password2=PASSWORD)
        player.post("/daily/", action="guess", turn=1, code="0123")
        assert server.manage("backup", folder / "backup").returncode == 0
        yield server, player, folder / "backup"


def test_a_backup_of_a_running_site_opens_on_a_new_machine_signed_in(backed_up, tmp_path):
    _server, player, backup = backed_up
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    new = Server(tmp_path)
    (tmp_path / "db.sqlite3").write_text("A damaged database. " * 100)
    assert new.manage("restore", backup).returncode == 0
    assert len(list(tmp_path.glob("before-restore-*/db.sqlite3"))) == 1
    with new:
        assert "Daisy" in player.http.get(f"{new.url}/account/").text
        assert rows_in(player.http.get(f"{new.url}/daily/").text)[0][0] == "0123"


@pytest.mark.parametrize(
    ("command", "file", "reason"),
    [
        ("restore", "backup", "The site is running"),
        ("restore", "site/secret-key", "was not made by `bulls backup`"),
        ("restore", "nowhere", "There is no file"),
        ("backup", "site/db.sqlite3", "the site's own database"),
        ("backup", "site/secret-key", "the site's own database or key"),
        ("backup", "nowhere/backup", "No such file or directory"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(backed_up, command, file, reason):
    server, player, backup = backed_up
    refused = server.manage(command, backup.parent / file)
    assert (refused.returncode, reason in refused.stderr) == (1, True)
    assert "Daisy" in player.http.get("/account/").text


def test_a_restore_can_be_undone_even_after_another(backed_up, tmp_path):
    backup, site = backed_up[2], Server(tmp_path)
    site.manage("restore", backup)
    site.sql("UPDATE players_user SET username = 'Newer'")
    for _ in range(2):
        site.manage("restore", backup)
    assert site.sql("SELECT username FROM players_user") == [("Daisy",)]
    site.manage("restore", min(tmp_path.glob("before-restore-*")))
    assert site.sql("SELECT username FROM players_user") == [("Newer",)]


def test_serve_keeps_a_daily_backup_and_drops_the_oldest(tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    for name in ("daily-2020-01-01.backup", "daily-2020-01-02.backup", "my-own.backup"):
        (folder / name).touch()
    (cut_short := folder / ".daily-2020-01-03.backup.4321").touch()
    with Server(tmp_path, BACKUPS_KEPT="2") as server:
        wait_for(lambda: not (folder / "daily-2020-01-01.backup").exists())
        wait_for(lambda: not cut_short.exists())
        assert {name for (name,) in server.sql("SELECT name FROM dashboard_chore")} >= {
            "backup",
            "rollover",
        }
    older, latest, own = sorted(folder.iterdir())
    assert (older.name, own.name) == ("daily-2020-01-02.backup", "my-own.backup")
    assert server.manage("restore", latest).returncode == 0

import io
from datetime import UTC, date, datetime, timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from daily.models import Puzzle
from daily.rollover import make_puzzles
from games.days import today
from tests.support.match import begun_pair
from tests.support.pages import Table, cells, shows, text_of, tiles

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("known_secrets")]


def page_of(days_ahead, page="change"):
    make_puzzles(today(), 2)
    puzzle = Puzzle.objects.get(date=today() + timedelta(days=days_ahead), variant="4")
    return f"/admin/daily/puzzle/{puzzle.pk}/{page}/"


def test_someone_who_is_not_staff_sees_nothing(client, django_user_model):
    client.force_login(django_user_model.objects.create_user("someone"))
    for address in ("/admin/", "/admin/find/", "/admin/daily/puzzle/fill/", page_of(1) + "?show"):
        assert client.get(address).url.startswith("/admin/login/")


def test_secrets_stay_hidden_until_clicked(admin_client):
    for address in (page_of(0), page_of(1), "/admin/", "/admin/daily/puzzle/"):
        assert not shows(admin_client.get(address).content.decode(), "0719")
    assert shows(admin_client.get(page_of(1) + "?show").content.decode(), "0719")


def test_a_future_secret_is_checked_set_and_redrawn_without_being_logged(admin_client):
    tomorrow = Puzzle.objects.filter(date__gt=today(), variant="4")
    assert "1 is repeated" in text_of(admin_client.post(page_of(1), {"new_secret": "1123"}))
    admin_client.post(page_of(1), {"new_secret": "９８７６"})
    assert tomorrow.get().secret == "9876"
    admin_client.post(page_of(1), {"redraw": "on"})
    assert tomorrow.get().secret == "0719"
    logged = str(list(LogEntry.objects.values_list("object_repr", "change_message")))
    assert (LogEntry.objects.count(), "9876" in logged, "0719" in logged) == (2, False, False)


def test_a_live_puzzle_cannot_be_changed_deleted_or_added(admin_client):
    for page, form in [(page_of(0), {"new_secret": "9876"}), (page_of(0, "delete"), {"post": "y"})]:
        assert "has gone live, so nothing was changed" in text_of(
            admin_client.post(page, form, follow=True)
        )
    assert not Puzzle.objects.filter(secret="9876").exists()
    everything = list(Puzzle.objects.values_list("pk", flat=True))
    bulk = {"action": "delete_selected", "_selected_action": everything, "post": "yes"}
    admin_client.post("/admin/daily/puzzle/", bulk)
    past = {"date": today() - timedelta(days=1), "variant": "4"}
    assert "Only a future day" in text_of(admin_client.post("/admin/daily/puzzle/add/", past))
    assert Puzzle.objects.count() == 6


def test_the_coming_days_are_filled_in_one_action(admin_client):
    response = admin_client.post("/admin/daily/puzzle/fill/", {"days": 6}, follow=True)
    assert "21 puzzles were made" in text_of(response)
    assert LogEntry.objects.count() == Puzzle.objects.count() == 21


def test_figures_are_right_and_take_a_fixed_number_of_queries(admin_client):
    def queries(client, address):
        with CaptureQueriesContext(connection) as captured:
            client.get(address)
        return len(captured)

    player = Table("/daily/").guess("0719").client
    pages = [(admin_client, "/admin/"), (player, "/daily/"), (player, "/stats/")]
    before = [queries(*page) for page in pages]
    Table("/daily/").send("hint").guess("0123", "0719")
    Table("/daily/").send("give_up")
    Table("/?variant=3", player).guess("071")
    make_puzzles(today() - timedelta(days=9), 20)
    begun_pair()
    assert [queries(*page) for page in pages] == before
    dashboard = admin_client.get("/admin/")
    assert cells(dashboard, f"{today()}, 4 digits")[:4] == ["3", "67%", "1.50", "1"]
    assert tiles(dashboard) == {
        "Matches in progress": "1",
        "Games this month": "4",
        "Most players in a day": "5",
    }
    assert "Solve rate 67%" in text_of(admin_client.get(page_of(0)))


def test_everyone_who_began_a_puzzle_is_its_player_even_after_the_purge(admin_client, time_machine):
    day = today()
    for code in ("0719", "0123", "0123", "0123"):
        Table("/daily/").guess(code)
    time_machine.move_to(timezone.now() + timedelta(days=91))
    call_command("purge_expired", stdout=io.StringIO())
    dashboard = admin_client.get(f"/admin/?month={day:%Y-%m}")
    assert cells(dashboard, f"{day}, 4 digits")[:2] == ["4", "25%"]
    assert cells(dashboard, f"{day}, 3 digits")[:2] == ["0", "–"]


def test_only_a_past_day_since_the_first_puzzle_is_missing(admin_client, time_machine):
    time_machine.move_to(datetime(2027, 2, 27, tzinfo=UTC))
    make_puzzles(date(2027, 2, 25))
    page = admin_client.get("/admin/").text
    # The 26th is past. The 27th and the 28th will get random puzzles.
    assert (page.count('class="missing"'), page.count('class="random"')) == (1, 2)

from datetime import timedelta

import pytest
from django.utils import timezone

from games.history.progress import Played, Progress
from games.review.skill import NO_SKILL
from games.setups.presets import USUAL
from tests.support.match import begun_pair
from tests.support.pages import Table, cells, text_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("known_secrets")]


def test_statistics_count_duels_and_a_match_that_expired_unseen(time_machine):
    first, _ = begun_pair()
    Table("/cpu/", first.client).send("secret", "1234", level="easy").send("give_up")
    time_machine.move_to(timezone.now() + timedelta(hours=13))
    page = first.client.get("/stats/")
    assert (cells(page, "Easy"), cells(page, "Normal")) == (["0", "0", "1"], ["0", "0", "0"])
    assert "abandoned: 1" in text_of(page)


def test_a_game_with_no_skill_is_nobodys_best():
    assert Progress(USUAL, [Played("won", True, 5, 0, NO_SKILL)]).best_skill is None

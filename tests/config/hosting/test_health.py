import pytest
from django.contrib.sessions.models import Session


@pytest.mark.django_db
def test_the_health_check_writes_once_in_ten_seconds(client, time_machine):
    def written_after(seconds):
        time_machine.shift(seconds)
        assert client.get("/healthz").status_code == 200
        return Session.objects.get().session_data

    time_machine.move_to("2027-03-01", tick=False)
    first, soon, later = map(written_after, (0, 9, 2))
    assert first == soon != later

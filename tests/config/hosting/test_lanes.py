import pytest

from config.hosting import lanes


@pytest.mark.parametrize(
    ("method", "path", "lane"),
    [
        ("GET", "/daily/", lanes.PAGES),
        ("POST", "/daily/", lanes.MOVES),
        ("GET", "/static/site/theme.css", lanes.FILES),
        ("GET", "/solver/", lanes.SEARCHES),
        ("POST", "/account/", lanes.ACCOUNTS),
        ("GET", "/admin/", lanes.ACCOUNTS),
        ("POST", "/account/reset/", lanes.MAIL),
        ("POST", "/admin/test-mail/", lanes.MAIL),
        ("GET", "/healthz", lanes.HEALTH),
    ],
)
def test_each_kind_of_request_has_its_lane(rf, method, path, lane):
    assert lanes.lane_for(rf.generic(method, path)) is lane


def test_while_moves_are_behind_only_new_pages_are_turned_away(rf, monkeypatch):
    monkeypatch.setattr(lanes.Lane, "delay", 3)
    assert lanes.lane_for(rf.post("/daily/")) is lanes.MOVES
    with pytest.raises(lanes.Overloaded):
        lanes.lane_for(rf.get("/daily/"))

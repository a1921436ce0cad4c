import pytest
from django.urls import resolve

from config.web.rates import Rate, rate_of

BOARD = "0" * 8 + "-0000" * 3 + "-" + "0" * 12


@pytest.mark.parametrize(
    ("rate", "addresses"),
    [
        (Rate.PLAY, ["/", "/daily/", "/c/link/"]),
        (Rate.CREATE, ["/online/", "/m/link/", "/m/link/continue/", "/challenge/"]),
        (Rate.SIGN_IN, ["/account/", "/account/sign-up/", "/account/delete/", "/admin/login/"]),
        (Rate.SIGN_IN, ["/account/password/", "/account/reset/user/token/"]),
        (Rate.EMAIL, ["/account/reset/"]),
    ],
)
def test_a_form_counts_toward_its_rate_and_looking_at_it_toward_none(rate, addresses):
    for view in (resolve(address).func for address in addresses):
        assert (rate_of(view, "POST"), rate_of(view, "GET")) == (rate, None)


@pytest.mark.parametrize(
    "address",
    ["/solver/", "/api/v1/solve", f"/review/{BOARD}/", "/m/link/review/1/", "/account/download/"],
)
def test_looking_at_a_search_counts(address):
    assert rate_of(resolve(address).func, "GET") is Rate.SEARCH


def test_a_period_runs_from_its_first_request(client, settings, time_machine):
    def wait_after(seconds):
        time_machine.shift(seconds)
        return client.get("/api/v1/solve").get("Retry-After")

    settings.RATES = settings.RATES | {"RATE_SEARCH": "2/minute"}
    time_machine.move_to("2027-03-01T00:00:50", tick=False)
    assert list(map(wait_after, [0, 20, 5, 34, 1, 0, 0])) == [
        None,
        None,
        "35",
        "1",
        None,
        None,
        "60",
    ]

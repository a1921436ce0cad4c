"""Junk to every route, from a signed-in admin with games under way: never a 500."""

import json
import re
from urllib.parse import quote

import pytest
from django.urls import URLResolver, get_resolver
from hypothesis import given, settings
from hypothesis import strategies as st

from daily.models import Puzzle
from games.days import today
from games.players.models import User
from tests.support.groups import make_group, set_work
from tests.support.match import begun_pair
from tests.support.pages import Table

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

JUNK = st.sampled_from(
    [
        *(
            "",
            " ",
            "\0",
            "a\0b",
            "\ud800",
            "-1",
            "0",
            "1",
            "4",
            "9" * 30,
            "9" * 5000,
            "1e999",
            "nan",
        ),
        *(
            "٣",
            "²",
            "０１２３",
            "0123",
            "1122",
            "<script>",
            "%",
            "../..",
            "'\"",
            "[]",
            "null",
            "💥",
        ),
        *(
            "0001-01-01",
            "9999-12-31",
            "2000-01",
            "2999-12",
            "1122.1.1",
            "x.._.",
            "3:in",
            "http://[",
        ),
    ]
) | st.text(max_size=8)
FIELDS = """
    action code board turn marks level variant month symbols length repeats leading_zero
    rows guess bulls cows edit page text strategy style c1 setup more seat key link days
    username email password password1 password2 old_password next q o p date new_secret
    language offset limit _selected_action _popup _to_field date__year count seed
    name group title kind opens_at due_at time_zone nonce week endpoint
""".split()  # noqa: SIM905
ACTIONS = ["guess", "secret", "hint", "mark", "give_up", "new", "pass", "here", "close_selected"]
IN_GROUPS = ["rename", "remove", "readmit", "make_owner", "code", "close", "open"]
FORMS = st.dictionaries(st.sampled_from(FIELDS), JUNK, max_size=5)
JSON = st.recursive(
    JUNK | st.integers() | st.booleans() | st.none() | st.floats(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(FIELDS), inner),
    max_leaves=6,
)


def routes(patterns, prefix="/"):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, route)
        elif "(" not in route:
            yield route


ROUTES = sorted(set(routes(get_resolver().url_patterns)))


def escaped(text):
    return quote(text, safe="", errors="surrogatepass")


def encoded(form):
    return "&".join(f"{name}={escaped(value)}" for name, value in form.items())


def group_of(client):
    """The parts of its addresses."""
    owner = make_group(client=client)
    owner.invite("Ken")
    paths = {"token": owner.url, "work": set_work(owner), "invitation": owner.invitation()}
    paths["id_"] = owner.page_of("Ken")
    return {name: path.split("/")[-2] for name, path in paths.items()}


@pytest.mark.parametrize("route", ROUTES)
def test_no_route_breaks(route):
    seat, _ = begun_pair()
    client = seat.client
    challenge = Table("/challenge/").send("secret", "0719").response["HX-Redirect"]
    board = Table(challenge, client).guess("0719")["board-id"]
    Table("/daily/", client)
    client.force_login(User.objects.create_superuser("admin"))
    token = challenge.split("/")[2] if "/c/" in route or "challenge" in route else seat.token
    real = {"token": token, "board_id": board, "day": str(today()), "variant": "4"}
    real["clues"] = "682.1.0_614.0.1_206.0.2_738.0.0_780.0.1"
    real["object_id"] = str(Puzzle.objects.first().pk) if "puzzle" in route else token
    is_in_group = route.startswith(("/g/", "/groups/"))
    if is_in_group:
        real |= group_of(client)
    actions = st.sampled_from(IN_GROUPS if is_in_group else ACTIONS)

    @settings(max_examples=6 if route.startswith("/admin") else 30)
    @given(st.none() | JUNK, FORMS, FORMS, actions, st.booleans())
    def send(junk, query, form, action, by_htmx):
        def fill(found):
            return real.get(found[1], "1") if junk is None else escaped(junk[:200])

        address = re.sub(r"<(?:\w+:)?(\w+)>", fill, route)
        headers = {"HX-Request": "true", "HX-Target": "position"} if by_htmx else {}
        body = encoded({"action": action, "turn": "1"} | form)
        responses = [
            client.get(f"{address}?{encoded(query)}", headers=headers),
            client.post(address, body, "application/x-www-form-urlencoded", headers=headers),
        ]
        assert all(response.status_code < 500 for response in responses)

    send()


def test_no_json_breaks_the_api(client):
    @settings(max_examples=400)
    @given(
        st.dictionaries(
            st.sampled_from(["symbols", "rows", "text", "limit", "strategy", "\ud800"]), JSON
        ),
        JSON,
    )
    def send(changes, whole):
        for body in ({"symbols": 6, "length": 4, "repeats": True} | changes, whole):
            response = client.post("/api/v1/solve", json.dumps(body), "application/json")
            assert response.status_code in (200, 400)

    send()

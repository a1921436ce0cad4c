import jsonschema
import openapi_spec_validator
import pytest

from solver.engine.strategies import Strategy
from tests.support.solver import CLASSIC, ask, row


@pytest.fixture
def description(client):
    return client.get("/api/v1/openapi.json").json()


def test_it_is_valid_and_keeps_its_released_names_and_ranges(description):
    openapi_spec_validator.validate(description)
    shapes = description["components"]["schemas"]
    assert shapes.keys() >= {"Row", "Query", "Suggestion", "Answer", "Error"}
    assert [each["required"] for each in shapes["Query"]["oneOf"]] == [
        ["symbols", "length", "repeats"],
        ["words"],
    ]
    fields = shapes["Query"]["properties"].items()
    assert {name: (f["minimum"], f["maximum"]) for name, f in fields if "minimum" in f} == {
        "symbols": (2, 16),
        "length": (2, 20),
        "offset": (0, 1_000_000),
        "limit": (0, 10_000),
    }


@pytest.mark.parametrize("more", [{"row": []}, {"rows": [{"guess": "1122"}]}, {"strategy": "luck"}])
def test_it_forbids_what_is_refused(description, more):
    assert ask(CLASSIC | more).status_code == 400
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(CLASSIC | more, description | {"$ref": "#/components/schemas/Query"})


@pytest.mark.parametrize(
    ("more", "status"),
    [
        *(({"rows": [row("1122", 1, 1)], "strategy": strategy}, 200) for strategy in Strategy),
        ({"text": "A title\n1122 4 0"}, 200),
        ({"text": "1122 4 0\n2211 4 0"}, 200),
        ({"text": "1122 3 1"}, 400),
        ({"text": "1122 --"}, 400),
        ({"text": "1122 --", "notation": "plus-minus"}, 200),
        ({"text": " " * 70_000}, 413),
    ],
    ids=lambda value: str(value)[:30],
)
def test_real_answers_match_it(description, more, status):
    def check(value, part):
        jsonschema.validate(value, description | part["content"]["application/json"]["schema"])

    operation, response = description["paths"]["/api/v1/solve"]["post"], ask(CLASSIC | more)
    assert response.status_code == status
    check(CLASSIC | more, operation["requestBody"])
    check(response.json(), operation["responses"][str(status)])
    check(response.json() | {"added_later": 1}, operation["responses"][str(status)])
    described = description["components"]["schemas"]["Answer" if status == 200 else "Error"]
    assert response.json().keys() == described["properties"].keys()

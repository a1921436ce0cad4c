"""The API's OpenAPI description. Every shape in it comes from `solver.answers.schema`."""

from functools import cache
from typing import Any

from pydantic.json_schema import models_json_schema

from solver.answers.schema import Answer, Error, Query

REFERENCE = "#/components/schemas/{model}"
RETRY = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}
EXAMPLE = {
    "symbols": 6,
    "length": 4,
    "repeats": True,
    "rows": [{"guess": "1122", "bulls": 0, "cows": 0}],
}


@cache
def document() -> dict[str, Any]:
    shapes, definitions = models_json_schema(
        [(model, "validation") for model in (Query, Answer, Error)], ref_template=REFERENCE
    )
    query, answer, error = ({"schema": shape} for shape in shapes.values())
    operation = {
        "operationId": "solve",
        "summary": "Count the codes that fit some rows, and suggest the next guess.",
        "description": "Needs no cookie or token. Later versions may add fields to an answer.",
        "requestBody": _body(query | {"example": EXAMPLE}, required=True),
        "responses": {
            "200": _body(answer, description="The answer, even when nothing fits."),
            "400": _body(error, description="Bad input. The message names the row, line or field."),
            "413": _body(error, description="The body is too large."),
            "429": _body(
                error, description="The solver is busy, or the rate was exceeded.", headers=RETRY
            ),
            "503": _body(error, description="The server is overloaded.", headers=RETRY),
        },
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Bulls and Cows solver", "version": "1"},
        "paths": {"/api/v1/solve": {"post": operation}},
        "components": {"schemas": definitions["$defs"]},
    }


def _body(content: object, **more: object) -> dict[str, object]:
    return {**more, "content": {"application/json": content}}

"""Stands in for `config.prepared` of version 1.1, but builds the queryset afresh at each call."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, Generic, TypeVar

from django.db import models

Row = TypeVar("Row")

_values: ContextVar[dict[str, object]] = ContextVar("values")


class Given(models.Expression):
    """A placeholder for a value of `field`. The value is supplied when the query is run."""

    def __init__(self, model: type[models.Model], field: str, name: str = "") -> None:
        self.name = name or field
        like: Any = model._meta.get_field(field)
        super().__init__(like)
        self.like = like

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self.like.get_db_prep_value(_values.get()[self.name], connection)]


class Prepared(Generic[Row]):
    def __init__(self, build: Callable[[], "models.QuerySet[Any, Row]"]) -> None:
        self.build = build

    def __call__(self, **given: object) -> list[Row]:
        _values.set(given)
        return list(self.build().all())

    def first(self, **given: object) -> Row | None:
        return next(iter(self(**given)), None)

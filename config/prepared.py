"""Querysets whose SQL is built once, for the reads that every move makes. Any app may import this.

Building a query costs the ORM five times what running it does.

    boards_of = Prepared(lambda: Board.objects.filter(game=Given(Board, "game")))
    boards_of(game=game.id)
"""

from collections.abc import Callable
from copy import copy
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import connection, models

Row = TypeVar("Row")


class Given(models.Expression):
    """Stands for a value of this field, which is given when the query is run."""

    def __init__(self, model: type[models.Model], field: str, name: str = "") -> None:
        self.name = name or field
        like: Any = model._meta.get_field(field)
        super().__init__(like)
        self.like = like

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


class Prepared(Generic[Row]):
    def __init__(self, build: Callable[[], "models.QuerySet[Any, Row]"]) -> None:
        self._build = build

    @cached_property
    def _compiled(self) -> tuple[Any, Any, str, tuple[Any, ...]]:
        queryset = self._build()
        compiler: Any = queryset.query.get_compiler(queryset.db)
        sql, params = compiler.as_sql()
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        compiler.get_converters = lambda _columns: converters
        return queryset, compiler, sql, params

    def __call__(self, **given: object) -> list[Row]:
        queryset, compiler, sql, params = self._compiled
        values = [
            each.like.get_db_prep_value(given[each.name], connection)
            if isinstance(each, Given)
            else each
            for each in params
        ]
        # The ORM runs it and makes the objects, with a compiler that knows its answer already.
        queryset, compiler = queryset.all(), copy(compiler)
        compiler.connection, compiler.as_sql = connection, lambda: (sql, values)
        queryset.query.get_compiler = lambda *_, **__: compiler
        return list(queryset)

    def first(self, **given: object) -> Row | None:
        return next(iter(self(**given)), None)

"""Decorators by which a view declares its rate limit, and whether its work is slow."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from ipaddress import ip_network
from typing import Any, TypeVar

View = TypeVar("View", bound=Callable[..., Any])


class Rate(StrEnum):
    """Each value is a key of `settings.RATES`, and the environment variable that sets it."""

    PLAY = "RATE_PLAY"
    CREATE = "RATE_CREATE"
    JOIN = "RATE_JOIN"
    SEARCH = "RATE_SEARCH"
    SIGN_IN = "RATE_SIGN_IN"
    EMAIL = "RATE_EMAIL"


def limited(rate: Rate) -> Callable[[View], View]:
    """Declares the rate of a view function or a view class."""

    def declare(view: View) -> View:
        view.rate = rate  # type: ignore[attr-defined]
        return view

    return declare


def slow(when: Callable[[Mapping[str, Any]], bool] = lambda _form: True) -> Callable[[View], View]:
    """Declares that a view may work for a second or more.

    `when` is given the posted form, and says whether this request is slow. By default, all are.
    Visitors take turns at slow requests, which run away from the threads that serve moves and
    pages.
    """

    def declare(view: View) -> View:
        view.is_slow = when  # type: ignore[attr-defined]
        return view

    return declare


def rate_of(view: Callable[..., Any], method: str | None) -> Rate | None:
    """The rate that a request counts toward, or None if the request is not counted.

    Every POST counts, toward `Rate.PLAY` unless its view declares another rate. Other methods count
    only if the view's rate is `Rate.SEARCH`.
    """
    rate: Rate = getattr(getattr(view, "view_class", view), "rate", Rate.PLAY)
    return rate if method == "POST" or rate is Rate.SEARCH else None


def network_of(address: str) -> str:
    """The key that limits count by: an IPv4 address, or the /64 network of an IPv6 address.

    One IPv6 customer has a whole /64.
    """
    if ":" not in address or "." in address:
        return address
    try:
        return str(ip_network(f"{address.partition('%')[0]}/64", strict=False))
    except ValueError:
        return address

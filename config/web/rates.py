"""How a view declares the rate that it counts toward, and whether its work is slow."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from ipaddress import ip_network
from typing import Any, TypeVar

View = TypeVar("View", bound=Callable[..., Any])


class Rate(StrEnum):
    """Each is the name of a setting."""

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
    """Declares that a view may work for a second or more, always or `when` it gets certain forms.

    Visitors take turns at such requests, away from the threads of moves and pages.
    """

    def declare(view: View) -> View:
        view.is_slow = when  # type: ignore[attr-defined]
        return view

    return declare


def rate_of(view: Callable[..., Any], method: str | None) -> Rate | None:
    """Every POST counts, as play unless its view says otherwise. Only a search costs to look at."""
    rate: Rate = getattr(getattr(view, "view_class", view), "rate", Rate.PLAY)
    return rate if method == "POST" or rate is Rate.SEARCH else None


def network_of(address: str) -> str:
    """What limits count by. One IPv6 customer has a whole /64."""
    if ":" not in address or "." in address:
        return address
    try:
        return str(ip_network(f"{address.partition('%')[0]}/64", strict=False))
    except ValueError:
        return address

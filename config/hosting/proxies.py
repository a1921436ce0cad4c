"""Finds the client's real address and scheme. Only a trusted proxy's forwarded headers count."""

from collections.abc import Awaitable, Callable
from ipaddress import ip_address, ip_network
from typing import Any, TypeAlias

from django.conf import settings

Scope: TypeAlias = dict[str, Any]
Application: TypeAlias = Callable[..., Awaitable[None]]


def behind_proxies(application: Application) -> Application:
    proxies = [ip_network(proxy, strict=False) for proxy in settings.TRUSTED_PROXIES]

    def is_proxy(address: str) -> bool:
        return _is_address(address) and any(ip_address(address) in proxy for proxy in proxies)

    async def resolve(scope: Scope, receive: Any, send: Any) -> None:
        client = (scope.get("client") or [""])[0]
        if is_proxy(client):
            # Each proxy appends the address that it saw, so read from the right and stop at the
            # first address that is not a trusted proxy. The client could have forged the rest.
            hops = _values(scope, b"x-forwarded-for")
            while hops and is_proxy(client) and _is_address(hops[-1]):
                client = hops.pop()
            scope = scope | {"client": (client, 0)}
            if scope["type"] == "http" and _values(scope, b"x-forwarded-proto")[-1:] == ["https"]:
                scope["scheme"] = "https"
        await application(scope, receive, send)

    return resolve


def _values(scope: Scope, header: bytes) -> list[str]:
    lines = (value.decode("latin-1") for name, value in scope["headers"] if name == header)
    return [item.strip() for line in lines for item in line.split(",")]


def _is_address(text: str) -> bool:
    try:
        ip_address(text)
    except ValueError:
        return False
    return True

"""Telling a caller on this machine from one whom a proxy or a web page has brought here."""

from functools import lru_cache
from ipaddress import IPv6Address, ip_address

from starlette.requests import Request

_PROXY_HEADERS = frozenset(
    [b"forwarded", b"via", b"x-forwarded-for", b"x-forwarded-host", b"x-forwarded-proto", b"x-real-ip"]
)


def comes_from_loopback(request: Request) -> bool:
    return request.client is not None and _is_loopback(request.client.host)


def asks_localhost_directly(request: Request) -> bool:
    """A proxy connects from loopback too, and so does a browser for a page whose name resolves to it."""
    # Left to its defaults, nginx adds no header and names its upstream as the host. But it speaks HTTP/1.0.
    if request.scope["http_version"] == "1.0":
        return False
    if not _PROXY_HEADERS.isdisjoint(name for name, _ in request.scope["headers"]):
        return False
    host = request.headers.get("host", "").lower()
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    return name == "localhost" or _is_loopback(name)


@lru_cache(maxsize=64)
def _is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return False
    return ((isinstance(address, IPv6Address) and address.ipv4_mapped) or address).is_loopback

"""Who may be the machine's own learner, and who is a visitor."""

import os
from collections.abc import Mapping
from ipaddress import ip_address
from urllib.parse import urlsplit

SHARED_VARIABLE = "SCHAFKOPF_TUTOR_SHARED"
_PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via", "cf-", "tailscale-")


def is_shared() -> bool:
    return os.environ.get(SHARED_VARIABLE) == "1"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def is_direct(headers: Mapping[str, str]) -> bool:
    """Whether a browser on this machine made the request, with nothing in between."""
    sent = {name.lower(): value for name, value in headers.items()}
    if any(name.startswith(_PROXY_HEADERS) for name in sent):
        return False
    host = sent.get("host", "localhost")
    try:
        # A proxy that adds no header and rewrites the host still passes on the page's origin.
        origin = urlsplit(sent.get("origin", f"//{host}"))
        return origin.netloc == host and is_loopback(origin.hostname or "")
    except ValueError:
        return False

"""Whether the server is shared, and whether others can reach an address."""

import os
from ipaddress import ip_address

SHARED_VARIABLE = "SCHAFKOPF_TUTOR_SHARED"


def is_shared() -> bool:
    return os.environ.get(SHARED_VARIABLE) == "1"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"

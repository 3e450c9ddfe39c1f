"""The secret in a cookie. The server needs this before it has loaded anything else."""

import re
import secrets

_TOKEN_BYTES = 32
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def is_token(text: object) -> bool:
    return isinstance(text, str) and bool(_TOKEN.fullmatch(text))


def token_from(cookie: object) -> str:
    """The cookie's, or a new one if it is missing or mangled.

    One that this database has not seen is kept: its visitor may have done nothing yet, and since
    cookies ignore ports, it may be in use at another installation on the same host.
    """
    return str(cookie) if is_token(cookie) else secrets.token_urlsafe(_TOKEN_BYTES)

"""The machine's owner, who proves himself with a secret from his data folder."""

import hmac
import logging
import os
import secrets
import tempfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from schafkopf_tutor.server.access import is_shared
from schafkopf_tutor.store.database import database_path
from schafkopf_tutor.store.tokens import is_token, token_from

PARAMETER = "token"
SECRET_FILE = "owner-secret"


class Owner:
    def __init__(self, secret: str) -> None:
        self.secret = secret
        # Cookies ignore ports: each installation needs its own name, and the others on this host
        # get to see the value, which therefore is not the secret itself.
        self.cookie_name = f"schafkopf_owner_{_derived(secret, b'name')[:8]}"
        self.cookie = _derived(secret, b"value")
        self._ticket: str | None = None

    def new_ticket(self) -> str:
        """Stands for the secret once. A browser's command line is there for all users to read."""
        self._ticket = secrets.token_urlsafe()
        return self._ticket

    def admits(self, token: str) -> bool:
        if self._ticket and _is_same(token, self._ticket):
            self._ticket = None
            return True
        return _is_same(token, self.secret)

    def is_in(self, cookies: Mapping[str, str]) -> bool:
        return _is_same(cookies.get(self.cookie_name, ""), self.cookie)


@cache
def this_owner() -> Owner | None:
    """A shared server has none."""
    return None if is_shared() else Owner(kept_secret(database_path().parent))


def kept_secret(folder: Path) -> str:
    """The same at every start, so that bookmarks and open windows go on working."""
    path = folder / SECRET_FILE
    try:
        if not (path.exists() and is_token(_read(path))):
            _write_new(path)
        if os.name == "posix" and path.stat().st_mode & 0o077:
            path.chmod(0o600)
        return _read(path)
    except OSError as error:
        logging.getLogger(__name__).warning(
            "Cannot keep %s (%s), so your link lasts for this run only.", path, error.strerror
        )
        return token_from(None)


def _read(path: Path) -> str:
    return path.read_text("ascii", errors="ignore").strip()


def _write_new(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # From its first moment, such a file is readable by its owner alone.
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(f"{token_from(None)}\n")
    Path(draft.name).replace(path)


def _derived(secret: str, purpose: bytes) -> str:
    return hmac.digest(secret.encode(), purpose, "sha256").hex()


def _is_same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())

"""Writing a file so that its name never stands for half of it."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkstemp


@contextmanager
def whole_file(target: Path) -> Iterator[Path]:
    """A draft to write, which then takes the name. Raises `FileExistsError` if that is taken."""
    _require_free(target)
    handle, name = mkstemp(prefix=f".{target.name}.", suffix=".part", dir=target.parent)
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        _require_free(target)
        draft.rename(target)
    finally:
        draft.unlink(missing_ok=True)


def _require_free(target: Path) -> None:
    if target.exists():
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(target))

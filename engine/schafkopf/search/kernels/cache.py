"""Where compiled kernels are kept between starts."""

import os
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile

from platformdirs import user_cache_path

_SOURCES = Path(__file__).parent


@cache
def cache_folder() -> Path | None:
    """A writable folder for this version of the kernels, or None if there is none.

    Numba only notices a change in a kernel's own file, not in those of the kernels that it calls,
    so the folder is named after all of them.
    """
    digest = sha256(b"".join(file.read_bytes() for file in sorted(_SOURCES.glob("*.py"))))
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    usual = (_SOURCES / "__pycache__", user_cache_path("schafkopf-tutor"))
    for parent in (Path(chosen),) if chosen else usual:
        folder = parent / f"kernels-{digest.hexdigest()[:12]}"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=folder).close()
        except OSError:
            continue
        return folder
    return None

"""Keeps compiled kernels between starts. A file that is of no use only costs a compilation.

Numba's own cache will not do. It raises for a file that it cannot read or write, runs damaged
machine code, has paths that are too long for Windows, and notices a change only in a kernel's own
file, not in those of the kernels that it calls.
"""

import gzip
import os
import pickle
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryFile
from typing import Any

import numba
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps
from platformdirs import user_cache_path

_SOURCES = Path(__file__).parent
_may_compile = ContextVar("may_compile", default=True)


class NotCompiledError(Exception):
    """A kernel is needed that the cache does not hold."""


@contextmanager
def without_compiling() -> Iterator[None]:
    """Here, in this thread, a kernel raises `NotCompiledError` rather than compile."""
    before = _may_compile.set(False)
    try:
        yield
    finally:
        _may_compile.reset(before)


def folders() -> tuple[Path, ...]:
    """Kernels are taken from the first that has them, and put in the first that takes them."""
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        return (Path(chosen) / "schafkopf",)
    return (_SOURCES / "__pycache__", user_cache_path("schafkopf-tutor", appauthor=False))


def is_writable() -> bool:
    for folder in folders():
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=folder).close()
            return True
    return False


class KernelCache(NullCache):
    """One file for each signature of a kernel, in gzip for the sake of its checksum."""

    def __init__(self, kernel: str) -> None:
        self._kernel = kernel

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        target_context.refresh()
        for file in self._files(sig, target_context.codegen()):
            # Damage can raise nearly anything, and compiling mends it all.
            with suppress(Exception):
                parts = pickle.loads(gzip.decompress(file.read_bytes()))
                return CompileResult._rebuild(target_context, *parts)  # type: ignore[no-untyped-call]
        if not _may_compile.get():
            raise NotCompiledError(self._kernel)
        return None

    def save_overload(self, sig: Any, cres: Any) -> None:
        # Such code holds addresses that are valid only in this process.
        if cres.library.has_dynamic_globals:
            return
        content = gzip.compress(dumps(cres._reduce()))  # type: ignore[no-untyped-call]
        for file in self._files(sig, cres.codegen):
            with suppress(OSError):
                _write_whole(file, content)
                return

    def _files(self, signature: Any, codegen: Any) -> list[Path]:
        """Their names are shorter than those of Python's own files beside them."""
        machine = (sys.implementation.cache_tag, numba.__version__, codegen.magic_tuple())
        key = repr((self._kernel, str(signature), _digest_of_sources(), machine))
        return [folder / f"{sha256(key.encode()).hexdigest()[:16]}.gz" for folder in folders()]


@cache
def _digest_of_sources() -> str:
    return sha256(b"".join(file.read_bytes() for file in sorted(_SOURCES.glob("*.py")))).hexdigest()


def _write_whole(file: Path, content: bytes) -> None:
    """Another process sees the old file or the new one, never half of it."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f"{token_hex(8)}.tmp")
    try:
        draft.write_bytes(content)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)

"""Recovery is tried on a tiny kernel, since the real ones take half a minute to compile."""

import gzip
from importlib.util import cache_from_source
from pathlib import Path

import pytest

from schafkopf.search.kernels import cache
from schafkopf.search.kernels.compiler import kernel


def doubled(number):
    return 2 * number


def start(number=21):
    """What a new process does to get the kernel."""
    fresh = kernel(doubled)
    assert fresh(number) == 2 * number
    return "loaded" if fresh.stats.cache_hits else "compiled"


@pytest.fixture
def folders(tmp_path, monkeypatch):
    both = (tmp_path / "first", tmp_path / "second")
    monkeypatch.setattr(cache, "folders", lambda: both)
    return both


@pytest.fixture
def file(folders):
    assert start() == "compiled"
    [only] = folders[0].iterdir()
    return only


def with_a_flipped_bit(content):
    middle = len(content) // 2
    return content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :]


def test_each_signature_is_compiled_once(file):
    assert [start(), start(0.5), start(0.5), start()] == ["loaded", "compiled", "loaded", "loaded"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: content[:-100],
        lambda content: bytes(len(content)),
        lambda content: gzip.compress(b"something else"),
        with_a_flipped_bit,
    ],
    ids=["emptied", "cut short", "zeroed", "foreign", "one bit"],
)
def test_a_damaged_file_costs_one_compilation(file, damage):
    file.write_bytes(damage(file.read_bytes()))
    assert [start(), start()] == ["compiled", "loaded"]


def test_a_file_that_cannot_be_replaced_is_kept_in_the_next_folder(file, folders):
    file.unlink()
    file.mkdir()
    assert [start(), start()] == ["compiled", "loaded"]
    assert [*folders[0].iterdir(), *folders[1].iterdir()] == [file, folders[1] / file.name]


def test_kernels_run_when_no_folder_can_be_written(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "file"))
    assert not cache.is_writable()
    assert [start(), start()] == ["compiled", "compiled"]


def test_a_change_in_any_kernel_file_compiles_afresh(folders, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_SOURCES", tmp_path)
    monkeypatch.setattr(cache, "_digest_of_sources", cache._digest_of_sources.__wrapped__)
    starts = []
    for source in ("one", "two", "one"):
        (tmp_path / "callee.py").write_text(source)
        starts.append(start())
    assert starts == ["compiled", "compiled", "loaded"]


def test_a_path_is_no_longer_than_those_that_python_writes(file, monkeypatch):
    monkeypatch.undo()
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    assert len(str(cache.folders()[0] / file.name)) <= len(cache_from_source(Path(cache.__file__)))


def test_a_caller_can_decline_to_wait_for_the_compiler(file):
    with cache.without_compiling():
        assert start() == "loaded"
        with pytest.raises(cache.NotCompiledError):
            start(0.5)
    assert start(0.5) == "compiled"

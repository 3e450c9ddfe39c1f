import gzip
import json
import tracemalloc
from hashlib import sha256
from random import Random

import pytest
from hypothesis import given

from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.store import archive_file
from schafkopf_tutor.store.archive import LISTS, Archive, BookmarkRow, OwnTableRow, SittingRow
from schafkopf_tutor.store.archive_file import BadArchiveError, read_archive, write_archive
from tests.support.strategies import mangled_bytes

WHEN = "2026-03-06T19:30:00.000001"
DEAL = {"number": 0, "data": {"record": {"hands": ["EO"], "play": "EO"}}, "saved_at": WHEN}
ARCHIVE = Archive(
    settings={"language": "de"},
    attempts=[],
    bookmarks=[BookmarkRow(key=key, data={"id": "pub"}) for key in ("goal", "route")],
    own_tables=[OwnTableRow(name="Müller’s", preset="kurz", options={})],
    sittings=[SittingRow(plan={"mode": "match"}, revision=3, started_at=WHEN, deals=[DEAL])],
    studies=[],
)
TEXT = gzip.decompress(write_archive(ARCHIVE)).decode()


def read(data):
    archive = read_archive(data).archive
    return Archive(archive.settings, **{name: list(getattr(archive, name)) for name in LISTS})


def refusal(data):
    with pytest.raises(BadArchiveError) as refused:
        read_archive(data)
    assert refused.value.why.key in CATALOGUE
    return refused.value.why


def notes(count, size):
    rng = Random(0)
    rows = ({"text": rng.randbytes(size // 20).hex() * 10} for _ in range(count))
    return Archive(bookmarks=(BookmarkRow(key="note", data=data) for data in rows))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_unpacked_and_reformatted_file_reads_the_same(encoding):
    pretty = json.dumps(json.loads(TEXT), indent=2, sort_keys=True, ensure_ascii=False)
    assert read(pretty.replace("\n", "\r\n").encode(encoding)) == ARCHIVE


def test_a_file_of_the_first_version_reads_the_same():
    parts = json.loads(TEXT)["progress"]
    progress = {name: parts[name] for name in ("settings", *LISTS) if name != "studies"}
    checksum = sha256(json.dumps(progress, sort_keys=True, ensure_ascii=False).encode()).hexdigest()
    whole = {"format": "schafkopf-tutor-progress", "version": 1, "checksum": checksum}
    text = json.dumps({**whole, "progress": progress}, separators=(",", ":"))
    assert read(gzip.compress(text.encode())) == ARCHIVE


def test_a_bad_file_is_refused_with_its_cause(monkeypatch):
    for limit in ("MAX_UNPACKED_MEGABYTES", "MAX_MEGABYTES"):
        monkeypatch.setattr(archive_file, limit, 1)
    causes = {
        b"": "other-file",
        b'{"hands": []}': "other-file",
        b" " * (2 << 20): "too-large",
        gzip.compress(TEXT.encode() + b" " * (2 << 20)): "too-large-unpacked",
        gzip.compress(TEXT.encode())[:-20]: "damaged",
        TEXT[:-20].encode(): "not-json",
        (TEXT * 2).encode(): "not-json",
        TEXT.replace('"version": 2', '"version": 3', 1).encode(): "newer",
        TEXT.replace('"EO"', '"GO"', 1).encode(): "changed",
        TEXT.replace('"pub"', "[" * 100_000, 1).encode(): "damaged",
        write_archive(Archive(settings={"pace": "warp"})): "bad-part",
    }
    assert [refusal(data).id for data in causes] == list(causes.values())


@pytest.mark.parametrize("size", [2_200_000, 5_000_000])
def test_one_huge_row_is_refused(size):
    assert refusal(write_archive(notes(1, size))).id == "too-large-part"


def test_a_fault_far_into_a_file_is_named_with_its_line():
    text = json.dumps(json.loads(gzip.decompress(write_archive(notes(600, 10_000)))), indent=1)
    start, _, rest = text.rpartition('"key":')
    why = refusal(f'{start}"key";{rest}'.encode())
    assert dict(why.facts) == {"line": start.count("\n") + 1, "column": 10}


def test_a_large_file_goes_out_and_in_without_being_whole_in_memory(
    monkeypatch,
):
    monkeypatch.setattr(archive_file, "MAX_UNPACKED_MEGABYTES", 1)
    tracemalloc.start()
    try:
        data = write_archive(notes(3000, 10_000))
        writing = tracemalloc.get_traced_memory()[1]
        assert sum(1 for _ in read_archive(data).archive.bookmarks) == 3000
        reading = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert writing < 5e6 and reading < 20e6


@given(mangled_bytes(TEXT.encode()) | mangled_bytes(gzip.compress(TEXT.encode(), mtime=0)))
def test_a_mangled_file_reads_the_same_or_is_refused(data):
    try:
        assert read(data) == ARCHIVE
    except BadArchiveError as error:
        assert error.why.key in CATALOGUE

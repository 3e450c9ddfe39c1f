import gzip
import json
from random import Random

import pytest

from schafkopf_tutor.progress import archive_file
from schafkopf_tutor.progress.archive import Archive
from schafkopf_tutor.progress.archive_file import BadArchiveError, read_archive, write_archive
from schafkopf_tutor.words import CATALOGUE

WHEN = "2026-03-06T19:30:00.000001"
DEAL = {"number": 0, "data": {"record": {"hands": ["EO"], "play": "EO"}}, "saved_at": WHEN}
ARCHIVE = Archive(
    settings={"language": "de"},
    bookmarks=[{"key": "route", "data": {"id": "pub"}}],
    own_tables=[{"name": "Müller’s", "preset": "kurz", "options": {}}],
    sittings=[{"plan": {"mode": "match"}, "revision": 3, "started_at": WHEN, "deals": [DEAL]}],
)
TEXT = gzip.decompress(write_archive(ARCHIVE)).decode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_unpacked_and_reformatted_file_reads_the_same(encoding):
    pretty = json.dumps(json.loads(TEXT), indent=2, sort_keys=True, ensure_ascii=False)
    assert read_archive(pretty.replace("\n", "\r\n").encode(encoding)) == ARCHIVE


def test_a_bad_file_is_refused_with_its_cause(monkeypatch):
    monkeypatch.setattr(archive_file, "MAX_UNPACKED_MEGABYTES", 1)
    causes = {
        b"": "other-file",
        b'{"hands": []}': "other-file",
        b" " * (11 << 20): "too-large",
        gzip.compress(b" " * (2 << 20)): "too-large-unpacked",
        gzip.compress(TEXT.encode())[:-20]: "damaged",
        TEXT[:-20].encode(): "not-json",
        TEXT.replace('"version":1', '"version":2', 1).encode(): "newer",
        TEXT.replace('"EO"', '"GO"', 1).encode(): "changed",
        ("[" * 100_000 + TEXT).encode(): "damaged",
        write_archive(Archive.model_construct(settings={"pace": "warp"})): "bad-part",
    }
    for data, cause in causes.items():
        with pytest.raises(BadArchiveError) as refused:
            read_archive(data)
        assert refused.value.why.id == cause
        assert refused.value.why.key in CATALOGUE


def test_a_mangled_file_reads_the_same_or_is_refused():
    rng, refused = Random(7), 0
    for clean in (TEXT.encode(), gzip.compress(TEXT.encode())) * 150:
        at = rng.randrange(len(clean))
        data = clean[:at] + rng.randbytes(rng.randrange(3)) + clean[at + rng.randrange(3) :]
        try:
            assert read_archive(data) == ARCHIVE
        except BadArchiveError:
            refused += 1
    assert refused > 200

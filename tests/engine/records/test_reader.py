import io
import json
from codecs import BOM_UTF8
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from schafkopf.records.plain_text import decode
from schafkopf.records.reader import MAX_FILE_BYTES, read_bytes, read_file, read_stream
from schafkopf.records.record import parse_record
from schafkopf.records.replay import load_deal
from schafkopf.records.stream import stream_lines
from schafkopf.records.writer import write_record
from schafkopf.rules.refusals import RuleError
from schafkopf.text.wording import Wording
from tests.support.positions import HANDS
from tests.support.strategies import histories

DATA = [
    {"id": id, "hands": list(HANDS), "contract": "wenz", "declarer": 1, "play": "EO"}
    for id in ("Müller {[", 'Groß "\\')
]
RECORDS = [parse_record(data) for data in DATA]
ONE, TWO = (json.dumps(data, ensure_ascii=False) for data in DATA)
CLEAN = f"{ONE}\n{TWO}\n"


class Pipe(io.BytesIO):
    """Hands its bytes over a few at a time."""

    def read1(self, size):
        return super().read1(size if len(self.getbuffer()) > 10_000 else 7)

    def seekable(self):
        return False


either_way = pytest.mark.parametrize(
    "read", [read_bytes, lambda data: read_stream(Pipe(data))], ids=["file", "pipe"]
)


def pretty(data, indent=2):
    return json.dumps(data, indent=indent)


@either_way
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(read, encoding, line_end):
    entries = read(CLEAN.replace("\n", line_end).encode(encoding))
    assert [(entry.line, entry.record) for entry in entries] == list(enumerate(RECORDS, start=1))


@either_way
@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (f"\n  {ONE}  \n\t\n{TWO}", [2, 4]),
        (f"\ufeff{ONE}\n\ufeff{TWO}", [1, 2]),
        (f"{ONE}{TWO}", [1, 1]),
        (f"{ONE},\n{TWO},", [1, 2]),
        (f"```json\n# Friday\n{ONE}\n// Sunday\n{TWO}\n```", [3, 5]),
        (json.dumps(DATA), [1, 1]),
        (f"[{ONE},\n {TWO}]", [1, 2]),
        (pretty(DATA), [2, 14]),
        (pretty(DATA, indent=0), [2, 14]),
        (f"{pretty(DATA[0])}\n{pretty(DATA[1])}", [1, 13]),
        (f"[{pretty(DATA[0])}, {pretty(DATA[1])}]", [1, 12]),
        (CLEAN.replace('"declarer": 1', '"declarer": 1.0'), [1, 2]),
    ],
)
def test_layouts(read, text, lines):
    entries = list(read(text.encode()))
    assert [entry.record for entry in entries] == RECORDS
    assert [entry.line for entry in entries] == lines


def test_a_record_wrapped_by_hand():
    text = CLEAN.replace(', "contract"', ',\n"contract"')
    assert [entry.record for entry in read_bytes(text.encode())] == RECORDS


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "text",
    [
        "id: a\ntitle: Grüß Gott\n",
        "language: de\ntitle: „Maß“ – 2 €\n",
        '{"id": "Größe ÄÖÜ", "hands": ["g9 eu hz h7 ez sa go e8", null, null, null]}',
        "Gast spielt Grün-Wenz\n",
    ],
)
def test_short_german_files_keep_their_letters(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("data", "text"),
    [
        ("Q♣ J♦\n".encode(), "Q♣ J♦\n"),
        ("Jörg\n".encode("cp1252"), "Jörg\n"),
        ("\x1b[31mJörg spielt\x1b[0m".encode(), "\x1b[31mJörg spielt\x1b[0m"),
        ("Müller\nspielt Grü".encode()[:-1], "Müller\nspielt GrÃ"),
        (BOM_UTF8 + "Jörg\n".encode("cp1252"), "Jörg\n"),
        ("Müller spielt".encode("utf-16")[:-1], "Müller spiel\ufffd"),
        (b"M\xfcller spielt \x81", "Müller spielt \x81"),
    ],
)
def test_tiny_cut_and_soiled_files_keep_their_letters(data, text):
    assert decode(data) == text


@either_way
@pytest.mark.parametrize("encodings", [*permutations(["utf-8", "utf-8-sig", "cp1252"], 2)])
def test_a_line_added_in_another_encoding_keeps_all_letters(read, encodings):
    first, second = encodings
    entries = read(f"{ONE}\n".encode(first) + f"{TWO}\r\n".encode(second))
    assert [entry.record for entry in entries] == RECORDS


@given(st.lists(st.sampled_from([b"\n", b"\0", b"\xff", b"\xfe", b"\xed\xa0\x80", BOM_UTF8, b"a"])))
def test_any_bytes_give_text_that_can_be_stored(parts):
    text = decode(b"".join(parts))
    assert text.encode().decode() == text


BAD_LINES = {
    "words": ("hello", "unknown-format"),
    "number": ("42", "not-a-record"),
    "list": ("[1, 2]", "not-a-record"),
    "empty list": ("[]", "not-a-record"),
    "cut after a comma": ('{"id": 1, "hands": [', "cut-off"),
    "cut in a text": (ONE[:40], "cut-off"),
    "lost quote": (ONE.replace('"wenz"', 'wenz"'), "not-json"),
    "stray bracket": (ONE.replace(', "play"', '}, "play"'), "not-json"),
    "deep list": ("[" * 200_000, "nested-too-deep"),
    "deep object": ('{"a":' * 200_000, "nested-too-deep"),
    "long": ('{"id": "' + "x" * 200_000 + '"}', "record-too-long"),
    "huge number": ('{"seed": ' + "9" * 5000 + "}", "number-too-long"),
    "infinite": (ONE.replace(": 1,", ": 1e999,"), "bad-field"),
    "twice": (ONE.replace('"play"', '"declarer": 2, "play"'), "field-twice"),
    "mistyped": (ONE.replace('"play"', '"kontra": [2], "play"'), "unknown-field"),
    "newer": ('{"version": 99}', "newer-version"),
    "no hands": ("{}", "missing-field"),
}


@either_way
@pytest.mark.parametrize("name", BAD_LINES)
def test_a_bad_line_costs_only_itself(read, name):
    line, code = BAD_LINES[name]
    first, bad, junk, last = read(f"{ONE}\n{line}\njunk\n{TWO}".encode())
    assert [first.record, last.record] == RECORDS
    assert (bad.line, bad.error.code, junk.line, last.line) == (2, code, 3, 4)
    assert Wording("de").say(bad.error.why).endswith((".", "?"))


def test_an_error_in_an_array_names_its_own_line_and_column():
    bad, good = read_bytes(pretty(DATA).replace('"wenz"', "wenz", 1).encode())
    assert "line 10, column 17, near “wenz,”" in Wording().say(bad.error.why)
    assert good.record == RECORDS[1]


@either_way
def test_the_rest_of_an_overlong_record_is_skipped(read):
    bad, good = read(pretty([{"notes": [1] * 50_000}, DATA[1]]).encode())
    assert (bad.line, bad.error.code, good.record) == (2, "record-too-long", RECORDS[1])


def test_a_bad_record_keeps_its_id():
    [entry] = read_bytes(b'{"id": "mine", "hands": 3}')
    assert (entry.id, entry.error.code) == ("mine", "bad-field")


def test_an_endless_line_is_refused_before_it_ends():
    lines = stream_lines(iter([b"ab\ncdefg", b"hi", b"j\nk"]), longest=4)
    first, long, last = lines
    endless = next(stream_lines(iter(lambda: b"x" * 100, None), longest=1000))
    assert (first, last) == ("ab", "k")
    assert long.code == endless.code == "record-too-long"


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("absent", None, "no-such-file"),
        (".", None, "is-a-folder"),
        ("large", lambda: b" " * (MAX_FILE_BYTES + 1), "file-too-large"),
        ("picture", lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + b"\xff" * 99, "not-text"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_at_once(tmp_path, name, content, code):
    if content:
        (tmp_path / name).write_bytes(content())
    with pytest.raises(RuleError) as refused:
        read_file(tmp_path / name)
    assert refused.value.code == code


@given(histories(), st.data())
def test_a_deal_that_is_saved_at_any_moment_reads_back_the_same(stages, data):
    deal = data.draw(st.sampled_from(stages))
    text = pretty(write_record(deal).to_json(), data.draw(st.sampled_from([None, 0, 2])))
    [entry] = read_bytes(text.encode(data.draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))))
    assert load_deal(entry.record) == deal

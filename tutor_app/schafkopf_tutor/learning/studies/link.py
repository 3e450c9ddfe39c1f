"""The code in a link that carries a whole study, so that it opens on any installation."""

from schafkopf_tutor.games.imports.codes import LONGEST_LINK, code_in, decode, encode, pack, unpack
from schafkopf_tutor.learning.studies.study import Study, read_study

PARAMETER = "shared"
LONGEST_CODE = LONGEST_LINK - 500
"""The rest is for the server's address."""
_MOST_UNPACKED = 500_000


def study_code(study: Study) -> str | None:
    """None if the study is too long for a link."""
    code = encode(pack(study.to_json()))
    return code if len(code) <= LONGEST_CODE else None


def study_query(text: str) -> dict[str, str]:
    """That of a link to a study within a pasted message. Empty if there is none."""
    code = code_in(text, PARAMETER)
    return {PARAMETER: code} if code else {}


def read_study_code(code: str) -> Study:
    """Raises `RuleError`."""
    return decode(code, lambda body: read_study(unpack(body, _MOST_UNPACKED)), LONGEST_CODE)

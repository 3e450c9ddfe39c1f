"""The record: one deal as plain fields."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt, ValidationError
from pydantic.functional_validators import BeforeValidator

from schafkopf.records.blitz import Blitz
from schafkopf.rules.options import Billing
from schafkopf.rules.presets import DEFAULT_PRESET
from schafkopf.rules.refusals import RuleError, problem
from schafkopf.rules.validation import expectation

RECORD_VERSION = 1
MAX_KONTRAS = 100
_MAX_TEXT = 2000
_QUOTED = 40
_REMARKS = {
    *("expect", "note", "notes", "comment", "comments", "description", "title", "tags"),
    *("name", "names", "players", "author", "source", "url", "meta", "metadata"),
    *("date", "time", "timestamp", "event", "place"),
}
"""Fields that cannot change a deal."""
_OWN_PREFIXES = ("_", "x-", "x_", "$")


def _joined(value: Any) -> Any:
    is_list_of_codes = isinstance(value, list) and all(isinstance(item, str) for item in value)
    return " ".join(value) if is_list_of_codes else value


Codes = Annotated[str, Field(max_length=_MAX_TEXT), BeforeValidator(_joined)]
Seats = Annotated[tuple[StrictInt, ...], Field(max_length=MAX_KONTRAS)]


class Record(BaseModel):
    """See ``docs/programmers/records.md`` for the meaning of each field."""

    model_config = ConfigDict(frozen=True, extra="ignore")

    version: StrictInt = RECORD_VERSION
    id: str | StrictInt | None = None
    rules: str = DEFAULT_PRESET
    options: dict[str, Any] = {}
    seed: StrictInt | None = None
    pot: Annotated[int, Field(strict=True, ge=0)] = 0
    doubler: StrictBool = False
    hands: Annotated[tuple[Codes | None, ...], Field(max_length=10)]
    blind: Codes = ""
    doubles: Seats = ()
    offerer: StrictInt | None = None
    offered: Codes | None = None
    returned: Codes | None = None
    auction: Codes | None = None
    contract: str | None = None
    declarer: StrictInt | None = None
    blitz: Blitz = False
    bury: Codes = ""
    under: Codes | None = None
    kontras: Seats = ()
    play: Codes = ""
    asking: StrictInt | None = None
    offering: StrictBool = False
    billing: Billing = Billing()

    @property
    def preset(self) -> str:
        return self.rules.strip().lower()

    def to_json(self) -> dict[str, Any]:
        """The fields that say something, ready for `json.dumps`."""
        given = self.model_dump(mode="json", exclude_defaults=True)
        return {"version": self.version, "rules": self.rules, **given, "play": self.play}


_FIELD_NAMES = {*Record.model_fields, *Billing.model_fields}


def parse_record(data: object) -> Record:
    """Check the shape of one decoded JSON value. Raises `RuleError`."""
    if not isinstance(data, Mapping):
        raise problem("not-a-record")
    version = data.get("version")
    if isinstance(version, int) and version > RECORD_VERSION:
        raise problem("newer-version", found=version, known=RECORD_VERSION)
    for name in data:
        _refuse_unknown(str(name), data)
    try:
        return Record.model_validate({k: value for k, value in data.items() if value is not None})
    except ValidationError as error:
        raise _bad_field(error) from None


def _refuse_unknown(name: str, data: Mapping[str, Any]) -> None:
    """A field that is not understood may be one that changes the bill."""
    plain = name[:_QUOTED].strip().lower()
    if name in Record.model_fields or plain in _REMARKS or plain.startswith(_OWN_PREFIXES):
        return
    if data.get(name) is None:
        return
    absent = [field for field in Record.model_fields if field not in data]
    if close := get_close_matches(plain, absent, n=1, cutoff=0.82):
        raise problem("unknown-field", name=name[:_QUOTED], meant=close[0])
    raise problem("foreign-field", name=name[:_QUOTED])


def _bad_field(error: ValidationError) -> RuleError:
    first = error.errors()[0]
    name = ".".join(part for part in first["loc"] if part in _FIELD_NAMES)
    if first["type"] == "extra_forbidden":
        return problem("unknown-option-part", name=f"{name}.{first['loc'][-1]}"[:_QUOTED])
    if first["type"] == "missing":
        return problem("missing-field", name=name)
    value = repr(first["input"])[:_QUOTED]
    return problem("bad-field", name=name, value=value, detail=expectation(first))

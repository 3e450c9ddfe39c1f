"""The building blocks of content schemas: ids, texts, cards and contracts."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import core_schema

from schafkopf.cards import Card, Cards, Suit, spell, split_codes
from schafkopf.records.fields import FieldReader
from schafkopf.records.typed_cards import typed_cards
from schafkopf.rules.contracts import LEVELS_BY_CODE, Contract, Kind, contracts_at
from schafkopf.rules.facts import Statement
from schafkopf.rules.order import TRUMP, Group
from schafkopf.rules.refusals import RuleError
from schafkopf.text.catalogue import LANGUAGES, Language
from schafkopf.text.wording import LITERALS, PLACEHOLDER, TemplateError, Wording
from schafkopf_tutor.shared.content.faults import ContentError, clipped, invalid, suggestion

GroupName = Literal["trump", "eichel", "gras", "herz", "schellen"]

MAX_TEXT = 4000
CHECKED = "checked"
"""The context in which to validate content that `check` has passed, and that is not tried out."""
SHIPPED = "shipped"
"""The context that demands both languages. That of an own file is the `language` it names."""
ANY_SAUSPIEL = Contract(Kind.SAUSPIEL)
"""Written ``sauspiel``: its trumps, where the called sow does not matter."""

# Letters that other notations use: T for ten, B and J for the Unter, D and Q for the Ober.
# An S after the suit is the Sau.
_LOOKALIKES = str.maketrans("TBJDQ0L", "ZUUOOOG")
# What a German author is likely to write.
_GERMAN_WORDS = {"sau": "ace", "ass": "ace", "zehn": "ten", "könig": "king", "laub": "gras"}
_ID = "[a-z0-9]+(-[a-z0-9]+)*"
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Content(BaseModel):
    """The base of every schema. An unknown key is refused, with its near miss."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        data = cls.arranged({key: value for key, value in data.items() if value is not None})
        for key in data:
            if key not in cls.model_fields:
                known = suggestion(key, cls.model_fields)
                raise invalid("unknown-key", key, name=clipped(key), known=known)
        return data

    @classmethod
    def arranged(cls, data: dict[str, Any]) -> dict[str, Any]:
        """A schema's chance to regroup the keys as written, before they are checked."""
        return data


def one_or_many(value: Any) -> Any:
    """Lets ``a, b`` stand for ``[a, b]``."""
    return split_codes(value) if isinstance(value, str) else value


def _id(value: str) -> str:
    if not re.fullmatch(_ID, value) or len(value) > 60:
        raise invalid("bad-id", value=clipped(value))
    return value


def _name(value: str) -> str:
    if not (name := " ".join(value.split())):
        raise invalid("empty-text")
    return name


def _prose(template: str, info: ValidationInfo) -> str:
    if info.context == CHECKED:
        return template.strip()
    for found in PLACEHOLDER.finditer(template):
        if found[1] not in LITERALS:
            known = _near_card(found[1]) or _near_word(found[1])
            raise invalid("unknown-placeholder", value=clipped(found[0]), known=known)
    if re.search("[{}]", PLACEHOLDER.sub("", template)):
        raise invalid("stray-brace")
    try:
        for language in LANGUAGES:
            Wording(language).fill(template)
    except TemplateError as error:
        raise invalid("unknown-form", value=clipped(error)) from None
    if not template.strip():
        raise invalid("empty-text")
    return template.strip()


def _near_word(name: str) -> Statement:
    name = _GERMAN_WORDS.get(name.lower(), name)
    return suggestion(name, (word for word in LITERALS if word.islower()))


def _near_card(code: str) -> Statement | None:
    upper = re.sub(r"\W", "", code[:10].upper())
    lookalike = re.sub("(?<=^[EGHS])S$", "A", upper.translate(_LOOKALIKES))
    for guess in (upper, upper.replace("T", "10"), lookalike, upper[::-1]):
        if guess in LITERALS:
            return Statement("problem.did-you-mean", name=guess)
    return None


def read_cards(value: Any) -> Cards:
    if isinstance(value, list | tuple):
        names = [item.code() if isinstance(item, Card) else item for item in value]
        if all(isinstance(name, str) for name in names):
            value = ", ".join(names)
    if not isinstance(value, str) or len(value) > MAX_TEXT:
        raise invalid("not-cards")
    cards: list[Card] = []
    for text, card, doubt in typed_cards(value):
        if doubt:
            raise ContentError(doubt)
        if card is None:
            known = _near_card(text) or Statement("content.card-spelling")
            raise invalid("unknown-card", value=clipped(text), known=known)
        if card in cards:
            raise invalid("card-twice", card=card)
        cards.append(card)
    return tuple(cards)


def check_count(cards: Cards, count: int, at: str) -> None:
    if len(cards) != count:
        raise invalid("exact-count", at, count=count, found=len(cards))


def group_named(name: GroupName) -> Group:
    return TRUMP if name == "trump" else Suit[name.upper()]


def _contract(value: Any) -> Contract:
    if isinstance(value, Contract):
        return value
    code = clipped(value)
    if code.lower() == ANY_SAUSPIEL.code:
        return ANY_SAUSPIEL
    try:
        return FieldReader().contract(code)
    except RuleError as error:
        if error.code != "unknown-contract":
            raise
        codes = (game.code for level in LEVELS_BY_CODE.values() for game in contracts_at(level))
        known = suggestion(code, codes, Statement("content.contract-spelling"))
        raise invalid("unknown-contract", value=code, known=known) from None


def _contract_list(value: Any) -> Any:
    """Commas part them, and so do spaces, but not the one in ``Herz Solo``."""
    if not isinstance(value, str):
        return value
    names: list[Contract | str] = []
    for part in filter(str.strip, value.split(",")):
        try:
            names += [_contract(word) for word in split_codes(part)]
        except (ContentError, RuleError):
            names.append(part)
    return names


def _typed(value: Any) -> Any:
    """The engine's options want real numbers and truth values, where a file gives only text."""
    if isinstance(value, dict):
        return {key: _typed(item) for key, item in value.items()}
    if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,9}", value):
        return int(value)
    return _TRUTH.get(value.lower(), value) if isinstance(value, str) else value


def _coded(read: Callable[[Any], Any], write: Callable[[Any], str]) -> GetPydanticSchema:
    """Pydantic's `PlainValidator` would study the type anew for each field, and slow the start."""
    writing = core_schema.plain_serializer_function_ser_schema(write)
    return GetPydanticSchema(
        lambda *_: core_schema.no_info_plain_validator_function(read, serialization=writing)
    )


RuleOptions = Annotated[dict[str, Any], AfterValidator(_typed)]
Id = Annotated[str, AfterValidator(_id), WithJsonSchema({"type": "string", "pattern": f"^{_ID}$"})]
Name = Annotated[str, Field(max_length=60), AfterValidator(_name)]
Ids = Annotated[tuple[str, ...], BeforeValidator(one_or_many)]
Prose = Annotated[str, Field(max_length=MAX_TEXT), AfterValidator(_prose)]
CardList = Annotated[
    Cards,
    _coded(read_cards, spell),
    WithJsonSchema({"type": ["string", "array"], "description": "Cards, such as EO GZ or QC 10S"}),
]
ContractCode = Annotated[
    Contract,
    _coded(_contract, lambda it: it.code),
    WithJsonSchema({"type": "string", "examples": ["sauspiel-G", "solo-H", "wenz", "call-AC"]}),
]
ContractList = Annotated[
    tuple[ContractCode, ...], Field(max_length=12), BeforeValidator(_contract_list)
]


class Bilingual(Content):
    en: Prose | None = None
    de: Prose | None = None

    @model_validator(mode="before")
    @classmethod
    def _in_the_files_language(cls, data: Any, info: ValidationInfo) -> Any:
        if not isinstance(data, str):
            return data
        if info.context == SHIPPED:
            raise invalid("both-languages")
        if info.context not in LANGUAGES:
            raise invalid("which-language")
        return {info.context: data}

    @model_validator(mode="after")
    def _is_written(self, info: ValidationInfo) -> Self:
        if not self.versions:
            raise invalid("empty-text")
        if info.context == SHIPPED and len(self.versions) < len(LANGUAGES):
            raise invalid("both-languages")
        return self

    @property
    def versions(self) -> dict[Language, str]:
        return {language: text for language in LANGUAGES if (text := getattr(self, language))}

    @property
    def cards(self) -> Cards:
        """Those that its placeholders name, each once and in the order of the text."""
        found = PLACEHOLDER.finditer(" ".join(self.versions.values()))
        named = (LITERALS[it[1]] for it in found)
        return tuple(dict.fromkeys(it for it in named if isinstance(it, Card)))


class Text(Bilingual):
    """Prose in one language or both, with the placeholders of ``docs/teachers/texts.md``."""

    french: Bilingual | None = None
    """Other words for readers who have chosen French-suited cards."""

    def worded(self, words: Wording) -> str:
        """If it lacks the reader's language, even the cards are named in the author's."""
        versions = self.versions
        if self.french and words.pattern == "french":
            versions |= self.french.versions
        language = words.language if words.language in versions else next(iter(versions))
        return replace(words, language=language).fill(versions[language])

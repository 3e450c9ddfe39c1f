"""From YAML text to plain data with line numbers, within limits.

Every scalar stays text, and the schema decides what it means. So ``no``, ``on``, ``010`` and
``1:30`` never turn into something else, and no tag can build an object.
"""

import re
from collections.abc import Container, Iterator
from typing import Any, NamedTuple

import yaml

from schafkopf.rules.facts import Fact, Statement
from schafkopf_tutor.shared.content.comments import TEXT_KEYS, remainder
from schafkopf_tutor.shared.content.faults import Keys, clipped

MAX_DEPTH = 20
MAX_ALIASES = 200
MAX_VALUES = 50_000
"""Counting each alias as all that it stands for."""

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = ("", "~", "null", "Null", "NULL")
_MERGE = "<<"
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
# Word processors and web pages put no-break spaces where YAML needs plain ones.
_HARD_SPACES = re.compile(r"^[ \xa0-]+|(?<=\w):\xa0", re.MULTILINE)
# A file pasted from a web page or a chat keeps its Markdown fence.
_FENCE = re.compile(r"^```(ya?ml)? *$", re.MULTILINE)
_NEEDS_QUOTES = re.compile(
    r"""^[\s-]*\w+:\s+(\{\w+(:\S*)?\}|[*&!%@`]|- |\[[^]]*\]\(|[^"'{\[|>].*:\s)"""
)
_UNQUOTED_NUMBER = re.compile(r"""[^"#]*[^\s"#] #\d""")
_KEY = re.compile(r"[\s-]*\w+:")
_INNER_QUOTES = re.compile(r""":\s+"[^"]*"\s*[^\s,}\]#]""")
# By what the parser says it was reading. Its own message is English, and for programmers.
_LEFT_OPEN = {"quoted": "open-quote", "flow": "open-bracket", "simple key": "no-colon"}


class YamlError(ValueError):
    def __init__(self, line: int, code: str, /, **facts: Fact) -> None:
        super().__init__(code)
        self.line, self.why = line, Statement(f"content.{code}", **facts)


class Document(NamedTuple):
    data: Any
    lines: dict[Keys, int]
    text: str
    doubtful_comments: dict[int, str]
    """By line: those that may have been meant as the end of a text."""

    def line(self, keys: Keys) -> int:
        """The line of the value at `keys`. Steps that the file does not have are passed over."""
        found: Keys = ()
        for key in keys:
            if (*found, key) in self.lines:
                found = (*found, key)
        return self.lines.get(found, 1)

    def line_of(self, words: str, keys: Keys) -> int:
        """The line that holds `words`, in a value of several lines."""
        first = self.line(keys)
        rest = enumerate(self.text.split("\n")[first - 1 :], start=first)
        return next((number for number, line in rest if words in line), first)


def parse_yaml(text: str, text_keys: Container[str] = TEXT_KEYS) -> Document:
    """The unquoted values of `text_keys` keep a ``#1``. Raises `YamlError`."""
    if text.startswith("{\\rtf"):
        raise YamlError(1, "rich-text")
    text = text.rstrip("\x1a\x00")
    if control := _CONTROL.search(text):
        raise YamlError(text.count("\n", 0, control.start()) + 1, "not-text")
    text = _FENCE.sub("", text)
    text = _HARD_SPACES.sub(lambda found: found[0].replace("\xa0", " "), text)
    try:
        return _Builder(text, text_keys).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text.split("\n")) from None


def _syntax_error(error: yaml.MarkedYAMLError, lines: list[str]) -> YamlError:
    last = len(lines) - 1
    place = min(error.problem_mark.line, last) if error.problem_mark else 0
    opened = min(error.context_mark.line, last) if error.context_mark else place
    if "nesting depth" in (error.problem or ""):
        return YamlError(place + 1, "too-deep", limit=MAX_DEPTH)
    if re.match(r" *\t", lines[place]):
        return YamlError(place + 1, "tab")
    if _NEEDS_QUOTES.match(lines[place]):
        return YamlError(place + 1, "needs-quotes")
    # A "#1" hides a closing bracket, or ends a text that the next line goes on with.
    if "flow" in (error.context or "") and _UNQUOTED_NUMBER.match(lines[opened]):
        return YamlError(opened + 1, "number-needs-quotes")
    if not _KEY.match(lines[place]) and _UNQUOTED_NUMBER.match(lines[place - 1]):
        return YamlError(place, "number-needs-quotes")
    if "escape" in (error.problem or ""):
        return YamlError(place + 1, "backslash")
    if _INNER_QUOTES.search(lines[place]):
        return YamlError(place + 1, "inner-quotes")
    for reading, code in _LEFT_OPEN.items():
        if reading in (error.context or ""):
            return YamlError(opened + 1, code)
    return YamlError(place + 1, "syntax")


class _Builder:
    def __init__(self, text: str, text_keys: Container[str]) -> None:
        self.text, self.text_keys = text, text_keys
        self.source = text.splitlines()
        self.events: Iterator[Any] = yaml.parse(text, _LOADER)
        self.doubtful_comments: dict[int, str] = {}
        self.lines: dict[Keys, int] = {}
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = self.aliases = 0

    def document(self) -> Document:
        data = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                if data is None:
                    self.lines.clear()
                    data = self._value(event, ())
                elif getattr(event, "value", None) != "":
                    raise YamlError(_line(event), "second-document")
        return Document(data, self.lines, self.text, self.doubtful_comments)

    def _value(self, event: Any, keys: Keys) -> Any:
        line, before = _line(event), self.values
        self.lines.setdefault(keys, line)
        if len(keys) > MAX_DEPTH:
            raise YamlError(line, "too-deep", limit=MAX_DEPTH)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if event.tag and not re.fullmatch(r"!|tag:yaml.org,2002:(str|int|bool|map|seq)", event.tag):
            raise YamlError(line, "tag", name=clipped(event.tag))
        self._count(1, line)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in _NULLS else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*keys, at)) for at, item in enumerate(self._children())]
        else:
            value = self._mapping(keys, event.flow_style)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.values - before)
        return value

    def _mapping(self, keys: Keys, in_brackets: bool) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for event in self._children():
            if not isinstance(event, yaml.ScalarEvent):
                raise YamlError(_line(event), "needs-quotes")
            here = (*keys, event.value)
            if event.value in mapping:
                name, first = clipped(event.value), self.lines[here]
                raise YamlError(_line(event), "duplicate-key", name=name, first=first)
            self.lines[here] = _line(event)
            value = next(self.events)
            if in_brackets and getattr(value, "value", None) == "" and not value.style:
                # YAML would take the words after a comma for a key, and so cut the text short.
                code = "comma" if mapping else "needs-quotes"
                raise YamlError(_line(event), code, name=clipped(event.value))
            if event.value in self.text_keys and not in_brackets and _is_unquoted(value):
                value.value = self._whole_text(event, value)
            mapping[event.value] = self._value(value, here)
        if isinstance(mapping.get(_MERGE), dict):
            return {**mapping.pop(_MERGE), **mapping}
        return mapping

    def _whole_text(self, key: Any, scalar: Any) -> str:
        """With what YAML drops: a leading "!", and a "#1" before, after or below the words."""
        row, text = key.end_mark.line, str(scalar.value)
        if scalar.tag == "!":
            text = f"! {text}"
        if not text or scalar.start_mark.line > row:
            colon = self.source[row].find(":", key.end_mark.column)
            text = f"{self._dropped(row, colon + 1)} {text}".rstrip()
        if scalar.value:
            row = scalar.end_mark.line
            text += self._dropped(row, scalar.end_mark.column)
        for later in range(row + 1, len(self.source)):
            indent = len(self.source[later]) - len(self.source[later].lstrip(" "))
            if indent <= key.start_mark.column or not (more := self._dropped(later, indent - 1)):
                break
            text += more
        return text.lstrip(" ")

    def _dropped(self, row: int, column: int) -> str:
        words, doubtful = remainder(self.source[row], column)
        if doubtful:
            self.doubtful_comments[row + 1] = doubtful
        return words

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise YamlError(_line(event), "unknown-alias", name=clipped(event.anchor))
        self.aliases += 1
        if self.aliases > MAX_ALIASES:
            raise YamlError(_line(event), "too-many-aliases", limit=MAX_ALIASES)
        value, size = self.anchors[event.anchor]
        self._count(size, _line(event))
        return value

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _count(self, values: int, line: int) -> None:
        self.values += values
        if self.values > MAX_VALUES:
            raise YamlError(line, "too-many-values", limit=MAX_VALUES)


def _is_unquoted(event: Any) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not event.style


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1

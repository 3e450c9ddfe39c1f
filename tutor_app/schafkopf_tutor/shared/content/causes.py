"""From pydantic's findings to statements that an author can read."""

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.validation import expectation
from schafkopf_tutor.shared.content.faults import ContentError, clipped, invalid, suggestion

_EXPECTED = {
    "int_parsing": "problem.expected-number",
    "bool_parsing": "problem.expected-boolean",
    "string_type": "content.expected-text",
    "tuple_type": "content.expected-list",
    "model_type": "content.expected-keys",
    "model_attributes_type": "content.expected-keys",
    "too_short": "content.expected-more",
}


def cause(error: ErrorDetails) -> ContentError:
    """One of pydantic's findings as a statement, with the keys that lead to it."""
    at, kind, context = error["loc"], error["type"], error.get("ctx", {})
    raised = context.get("error")
    if isinstance(raised, ContentError):
        return ContentError(raised.why, (*at, *raised.at))
    if isinstance(raised, RuleError):
        return ContentError(raised.why, at)
    name = next((part for part in reversed(at) if isinstance(part, str)), "")
    if kind == "missing":
        return invalid("missing-key", *at, name=name)
    if kind.startswith("union_tag"):
        key = context["discriminator"].strip("'")
        if "tag" not in context:
            return invalid("missing-key", *at, name=key)
        known = suggestion(context["tag"], context["expected_tags"].replace("'", "").split(", "))
        return invalid("unknown-kind", *at, key, name=clipped(context["tag"]), known=known)
    detail = Statement(_EXPECTED[kind]) if kind in _EXPECTED else expectation(error)
    value = error["input"]
    shown = "{…}" if isinstance(value, dict) else "[…]" if isinstance(value, list) else value
    return invalid("bad-value", *at, name=name, value=clipped(shown), detail=detail)


def first_cause(error: ValidationError) -> ContentError:
    return cause(error.errors()[0])

"""What pydantic expected of a value, as a statement that can be worded in any language."""

from pydantic_core import ErrorDetails

from schafkopf.rules.facts import Statement

_KINDS = {
    "int_type": "number",
    "bool_type": "boolean",
    "string_type": "text",
    "tuple_type": "list",
    "dict_type": "object",
    "model_type": "object",
}
_LIMITS = {"ge": "least", "le": "most", "max_length": "shorter"}


def expectation(error: ErrorDetails) -> Statement:
    context = error.get("ctx", {})
    if error["type"] == "literal_error":
        values = context["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return Statement("problem.expected-choice", values=tuple(values))
    for bound, name in _LIMITS.items():
        if bound in context:
            return Statement(f"problem.expected-{name}", limit=context[bound])
    return Statement(f"problem.expected-{_KINDS.get(error['type'], 'other')}")

"""JSON Schemas for editors, made from the models that read the files."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from schafkopf.rules.presets import PRESETS
from schafkopf_tutor.learning.course.cell import (
    AskCell,
    DrillCell,
    ExploreCell,
    SayCell,
)
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.exercises.kinds import KINDS
from schafkopf_tutor.learning.exercises.kinds.multiple_choice import MAX_WRONG, MultipleChoice
from schafkopf_tutor.learning.exercises.misconceptions import MISCONCEPTIONS
from schafkopf_tutor.learning.puzzles.scenario import Scenario

Json = dict[str, Any]

_MISCONCEPTION = {"$ref": "#/$defs/Misconception"}
_TASKS = (AskCell.role, ExploreCell.role, DrillCell.role)


class _AsWritten(GenerateJsonSchema):
    """Files may leave out the brackets of a list, and a default is never written."""

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchemaValue:
        found = super().function_before_schema(schema)
        return {**found, "type": ["array", "string"]} if found.get("type") == "array" else found


def scenario_schema() -> Json:
    return _schema_of(Scenario)


def lesson_schema() -> Json:
    """In a file, a question's keys stand among those of its cell."""
    schema = _schema_of(Lesson)
    parts = schema["$defs"]
    cells = {kind: parts.pop(kind.__name__) for kind in (SayCell, AskCell, ExploreCell, DrillCell)}
    # A drill has every key that another cell has.
    cell = cells[DrillCell]["properties"]
    schema["properties"]["cells"]["items"] = {"$ref": "#/$defs/Cell"}
    asked = {name: parts.pop(kind.__name__) for name, kind in KINDS.items()}
    parts["Display"]["type"] = ["object", "string"]
    cell["show"] = {"anyOf": [cell["show"], cell["show"]["items"]]}
    kind_names = {"enum": sorted(KINDS)}
    parts["Cell"] = {
        "type": "object",
        "required": ["id"],
        "properties": {
            **{key: cell[key] for key in DrillCell.own_keys()},
            **dict.fromkeys(_TASKS, kind_names),
        },
        "anyOf": [{"required": [role]} for role in ("say", "show", *_TASKS)],
        "allOf": [
            *(_cell_that_asks(name, question) for name, question in asked.items()),
            {
                "if": {"not": {"anyOf": [{"required": ["ask"]}, {"required": ["explore"]}]}},
                "then": _only((*DrillCell.own_keys(), "drill")),
            },
        ],
    }
    return schema


def _cell_that_asks(name: str, question: Json) -> Json:
    keys = {key: it for key, it in question["properties"].items() if key not in AskCell.own_keys()}
    del keys["ask"]
    roles = ("ask", "explore")
    return {
        "if": {"anyOf": [{"required": [it], "properties": {it: {"const": name}}} for it in roles]},
        "then": {
            "properties": keys,
            "required": [key for key in question.get("required", ()) if key in keys],
            **_only((*ExploreCell.own_keys(), *roles, *keys)),
        },
    }


def _only(keys: Iterable[str]) -> Json:
    return {"propertyNames": {"enum": list(keys)}}


def _schema_of(model: type[BaseModel]) -> Json:
    schema = model.model_json_schema(schema_generator=_AsWritten)
    for part in (schema, *schema["$defs"].values()):
        part.pop("description", None)
        keys = part.get("properties", {})
        for key in {"traps", "exposes"}.intersection(keys):
            keys[key] = {"type": ["array", "string"], "items": _MISCONCEPTION}
        if "rules" in keys:
            keys["rules"] = {"enum": list(PRESETS)}
    for text in ("Text", "Bilingual"):
        schema["$defs"][text] |= {"type": ["object", "string", "number"], "minProperties": 1}
    wrong = {"anyOf": [{"$ref": "#/$defs/WrongAnswer"}, {"$ref": "#/$defs/Text"}]}
    wrongs = {"type": "array", "items": wrong, "minItems": 1, "maxItems": MAX_WRONG}
    schema["$defs"][MultipleChoice.__name__]["properties"]["wrong"] = {"anyOf": [wrong, wrongs]}
    schema["$defs"]["Misconception"] = {"enum": sorted(MISCONCEPTIONS)}
    return {"$schema": GenerateJsonSchema.schema_dialect, **schema}


SCHEMAS: Mapping[str, Callable[[], Json]] = {"lesson": lesson_schema, "scenario": scenario_schema}

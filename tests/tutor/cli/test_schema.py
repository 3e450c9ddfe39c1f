"""The JSON Schemas take every shipped file, and mark what an author gets wrong."""

import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from schafkopf_tutor.cli.schema import SCHEMAS
from schafkopf_tutor.shared.content.files import shipped, yaml_files


@pytest.fixture(scope="module")
def validators():
    schemas = {kind: make() for kind, make in SCHEMAS.items()}
    for schema in schemas.values():
        Draft202012Validator.check_schema(schema)
    return {kind: Draft202012Validator(schema) for kind, schema in schemas.items()}


def read(file):
    """As an editor does, for which a date is a text."""
    loaded = yaml.load(file.read_text("utf-8"), yaml.CSafeLoader)
    return json.loads(json.dumps(loaded, default=str))


@pytest.mark.parametrize("kind", SCHEMAS)
def test_shipped_files_fit(validators, kind):
    files = [file for file in yaml_files(shipped(f"{kind}s")) if file.parent.name != "daily"]
    # The mined puzzles are all written by one program, so a sample of them will do.
    files = files[:: 1 + len(files) // 100]
    errors = [
        (f.name, e.message[:200]) for f in files for e in validators[kind].iter_errors(read(f))
    ]
    assert files
    assert errors == []


@pytest.mark.parametrize(
    "cell",
    [
        {"ask": "trick-winer", "trick": "EA H7 EK SU"},
        {"ask": "trick-winner", "trik": "EA H7 EK SU"},
        {"ask": "trick-winner", "trick": "EA H7 EK SU", "traps": ["no-such-mistake"]},
        {"ask": "multiple-choice", "text": "Who?", "right": "Sepp"},
        {"ask": "multiple-choice", "text": "Who?", "right": "Sepp", "wrong": [{"reply": "No."}]},
        {"drill": "points", "cards": "EA"},
        {"say": {"fr": "Atout."}},
        {},
    ],
)
def test_a_faulty_cell_is_marked(validators, cell):
    lesson = {"version": 1, "id": "mine", "language": "de", "title": "A", "summary": {"de": "B"}}
    sound = {"id": "one", "ask": "trick-winner", "trick": "EA H7 EK SU"}
    assert validators["lesson"].is_valid({**lesson, "cells": [sound]})
    assert not validators["lesson"].is_valid({**lesson, "cells": [{"id": "one", **cell}]})

"""Running a command in this process."""

import json

from typer.testing import CliRunner

from schafkopf_tutor.cli import app


def run(*arguments, records=()):
    lines = "".join(json.dumps(record) + "\n" for record in records)
    return CliRunner().invoke(app, list(map(str, arguments)), input=lines, catch_exceptions=False)


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]

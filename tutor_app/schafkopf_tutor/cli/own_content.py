"""``--content``: takes a teacher's folder into use."""

import os
from pathlib import Path

import typer

from schafkopf_tutor.shared.content.files import yaml_files
from schafkopf_tutor.shared.content.folders import FOLDER_VARIABLE, MAX_OWN_FILES


def use_own_content(folder: Path) -> None:
    if (count := len(yaml_files(folder))) > MAX_OWN_FILES:
        why = f"{folder} holds {count} YAML files; the limit is {MAX_OWN_FILES}."
        raise typer.BadParameter(why, param_hint="--content")
    os.environ[FOLDER_VARIABLE] = str(folder)

"""The sentences behind statement keys. ``refusal.follow-suit`` stands in ``refusal.yaml``."""

from collections.abc import Iterator, Mapping
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, Literal

import yaml

from schafkopf.rules.ruleset import Family

Language = Literal["en", "de"]
LANGUAGES: tuple[Language, ...] = ("en", "de")

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Catalogue:
    """Entries have `en` and `de`, and may repeat both under `american` in Sheepshead's words."""

    def __init__(self, *folders: Traversable) -> None:
        self.folders = folders
        self._sections: dict[str, Mapping[str, Any]] = {}

    def template(self, key: str, language: Language, family: Family) -> str | None:
        entry = self.entry(key)
        return None if entry is None else str(entry.get(family, entry)[language])

    def entry(self, key: str) -> Mapping[str, Any] | None:
        section, _, name = key.partition(".")
        return self._section(section).get(name)

    def __contains__(self, key: str) -> bool:
        return self.entry(key) is not None

    def __iter__(self) -> Iterator[str]:
        for section in self._files():
            yield from (f"{section}.{name}" for name in self._section(section))

    def _files(self) -> dict[str, Traversable]:
        found = (file for folder in self.folders for file in folder.iterdir())
        return {f.name.removesuffix(".yaml"): f for f in found if f.name.endswith(".yaml")}

    def _section(self, section: str) -> Mapping[str, Any]:
        if section not in self._sections:
            file = self._files().get(section)
            self._sections[section] = yaml.load(file.read_text("utf-8"), _LOADER) if file else {}
        return self._sections[section]


ENGINE_CATALOGUE = Catalogue(files("schafkopf.text") / "catalogues")

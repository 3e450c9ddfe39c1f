"""A new kind of question or misconception is a new class in its folder, and nothing more."""

from collections.abc import Sequence
from importlib import import_module
from pkgutil import walk_packages
from typing import TypeVar

Base = TypeVar("Base")


def subclasses(package: str, base: type[Base], first: Sequence[str] = ()) -> list[type[Base]]:
    """Those defined in `package`: in the modules `first`, then in the others by name."""
    inside = walk_packages(import_module(package).__path__, f"{package}.")
    names = (*(f"{package}.{name}" for name in first), *sorted(found.name for found in inside))
    modules = map(import_module, dict.fromkeys(names))
    return [
        found
        for module in modules
        for found in vars(module).values()
        if isinstance(found, type)
        and issubclass(found, base)
        and found.__module__ == module.__name__
    ]

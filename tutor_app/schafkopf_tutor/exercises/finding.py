"""A new kind of question or misconception is a new class in its folder, and nothing more."""

from collections.abc import Sequence
from importlib import import_module
from pkgutil import iter_modules
from typing import TypeVar

Base = TypeVar("Base")


def subclasses(package: str, base: type[Base], first: Sequence[str] = ()) -> list[type[Base]]:
    """Those defined in `package`: in the modules `first`, then in the others by name."""
    names = sorted(found.name for found in iter_modules(import_module(package).__path__))
    modules = [import_module(f"{package}.{name}") for name in dict.fromkeys((*first, *names))]
    return [
        found
        for module in modules
        for found in vars(module).values()
        if isinstance(found, type)
        and issubclass(found, base)
        and found.__module__ == module.__name__
    ]

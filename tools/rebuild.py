"""Rebuilds the shipped data that has gone stale: ``python -m tools.rebuild``."""

import os
import sys
from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Protocol

import typer

from schafkopf_tutor.shared.content.folders import FOLDER_VARIABLE
from tools.bank import build as bank
from tools.bidders import build as bidders
from tools.manifest import Manifest, read_manifest
from tools.ordering import build as ordering
from tools.papers import build as papers
from tools.policy import build as policies
from tools.proofs import build as proofs
from tools.puzzles import build as puzzles


class Builder(Protocol):
    def faults(self, manifest: Manifest) -> Iterator[str]:
        """Why its data is stale. This takes a second or two, and writes nothing."""

    def rebuild(self, manifest: Manifest, everything: bool) -> None:
        """What is stale, or else `everything`."""


class Data(StrEnum):
    """Each is made with the help of those before it."""

    ORDERING = "ordering"
    BIDDERS = "bidders"
    POLICIES = "policies"
    PROOFS = "proofs"
    BANK = "bank"
    PUZZLES = "puzzles"
    PAPERS = "papers"


BUILDERS: dict[Data, Builder] = {
    Data.ORDERING: ordering,
    Data.BIDDERS: bidders,
    Data.POLICIES: policies,
    Data.PROOFS: proofs,
    Data.BANK: bank,
    Data.PUZZLES: puzzles,
    Data.PAPERS: papers,
}


def main(
    only: Annotated[list[Data] | None, typer.Argument(help="Leave the other data alone.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Also what is not stale.")] = False,
    check: Annotated[bool, typer.Option("--check", help="Only say what is stale.")] = False,
) -> None:
    """Rebuild the shipped data from tools/manifest.toml. Exits with 1 if any stays stale."""
    # A developer's own lessons must not get into the shipped papers.
    os.environ.pop(FOLDER_VARIABLE, None)
    try:
        manifest, is_stale = read_manifest(), False
    except ValueError as error:
        sys.exit(f"tools/manifest.toml: {error}")
    for name in (it for it in Data if not only or it in only):
        builder = BUILDERS[name]
        faults = _reported(name, builder, manifest) if check or not everything else []
        if not check and (faults or everything):
            print(f"{name}: rebuilding", flush=True)
            builder.rebuild(manifest, everything)
            faults = _reported(name, builder, manifest)
        is_stale |= bool(faults)
    raise typer.Exit(int(is_stale))


def _reported(name: Data, builder: Builder, manifest: Manifest) -> list[str]:
    faults = list(builder.faults(manifest))
    for line in faults or ["up to date"]:
        print(f"{name}: {line}", flush=True)
    return faults


if __name__ == "__main__":
    typer.run(main)

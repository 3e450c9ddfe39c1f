import pytest
import typer

from tools import manifest, rebuild
from tools.rebuild import Data


class Builder:
    def __init__(self, is_stale):
        self.is_stale, self.runs = is_stale, 0

    def faults(self, _):
        return ["it has drifted"] if self.is_stale else []

    def rebuild(self, _, everything):
        self.is_stale, self.runs = False, self.runs + 1


@pytest.mark.parametrize(
    ("arguments", "rebuilt", "status"),
    [
        ({}, [Data.BANK], 0),
        ({"check": True}, [], 1),
        ({"only": [Data.PAPERS]}, [], 0),
        ({"only": [Data.PAPERS], "everything": True}, [Data.PAPERS], 0),
        ({"everything": True}, list(Data), 0),
    ],
)
def test_what_is_rebuilt_when_only_the_bank_is_stale(arguments, rebuilt, status, monkeypatch):
    builders = {name: Builder(name is Data.BANK) for name in Data}
    monkeypatch.setattr(rebuild, "BUILDERS", builders)
    with pytest.raises(typer.Exit) as end:
        rebuild.main(**arguments)
    assert [name for name, it in builders.items() if it.runs] == rebuilt
    assert end.value.exit_code == status


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("[policies]", "[policies", "line"),
        ("first_seed =", "frist_seed =", "bank.frist_seed"),
        ('["jack"]', '["jacks"]', "'jacks'"),
    ],
)
def test_a_fault_in_the_manifest_is_named(old, new, named, tmp_path, monkeypatch):
    file = tmp_path / "manifest.toml"
    file.write_text(manifest.FILE.read_text().replace(old, new))
    monkeypatch.setattr(manifest, "FILE", file)
    with pytest.raises(SystemExit, match=f"(?s)manifest.toml: .*{named}"):
        rebuild.main()

"""Rebuilding a bank of one or two decisions."""

import json

import pytest

from tools.bank import build, house_rules
from tools.manifest import Bank, BankTable, Theme, read_manifest

PARTNER = Theme(ask="likely-partner", about="sauspiel", maxims=("any",))
SEEK = Theme(ask="defenders-lead", about="sauspiel", maxims=("seek",))


def manifest_of(*themes):
    table = BankTable(
        rules="schafkopf", options={"deck": "short"}, themes=["few"], size=1, deals=30
    )
    bank = Bank(first_seed=100_000, tables=(table,), themes={"few": themes})
    return read_manifest().model_copy(update={"bank": bank})


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr("tools.jobs.cores", lambda: 1)
    monkeypatch.setattr(build, "FILE", tmp_path / "bank.jsonl")
    monkeypatch.setattr(house_rules, "_changes", lambda _: [("all_pass", "ramsch")])
    build.rebuild(manifest_of(PARTNER), everything=False)
    return build.FILE


def test_only_a_new_theme_is_searched_and_a_dropped_one_goes(file, capsys):
    before, larger = file.read_text(), manifest_of(PARTNER, SEEK)
    assert list(build.faults(larger)) == [
        "defenders-lead sauspiel at schafkopf short has no decisions"
    ]
    capsys.readouterr()
    build.rebuild(larger, everything=False)
    assert "likely-partner" not in capsys.readouterr().out
    assert json.loads(file.read_text().removeprefix(before))["question"]["ask"] == SEEK.ask
    build.rebuild(manifest_of(PARTNER), everything=False)
    assert file.read_text() == before


def test_another_proof_is_noticed_and_renewed(file):
    before = file.read_text()
    line = json.loads(before)
    line["question"]["proof"]["poor"] = {}
    file.write_text(json.dumps(line))
    (fault,) = build.faults(manifest_of(PARTNER))
    assert "gives another decision for likely-partner" in fault
    build.rebuild(manifest_of(PARTNER), everything=False)
    assert file.read_text() == before


def test_only_a_new_house_rule_is_tried(file, monkeypatch):
    changes, tried = [("all_pass", "ramsch"), ("max_kontras", 0)], []
    monkeypatch.setattr(house_rules, "_changes", lambda _: changes)
    monkeypatch.setattr(build, "holds", lambda _, options: tried.append(options))
    (fault,) = build.faults(manifest_of(PARTNER))
    assert fault.endswith("max_kontras=0")
    build.rebuild(manifest_of(PARTNER), everything=False)
    line = json.loads(file.read_text())
    assert tried == [{"deck": "short", "max_kontras": 0}]
    assert (line["also"], line["not"]) == (["all_pass=ramsch"], ["max_kontras=0"])

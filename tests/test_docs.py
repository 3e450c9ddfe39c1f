"""The links and examples in the docs. Those in YAML are checked in `tests/content`."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

import schafkopf
from schafkopf_tutor.cli import app
from tests.support.games import ROOT
from tests.support.positions import HANDS

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
RECORDS = ROOT / "docs" / "programmers" / "records.md"
COMMAND = re.compile(r"^(?:\$ )?schafkopf-tutor ", re.MULTILINE)
SMALLER = {
    "arena": "--deals 2 --jobs 1",
    "mine": "--count 1 --kind rule --weeks 0 --jobs 1",
}
"""Added to the commands that would take minutes; the later option counts."""


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def examples(language):
    found = [pytest.param(it, id=page.name) for page in PAGES for it in blocks(page, language)]
    assert found
    return found


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.M | re.S)


def links(page):
    """Each relative link as its file and its anchor, which may be empty."""
    for link in re.findall(r"\]\(([^):]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings}


def run(arguments):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture(scope="module")
def ending():
    """The record of a deal with three tricks to go, and a choice of cards."""
    deal = schafkopf.load({"hands": list(HANDS), "contract": "sauspiel-G", "declarer": 0})
    while len(deal.tricks) < 5:
        deal = deal.play(deal.advice(level="normal").move)
    assert len(deal.legal_moves) > 1
    return deal.record()


@pytest.fixture(autouse=True)
def files_that_the_docs_name(tmp_path, monkeypatch, ending):
    monkeypatch.chdir(tmp_path)
    Path("friday.jsonl").write_text(blocks(RECORDS, "json")[0], "utf-8")
    Path("deals.jsonl").write_text(ending, "utf-8")


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "pycon")], ids=lambda page: page.name
)
def test_a_python_session_prints_what_the_page_shows(page):
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried and not failed


@pytest.mark.parametrize("code", examples("python"))
def test_python_code_runs_by_itself_and_prints(code, capsys):
    exec(code, {})
    assert capsys.readouterr().out.strip()


@pytest.mark.parametrize("session", examples("console"))
def test_a_command_succeeds_and_prints_what_the_page_shows(session):
    before, *commands = COMMAND.split(session)
    assert commands and not before
    for command in commands:
        line, _, shown = command.partition("\n")
        printed = run(shlex.split(f"{line} {SMALLER.get(line.split()[0], '')}"))
        assert printed == shown if shown else printed


@pytest.mark.parametrize("script", [it for it in examples("sh") if COMMAND.search(it.values[0])])
def test_a_shell_line_names_only_options_that_exist(script):
    """Some start a server, so they are only parsed."""
    for command in COMMAND.split(script)[1:]:
        line = re.split(r"[>#\n]", command)[0]
        assert "Usage" in run([*shlex.split(line), "--help"])


def test_the_one_line_game_loads():
    [line] = blocks(RECORDS, "text")
    deal = schafkopf.load(line)
    assert (deal.contract, deal.declarer, deal.is_over) == ("solo-H", 2, True)


def test_a_record_that_breaks_off_gives_the_error_that_the_page_shows():
    [record], [error] = blocks(RECORDS, "json"), blocks(RECORDS.with_name("commands.md"), "json")
    Path("friday.jsonl").write_text(record + record[:30], "utf-8")
    result = CliRunner().invoke(app, ["replay", "friday.jsonl", "--json"])
    assert result.stdout.splitlines()[1] == error.strip()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_to_a_heading_in_it(page):
    for file, anchor in links(page):
        assert file.exists(), file
        assert not anchor or anchor in anchors(file), f"{file}#{anchor}"


def test_the_readme_lists_every_page():
    readme, *others = PAGES
    assert set(others) <= {file for file, _ in links(readme)}


def test_the_pages_that_code_and_messages_name_exist():
    named = {
        page
        for folder in ("engine", "tutor_app", "examples", "scenarios/daily")
        for file in (ROOT / folder).rglob("*")
        if file.suffix in {".py", ".yaml", ".ipynb"}
        for page in re.findall(r"docs/[\w/]+\.md", file.read_text("utf-8"))
    }
    assert named
    assert [page for page in named if not (ROOT / page).exists()] == []

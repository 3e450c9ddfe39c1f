"""What must hold for every entry, in the engine's catalogues and in the app's."""

import ast
from collections import Counter

import pytest
import yaml

from schafkopf.rules.refusals import Rule
from schafkopf.text.catalogue import ENGINE_CATALOGUE, LANGUAGES, Catalogue
from schafkopf.text.wording import LITERALS, PLACEHOLDER, TemplateError, Wording
from schafkopf_tutor.shared.i18n import CATALOGUE
from tests.support.games import ROOT


def faults(catalogue):
    """What is wrong with any `Catalogue`, a line for each fault."""
    files = [
        f for folder in catalogue.folders for f in folder.iterdir() if f.name.endswith(".yaml")
    ]
    found = [f"{name}: in two folders" for name in repeated(file.name for file in files)]
    for file in files:
        keys = (key.value for key, _ in yaml.compose(file.read_text("utf-8")).value)
        found += [f"{file.name}: {key} twice" for key in repeated(keys)]
    for key in catalogue:
        entry = dict(catalogue.entry(key) or {})
        variants = [entry.pop("american")] if "american" in entry else []
        found += [f"{key}: {fault}" for texts in (entry, *variants) for fault in text_faults(texts)]
    return found


def repeated(names):
    return [name for name, count in Counter(names).items() if count > 1]


def fact_names(template):
    return {name for name, _ in PLACEHOLDER.findall(template) if name not in LITERALS}


def text_faults(texts):
    if set(texts) != set(LANGUAGES) or not all(isinstance(t, str) and t for t in texts.values()):
        yield "needs a text for en and de, and nothing else"
        return
    if differing := fact_names(texts["en"]) ^ fact_names(texts["de"]):
        yield f"only one language uses {sorted(differing)}"
    if any("poss" in form for _, form in PLACEHOLDER.findall(texts["de"])):
        yield "German has no poss"
    for language, template in texts.items():
        try:
            text = Wording(language).fill(template, **dict.fromkeys(fact_names(template), "x"))
        except TemplateError as error:
            yield f"bad placeholder {error}"
        else:
            if {"{", "}"} & set(text):
                yield "stray brace"


def test_the_shipped_catalogues_have_no_faults():
    assert faults(CATALOGUE) == []


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ("a: {en: x}", "needs a text"),
        ("a: {en: x, de: x, american: {en: x}}", "needs a text"),
        ("a: {en: '{card}', de: '{karte}'}", "only one language"),
        ("a: {en: '{card:gen}', de: '{card}'}", "bad placeholder"),
        ("a: {en: '{card', de: x}", "stray brace"),
        ("a: {en: '{who:poss}', de: '{who:poss}'}", "no poss"),
        ("a: {en: x, de: x}\na: {en: y, de: y}", "a twice"),
    ],
)
def test_each_kind_of_fault_is_noticed(tmp_path, entry, fault):
    (tmp_path / "sample.yaml").write_text(entry)
    [found] = faults(Catalogue(tmp_path))
    assert fault in found


def test_every_rule_has_a_text():
    assert [rule for rule in Rule if rule.refuse().key not in ENGINE_CATALOGUE] == []


def spelled_out_statements():
    """Each key that the engine's source names outright, with the facts that it passes."""
    for file in (ROOT / "engine").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            match node:
                case ast.Call(
                    ast.Name("Statement" | "problem" as maker), [ast.Constant(key)], facts
                ):
                    names = {fact.arg for fact in facts}
                    yield (f"problem.{key}" if maker == "problem" else key), names


def test_every_statement_in_the_source_has_a_text_and_its_facts():
    found = list(spelled_out_statements())
    assert len(found) > 50
    for key, given in found:
        assert key in ENGINE_CATALOGUE
        has_unpacked_facts = None in given
        assert has_unpacked_facts or fact_names(ENGINE_CATALOGUE.entry(key)["en"]) <= given, key

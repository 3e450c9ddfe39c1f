import re
from html.parser import HTMLParser

import pytest

from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.text.catalogue import Catalogue
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.house_rules.fields import fields_of, rules_with, values_of
from schafkopf_tutor.shared.house_rules.sheet import sheet_html
from schafkopf_tutor.shared.i18n import CATALOGUE


class StrictCatalogue(Catalogue):
    def template(self, key, language, family):
        assert key in self
        return super().template(key, language, family)


STRICT = StrictCatalogue(*CATALOGUE.folders)


class Sheet(HTMLParser):
    """What a reader finds on a sheet: its text, the cells of its rows, and its pictures."""

    def __init__(self, rules, language="en", pattern=None, title="Ours"):
        super().__init__()
        self.text, self.rows, self.tags, self.pictures = "", [], [], []
        words = Wording(language, pattern or rules.pattern, rules.family, catalogue=STRICT)
        self.html = sheet_html(words, title, rules)
        self.feed(self.html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        if tag == "tr":
            self.rows.append([])
        if tag == "img":
            self.pictures.append(dict(attributes)["alt"])

    def handle_data(self, data):
        if self.tags and self.tags[-1] != "style":
            self.text += data + (" " if self.tags[-1] in ("th", "td") else "")
        if self.tags[-1:] in (["th"], ["td"]):
            self.rows[-1].append(data)

    @property
    def payouts(self):
        rows = (row for row in self.rows if row[1].startswith(("won", "lost")))
        return {row[0]: " ".join(row[2:]) for row in rows}


def test_sheepshead_pays_as_the_rules_say():
    assert Sheet(load_rules("sheepshead")).payouts == {
        "every trick": "+6 +3 −3 +12",
        "91 to 120": "+4 +2 −2 +8",
        "61 to 90": "+2 +1 −1 +4",
        "31 to 60": "−2 −1 +1 −4",
        "0 to 30": "−4 −2 +2 −8",
        "no trick": "−6 −3 +3 −12",
    }


@pytest.mark.parametrize(
    ("preset", "rows"),
    [
        ("home-3", ["+4 −2", "+2 −1", "−4 +2"]),
        ("home-4", ["+2 +2 −2", "+1 +1 −1", "−2 −2 +2"]),
        ("home-5", ["+4 +2 −2 +8", "+2 +1 −1 +4", "−4 −2 +2 −8"]),
    ],
)
def test_the_home_game_pays_as_the_rules_say(preset, rows):
    bands = ["91 to 120", "61 to 90", "0 to 60"]
    assert Sheet(load_rules(preset)).payouts == dict(zip(bands, rows, strict=True))


def test_the_bands_follow_the_schneider_and_schwarz_settings():
    assert Sheet(load_rules("wirtshaus")).payouts == {
        "120": "+20 −20 +90 −30",
        "91 to 119": "+15 −15 +75 −25",
        "61 to 90": "+10 −10 +60 −20",
        "30 to 60": "−10 +10 −60 +20",
        "1 to 29": "−15 +15 −75 +25",
        "0": "−20 +20 −90 +30",
    }
    both_at_30 = Sheet(load_rules("schafkopf", {"schneider_at": 30}))
    assert list(both_at_30.payouts)[1:5] == ["90 to 120", "61 to 89", "31 to 60", "0 to 30"]


def test_each_game_has_its_trumps_runners_and_prices():
    rules = load_rules("schafkopf", {"extra_games": ["bettel", "farbgeier", "farbwenz", "geier"]})
    assert Sheet(rules).rows[1:8] == [
        ["Sauspiel", "Ober, Unter, Herz", "A 10 K 9 8 7", "3–14", "10", "–"],
        ["Bettel†", "none", "A K O U 10 9 8 7†", "–", "50", "–"],
        ["Farbgeier", "Ober, the named suit", "A 10 K U 9 8 7", "3–8", "50", "100"],
        ["Farbwenz", "Unter, the named suit", "A 10 K O 9 8 7", "3–8", "50", "100"],
        ["Geier", "Ober", "A 10 K U 9 8 7", "2–4", "50", "100"],
        ["Wenz", "Unter", "A 10 K O 9 8 7", "2–4", "50", "100"],
        ["Solo", "Ober, Unter, the named suit", "A 10 K 9 8 7", "3–8", "50", "100"],
    ]


def test_the_trumps_are_pictured_in_order():
    assert Sheet(load_rules("home-5")).pictures[7:16] == [
        f"{rank} of diamonds"
        for rank in ("Jack", "Ace", "Ten", "King", "Nine", "Eight", "Seven", "Six", "Five")
    ]


@pytest.mark.parametrize(
    ("preset", "options", "said", "unsaid"),
    [
        (
            "schafkopf",
            {},
            ["wins 520 from each", "the fourth to a Wenz Tout", "running away", "8 games"],
            ["†", "Bettel", "Ramsch", "pot", "Doubl", "keep it back", "blind"],
        ),
        ("schafkopf", {"max_kontras": 0}, ["no Kontra at this table"], ["Retour"]),
        ("schafkopf", {"max_kontras": 1}, ["there is no Retour"], ["doubles again"]),
        ("schafkopf", {"max_kontras": 5}, ["up to 5 calls"], ["without limit"]),
        (
            "wirtshaus",
            {},
            ["pays 10 into the pot", "without limit", "keep it back", "wins 240", "Doubles lapse"],
            ["thrown in", "Ramsch"],
        ),
        (
            "kurz",
            {},
            ["Ramsch†", "Sie†", "wins 440", "nobody can run away", "first 3 cards", "One way"],
            ["running away", "does not count", "lapse"],
        ),
        (
            "sheepshead",
            {},
            ["if it takes a trick", "hold card", "calls a ten", "leaster", "10 hands"],
            ["†", "crack", "Kontra", "doubler", "costs the picker’s side double"],
        ),
        ("sheepshead", {"partner": "jack"}, ["jack of diamonds"], ["hold card", "under", "calls"]),
        ("sheepshead", {"all_pass": "doubler"}, ["does not count"], ["leaster"]),
        ("home-3", {}, ["no partner", "always count", "6 hands"], ["calls", "alone", "†"]),
        ("home-4", {}, ["seven of diamonds", "announced†", "earlier†", "8 hands"], ["hold card"]),
        ("home-5", {}, ["highest card that he lacks", "hold card"], ["under", "calls a ten"]),
    ],
)
def test_a_sheet_says_what_holds_at_its_table_and_nothing_else(preset, options, said, unsaid):
    text = Sheet(load_rules(preset, options)).text
    assert [phrase for phrase in said if phrase not in text] == []
    assert [phrase for phrase in unsaid if phrase in text] == []


def other_values(field, value):
    if field.kind == "several":
        return [sorted(set(value) ^ {choice}) for choice in field.choices]
    values = {"switch": [True, False], "one": field.choices, "limit": [None, 0, 1, 2, 3]}
    found = values.get(field.kind) or [value - 1, value + 1]
    return [other for other in found if other != value]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("preset", ["schafkopf", "wirtshaus", "sheepshead"])
def test_every_value_of_every_option_gives_a_sheet_of_its_own(preset, language):
    rules = load_rules(preset)
    usual, texts = values_of(rules), [Sheet(rules, language).text]
    for field in fields_of(rules):
        for value in other_values(field, usual[field.path]):
            text = Sheet(rules_with(preset, {**usual, field.path: value}), language).text
            assert text not in texts, (field.path, value)
            texts.append(text)


def test_the_sheet_follows_the_options_and_not_the_presets_name():
    kurz = load_rules("kurz")
    assert Sheet(rules_with("wirtshaus", values_of(kurz))).html == Sheet(kurz).html


@pytest.mark.parametrize("pattern", ["german", "french"])
@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("preset", PRESETS)
def test_a_sheet_is_fully_worded_and_needs_no_other_file(preset, language, pattern):
    sheet = Sheet(load_rules(preset), language, pattern)
    assert not re.search(r"[{}*]", sheet.text)
    assert not {"script", "link", "a"} & set(sheet.tags)
    assert all(source.startswith("data:") for source in re.findall(r'src="([^"]*)', sheet.html))


def test_the_name_stays_text():
    name = "</title><script>x</script> **{EO}** & †"
    sheet = Sheet(load_rules(), title=name)
    assert "script" not in sheet.tags
    assert sheet.text.count(name) == 2
    assert "One way to play" not in sheet.text

import re
from fractions import Fraction

import pytest
from plotly.graph_objects import Figure

from schafkopf.rules.presets import load_rules
from schafkopf.text.catalogue import LANGUAGES
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.reference.charts import bar_chart
from schafkopf_tutor.learning.reference.cheat_sheet import SHEETS, cheat_sheet_html
from schafkopf_tutor.learning.reference.links import GAMES
from schafkopf_tutor.learning.reference.odds import charts, percent
from schafkopf_tutor.shared.i18n import CATALOGUE


def at(preset, language="en"):
    rules = load_rules(preset)
    return Wording(language, rules.pattern, rules.family, catalogue=CATALOGUE), rules


def sheet_text(preset):
    body = cheat_sheet_html(*at(preset)).partition("<body>")[2]
    return " ".join(re.sub(r"<[^>]*>", " ", body).split())


def test_sheets_and_charts_use_every_text_of_theirs_and_no_missing_one(monkeypatch):
    asked, template = set(), CATALOGUE.template
    monkeypatch.setattr(CATALOGUE, "template", lambda k, *a: asked.add(k) or template(k, *a))
    for language in LANGUAGES:
        for preset in SHEETS:
            cheat_sheet_html(*at(preset, language))
        for game in GAMES:
            charts(*at(game, language))
    assert all(key in CATALOGUE for key in asked)
    assert {key for key in CATALOGUE if key.startswith(("cheat.", "odds."))} - asked == {
        "odds.intro"
    }


@pytest.mark.parametrize(
    ("preset", "cards"),
    [
        ("schafkopf", "EO GO HO SO EU GU HU SU HA HZ HK H9 H8 H7 EA EZ EK E9 E8 E7"),
        ("home-4", "QC QS QH QD JC JS JH JD AD 10D KD 9D 8D 7D 6D AS 10S KS 9S 8S 7S 6S"),
    ],
)
def test_a_sheet_pictures_the_card_order(preset, cards):
    order = cheat_sheet_html(*at(preset)).partition('class="advice"')[0]
    assert re.findall(r'data-card="(\w+)"', order) == cards.split()
    assert "3 3 3 3 2 2 2 2 11 10 4 0 0 0" in sheet_text(preset)


@pytest.mark.parametrize(
    ("preset", "said", "unsaid"),
    [
        ("schafkopf", ["running away", "Runners", "Mit der Alten", "+10 −10 +150 −50"], ["Pick"]),
        ("sheepshead", ["hold card", "under”", "going alone", "+2 +1 −1 +4"], ["Kontra"]),
        ("home-3", ["no partner", "leaster", "−4 +2"], ["I call", "going alone", "called suit"]),
        ("home-4", ["seven of diamonds is my", "only fail six", "−2 −2 +2"], ["hold card"]),
        ("home-5", ["I call", "hold card", "−4 −2 +2"], ["under”", "going alone", "only fail six"]),
    ],
)
def test_a_sheet_says_what_holds_at_its_table(preset, said, unsaid):
    text = sheet_text(preset)
    assert [phrase for phrase in said + unsaid if phrase in text] == said


@pytest.mark.parametrize(
    ("game", "figures"),
    [
        ("schafkopf", ["58.8%", "20.5%", "10,518,300", "69.6%", "25.3%", "25.4%", "30.4%"]),
        ("sheepshead", ["2.6", "63.5%", "21.2%", "58.4%", "3.0%", "63.1%", "7.5"]),
    ],
)
def test_the_sentences_carry_the_computed_figures(game, figures):
    meanings = " ".join(chart.meaning for chart in charts(*at(game)))
    assert re.findall(r"\d[\d,.]*\d%?", meanings) == figures


@pytest.mark.parametrize("game", GAMES)
def test_the_green_bars_add_up_to_the_bold_figure(game):
    for chart in charts(*at(game, "de")):
        stressed = sum(bar.chance for bar in chart.bars if bar.stressed)
        assert f"**{percent(stressed, 'de')}**" in chart.meaning
        [bars] = Figure(bar_chart(chart, "de")).data
        assert list(bars.y) == pytest.approx([100 * bar.chance for bar in chart.bars])


def test_figures_are_written_as_each_language_does():
    assert percent(Fraction(7, 23), "en") == "30.4%"
    assert percent(Fraction(3, 10_000), "de") == "0,03\u00a0%"
    assert "10.518.300" in charts(*at("schafkopf", "de"))[0].meaning

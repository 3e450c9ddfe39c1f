import json
from datetime import UTC

from plotly.graph_objects import Figure

from schafkopf.knowledge.odds import drawing
from schafkopf.rules.contracts import Kind, Level
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.course import all_lessons
from schafkopf_tutor.learning.statistics import trends
from schafkopf_tutor.learning.statistics.mastery import Mastery
from schafkopf_tutor.learning.statistics.ratings import Rated
from schafkopf_tutor.learning.statistics.totals import Dealt, Record, Stretch
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.ui.progress.panels import unchecked


def test_each_chart_is_what_plotly_would_make_of_it_after_checking(now):
    words = Wording(catalogue=CATALOGUE)
    for chart in (
        trends.loss_chart([Stretch(1, 2, now, 0.1)], words, UTC),
        trends.rating_chart({"schafkopf": [Rated(1, now.date(), 900)]}, words),
        trends.results_chart([Record(Level(Kind.SOLO), "defender", 1, 2)], words),
        trends.mistakes_chart({"endings": 2}, words),
        trends.mastery_chart([Mastery(all_lessons()[0], 0.5, True)], ["Trumps"], words),
        trends.trumps_chart(Dealt((1,) * 9, drawing(14, 32, 8), 32, 8), words),
    ):
        assert json.loads(unchecked(chart).to_json()) == json.loads(Figure(chart).to_json())

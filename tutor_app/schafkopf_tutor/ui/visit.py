"""Who is visiting: the learner, his progress, his language and his clock."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import streamlit as st

from schafkopf.rules.ruleset import Rules
from schafkopf.text.catalogue import Language
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.i18n import CATALOGUE, seat_names
from schafkopf_tutor.store.games import Games
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.settings import Settings
from schafkopf_tutor.ui.identity import is_visitor, shown_progress


@dataclass(frozen=True)
class Visit:
    learners: Learners | None
    """The profiles of this machine. A visitor has none."""
    progress: Progress
    games: Games
    settings: Settings
    language: Language
    zone: tzinfo | None

    def now(self) -> datetime:
        return datetime.now(UTC).astimezone(self.zone)

    def today(self) -> date:
        return self.now().date()

    @property
    def words(self) -> Wording:
        """For what belongs to no particular table."""
        return Wording(self.language, self.settings.deck or "german", catalogue=CATALOGUE)

    def words_at(self, rules: Rules, seat: int = 0) -> Wording:
        """For a table with these `rules`, at which the learner has `seat`."""
        pattern, names = self.settings.deck or rules.pattern, seat_names(rules.seats, seat)
        return Wording(self.language, pattern, rules.family, names, seat, CATALOGUE)


def current_visit() -> Visit:
    progress = shown_progress()
    learners = None if is_visitor() else Learners(progress.database)
    games, settings = Games(progress.database, progress.learner), progress.settings()
    language = settings.language or browser_language()
    return Visit(learners, progress, games, settings, language, _zone())


def browser_language() -> Language:
    return "de" if str(st.context.locale).lower().split("-")[0] == "de" else "en"


def browser_words() -> Wording:
    """For when there is no learner whose settings could be read."""
    return Wording(browser_language(), catalogue=CATALOGUE)


def _zone() -> tzinfo | None:
    """The browser's time zone; None stands for this machine's."""
    name = st.context.timezone
    try:
        return ZoneInfo(name) if isinstance(name, str) else None
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None

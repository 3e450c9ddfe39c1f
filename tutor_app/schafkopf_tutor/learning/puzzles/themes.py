"""The themes of puzzles. Their names and gists are in ``theme.yaml``."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

GameName = Literal["schafkopf", "sheepshead"]
Group = Literal["rules", "counting", "leading", "following", "deciding"]


class Theme(NamedTuple):
    group: Group
    schafkopf: str
    """The id of the lesson that teaches it."""
    sheepshead: str = "sheepshead-tactics"

    def lesson(self, game: GameName) -> str:
        return {"schafkopf": self.schafkopf, "sheepshead": self.sheepshead}[game]


THEMES: Mapping[str, Theme] = {
    "trump-order": Theme("rules", "trump-order", "sheepshead-cards"),
    "following-suit": Theme("rules", "following-suit", "sheepshead-cards"),
    "calling-a-sow": Theme("rules", "calling-a-sow", "calling-an-ace"),
    "the-called-card": Theme("rules", "calling-a-sow", "calling-an-ace"),
    "running-away": Theme("rules", "running-away", "calling-an-ace"),
    "hold-card": Theme("rules", "calling-an-ace", "calling-an-ace"),
    "under-and-ten": Theme("rules", "under-and-ten", "under-and-ten"),
    "counting-runners": Theme("rules", "counting-runners"),
    "settling-up": Theme("rules", "settling-up", "sheepshead-scoring"),
    "muss-and-bock": Theme("rules", "muss-and-bock"),
    "finding-the-partner": Theme("counting", "finding-the-partner", "calling-an-ace"),
    "reading-voids": Theme("counting", "counting-trumps"),
    "counting-trumps": Theme("counting", "counting-trumps"),
    "placing-cards": Theme("counting", "endings"),
    "drawing-trumps": Theme("leading", "declarer-leads"),
    "which-trump": Theme("leading", "declarer-leads"),
    "keeping-trumps": Theme("leading", "declarer-leads"),
    "cashing": Theme("leading", "declarer-leads"),
    "seeking": Theme("leading", "seeking-the-sow"),
    "forcing": Theme("leading", "defending-a-wenz"),
    "letting-a-friend-trump": Theme("leading", "defending-a-solo"),
    "trump-in-defence": Theme("leading", "counting-trumps"),
    "which-lead": Theme("leading", "endings"),
    "smearing": Theme("following", "smearing-and-shedding"),
    "holding-back": Theme("following", "smearing-and-shedding"),
    "making-a-void": Theme("following", "smearing-and-shedding"),
    "what-to-keep": Theme("following", "endings"),
    "ducking": Theme("following", "endings"),
    "taking-the-trick": Theme("following", "counting-points"),
    "overtaking-a-friend": Theme("following", "endings"),
    "going-high": Theme("following", "counting-trumps"),
    "winning-low": Theme("following", "counting-trumps"),
    "escaping-schneider": Theme("deciding", "counting-points", "sheepshead-scoring"),
    "choosing-the-game": Theme("deciding", "judging-a-solo", "sheepshead-picking"),
    "burying": Theme("deciding", "sheepshead-picking", "sheepshead-picking"),
}

"""Every page of the app, and its place in the navigation."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Page:
    address: str
    """Its title is the sentence ``shell.<address>``."""
    package: str
    """The module under `ui` whose ``show(visit)`` draws the page."""
    icon: str
    group: str | None = None
    """The entry of the top bar that lists it. A page without one is reached by links alone."""
    under: str | None = None
    """The address of the listed page that is marked while this one is open."""


# The icons by group. With the settings these are five entries, which is all that a phone fits.
GROUPS = {"home": "home", "learn": "school", "play": "playing_cards", "pub": "sports_bar"}

# A group opens at its first page.
PAGES = (
    Page("home", "home", "home", group="home"),
    Page("progress", "progress", "monitoring", group="home"),
    Page("review", "review", "search", under="progress"),
    Page("bring", "bring", "upload", under="progress"),
    Page("class", "classes", "co_present", group="home"),
    Page("room", "room", "cast", under="class"),
    Page("learn", "learn", "school", group="learn"),
    Page("exam", "exam", "verified", under="learn"),
    Page("puzzles", "puzzles", "extension", group="learn"),
    Page("studies", "studies", "edit_note", group="learn"),
    Page("lookup", "reference", "menu_book", group="learn"),
    Page("play", "play", "playing_cards", group="play"),
    Page("friends", "friends", "groups", group="play"),
    Page("practice", "practice", "tune", group="play"),
    Page("board", "board", "account_tree", group="play"),
    Page("pub", "pub.bid", "front_hand", group="pub"),
    Page("price", "pub.price", "payments", group="pub"),
    Page("score", "pub.score", "receipt_long", group="pub"),
    Page("table", "my_table", "table_restaurant", group="pub"),
    Page("code", "code", "key"),
)
_BY_ADDRESS = {page.address: page for page in PAGES}


def listed_in(group: str) -> list[Page]:
    return [page for page in PAGES if page.group == group]


def marked_at(address: str) -> Page:
    """The page that the navigation marks while `address` is open."""
    return _BY_ADDRESS[_BY_ADDRESS[address].under or address]

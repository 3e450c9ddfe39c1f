"""Articles, cases and pronouns: as much grammar as naming a card or a game needs."""

from typing import Literal, NamedTuple

from schafkopf.text.catalogue import Language

Gender = Literal["m", "f", "n"]
Article = Literal["the", "a", "bare"]
CASES = ("nom", "acc", "dat")

_GERMAN_ARTICLES = {
    "the": {"m": ("der", "den", "dem"), "f": ("die", "die", "der"), "n": ("das", "das", "dem")},
    "a": {
        "m": ("ein", "einen", "einem"),
        "f": ("eine", "eine", "einer"),
        "n": ("ein", "ein", "einem"),
    },
}
_GERMAN_PRONOUNS = {"m": ("er", "ihn", "ihm"), "f": ("sie", "sie", "ihr"), "n": ("es", "es", "ihm")}
_YOU = {"en": ("you", "you", "you"), "de": ("du", "dich", "dir")}


class Noun(NamedTuple):
    word: str
    gender: Gender = "n"
    plural: str = ""
    weak: bool = False
    """Takes an -n outside the nominative, as "Bube" does."""


def inflect(noun: Noun, language: Language, article: Article, case: int) -> str:
    """`case` is an index into `CASES`."""
    word = f"{noun.word}n" if noun.weak and case > 0 else noun.word
    if article == "bare":
        return word
    if language == "de":
        return f"{_GERMAN_ARTICLES[article][noun.gender][case]} {word}"
    return f"an {word}" if article == "a" and word[0] in "AEIOUaeiou" else f"{article} {word}"


def plural(noun: Noun, language: Language, case: int) -> str:
    needs_n = language == "de" and CASES[case] == "dat" and not noun.plural.endswith(("n", "s"))
    return f"{noun.plural}n" if needs_n else noun.plural


def pronoun(noun: Noun, language: Language, case: int) -> str:
    return _GERMAN_PRONOUNS[noun.gender][case] if language == "de" else "it"


def you(language: Language, case: int) -> str:
    return _YOU[language][case]

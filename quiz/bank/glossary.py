"""Finding terms by name, however it is spelt or slightly misspelt."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from enum import IntEnum
from functools import cached_property

from msgspec import Struct

from quiz.bank.models import Question, Term

SLIPS_FROM = 4
"""A shorter query is not forgiven a wrong character: too many names would match."""

_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_NUMERALS = str.maketrans("〇一二三四五六七八九", "0123456789")
_FOLD = _KATAKANA_TO_HIRAGANA | _NUMERALS | dict.fromkeys(map(ord, " -‐−・ー_()"))
_ENDINGS = "[いきぎしじちびみりえけげせてべめれ]"
_OKURIGANA = f"(?<=[㐀-鿿]){_ENDINGS}"  # compiled on first use: so wide a range is slow


class Likeness(IntEnum):
    SAME = 0
    OPENS = 1
    CONTAINS = 2
    OKURIGANA_ASIDE = 3
    ONE_SLIP = 4


class _Folds(dict[int, str]):
    """Each character is worked out once, which is several times quicker than NFKC on a text."""

    def __missing__(self, code: int) -> str:
        self[code] = unicodedata.normalize("NFKC", chr(code)).casefold().translate(_FOLD)
        return self[code]


_FOLDS = _Folds()


def folded(text: str) -> str:
    """Katakana becomes hiragana and numerals digits; spaces, dashes and long-vowel marks go."""
    return unicodedata.normalize("NFC", text.translate(_FOLDS))


def _bare(text: str) -> str:
    return folded(re.sub(_OKURIGANA, "", text))


class TermIndex(Struct):
    """Terms' names and definitions, folded."""

    owners: list[int]
    """For each name, its term's place."""
    names: list[str]
    bare_names: list[str]
    definitions: list[str]

    @classmethod
    def of(cls, terms: Collection[Term]) -> "TermIndex":
        named = [(n, name) for n, t in enumerate(terms) for name in dict.fromkeys(t.names) if name]
        return cls(
            owners=[owner for owner, _ in named],
            names=[folded(name) for _, name in named],
            bare_names=[_bare(name) for _, name in named],
            definitions=[folded(term.definition) for term in terms],
        )


class Glossary:
    def __init__(self, terms: Iterable[Term], kept: Callable[[], TermIndex] | None = None) -> None:
        self.terms, self._kept = list(terms), kept

    @cached_property
    def index(self) -> TermIndex:
        return self._kept() if self._kept else TermIndex.of(self.terms)

    def named(self, query: str) -> dict[Term, Likeness]:
        """The terms with a name like this, the likest first."""
        word, bare = folded(query), _bare(query)
        owners, names, bare_names = self.index.owners, self.index.names, self.index.bare_names
        found = [
            (Likeness.SAME if name == word else _where(word, name), n)
            for n, name in enumerate(names)
            if word in name
        ]
        if len(bare) > 1:
            matches = (n for n, name in enumerate(bare_names) if bare in name)
            found += [(Likeness.OKURIGANA_ASIDE, n) for n in matches]
        if not found:
            found = [(Likeness.ONE_SLIP, n) for n in self._one_slip_from(word)]
        likeness: dict[Term, Likeness] = {}
        for how, n in sorted(found, key=lambda hit: (hit[0], len(names[hit[1]]))):
            likeness.setdefault(self.terms[owners[n]], how)
        return likeness

    def _one_slip_from(self, word: str) -> list[int]:
        """Names that are the word, or open with it, but for one character."""
        if len(word) < SLIPS_FROM:
            return []
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        return [
            index
            for length in range(len(word) - 1, len(word) + 2)
            for _, _, index in process.extract(
                word,
                [name[:length] for name in self.index.names],
                scorer=OSA.distance,
                score_cutoff=1,
                limit=None,
            )
        ]

    def defined_with(self, words: list[str]) -> Iterator[Term]:
        """The terms whose definition has all of these folded words."""
        return (self.terms[index] for index in holding(words, self.index.definitions))

    def search(self, query: str) -> list[Term]:
        """By name, and then by definition."""
        if not folded(query):
            return self.terms
        return list(dict.fromkeys([*self.named(query), *self.defined_with(words_in(query))]))

    def used_in(self, question: Question) -> list[Term]:
        """The terms that its stem and choices name, in the order in which they appear."""
        wording = "\n".join((question.stem, *(choice.text for choice in question.choices)))
        places = [
            (min(found), term)
            for term in self.terms
            if (found := [wording.find(n) for n in term.names if len(n) > 1 and n in wording])
        ]
        return [term for _, term in sorted(places, key=lambda place: place[0])]


def _where(word: str, name: str) -> Likeness:
    return Likeness.OPENS if name.startswith(word) else Likeness.CONTAINS


def as_spelt_in(name: str, query: str) -> str:
    """The part of a name that is the query but for its okurigana, or else the whole name."""
    pattern = "".join(f"{re.escape(each)}{_ENDINGS}?" for each in re.sub(_OKURIGANA, "", query))
    found = re.search(pattern, name)
    return found[0] if found else name


def words_in(query: str) -> list[str]:
    return list(filter(None, map(folded, query.split())))


def holding(words: list[str], texts: list[str]) -> Iterator[int]:
    """The indexes of the texts that have all the words. Lazy, since a list shows only so many."""
    first, *others = words or [""]
    return (
        index
        for index, text in enumerate(texts)
        if first in text and all(word in text for word in others)
    )

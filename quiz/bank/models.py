"""What a deck holds, once read."""

import random
import re
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine.chart import Chart
from quiz.bank.shelf import Card, Shelf

_ASKS_FOR_FALSE = "最も不適切|不適切な(もの|の|記述|説明)(を選|はどれ)"
_READING = "[ぁ-ゖー・ ]*"
Level = Literal["core", "standard", "advanced"]
LEVELS: tuple[Level, ...] = ("core", "standard", "advanced")
Cells = tuple[tuple[str, ...], ...]
Parts = tuple[str | Cells, ...]
"""Text with tables in it."""
SHIPPED = ""
"""The deck name of everything in the shipped bank."""


class Fault(Struct, frozen=True, order=True):
    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class Term(Card, frozen=True):
    """Its body is its definition."""

    id: str
    topic: str
    name: str
    english: str
    aliases: tuple[str, ...]
    keywords: tuple[str, ...]
    contrast: tuple[str, ...]
    deck: str
    line: int
    level: Level = "standard"
    needs: tuple[str, ...] = ()
    minor: bool = False
    """A person, a minor name or a plain word: it takes a small share of papers and of study."""
    source: str = ""
    as_of: str = ""
    covers: tuple[str, ...] = ()
    """Names that are looked up here but mean something else: its kinds, parts or relatives."""

    @property
    def definition(self) -> str:
        return self.encoded.decode()

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, self.english, *self.aliases, *self.keywords, *self.covers

    @property
    def other_names(self) -> list[str]:
        """Leaves out the hiragana readings, which are only there to be searched."""
        names = dict.fromkeys((self.english, *self.aliases))
        return [name for name in names if name != self.name and not re.fullmatch(_READING, name)]


class Choice(Struct, frozen=True, omit_defaults=True):
    text: str
    why: str = ""
    mixes_up: str = ""
    slip: str = ""


class Solution(Struct, frozen=True, omit_defaults=True):
    """How the engine solved a generated question."""

    seed: int
    value: int | float | str
    digits: int
    code: str
    steps: tuple[str, ...]
    slips: tuple[tuple[float, Choice], ...] = ()
    """Every slip with its number, shown as a choice or not, to explain a typed answer."""
    chart: Chart | None = None
    stem_parts: Parts = ()
    step_parts: tuple[Parts, ...] = ()
    """The stem and the steps with their tables as tables. Older answers have only their text."""


class Question(Struct, frozen=True, omit_defaults=True, tag="question"):
    """A question ready to ask, whatever its origin. The log stores these: only add fields."""

    id: str
    topic: str
    concept: str
    deck: str
    stem: str
    choices: tuple[Choice, ...]
    answer: int
    explanation: str = ""
    kind: str = ""
    as_of: str = ""
    source: str = ""
    solution: Solution | None = None
    ordered: bool = False
    """Its choices keep their places, as ○× and 「1と2の両方」 must."""

    @property
    def key(self) -> Choice:
        return self.choices[self.answer]

    @property
    def is_negative(self) -> bool:
        """Whether it asks for the false statement, and does not merely use the word."""
        return bool(re.search(_ASKS_FOR_FALSE, self.stem))

    @property
    def has_blanks(self) -> bool:
        return "（ア）" in self.stem

    def reordered(self, order: list[int]) -> "Question":
        choices = tuple(self.choices[index] for index in order)
        return replace(self, choices=choices, answer=order.index(self.answer))

    def shuffled(self, rng: random.Random) -> "Question":
        if self.ordered:
            return self
        return self.reordered(rng.sample(range(len(self.choices)), len(self.choices)))


class Template(Struct, frozen=True, omit_defaults=True, tag="template"):
    """The wording of a calculation, waiting for the engine's numbers."""

    id: str
    topic: str
    concept: str
    deck: str
    generator: str
    stem: str
    steps: tuple[str, ...]
    slips: dict[str, Choice]
    choice: str = "$value"
    explanation: str = ""
    chart: dict[str, str] = {}
    source: str = ""


class Entry(Card, frozen=True):
    """Its body is a question, or a calculation's template."""

    id: str
    topic: str
    concept: str
    deck: str
    generated: bool
    line: int
    level: Level | None = None
    """None is its term's."""
    passage: str = ""
    """`lesson` or `lesson#heading`, where it is not decided where its term is introduced."""
    short_key: str = ""
    """A shipped question's key, if it is short enough to be a name."""
    apart: tuple[str, ...] = ()
    """Questions that give this one away, or that it gives away."""

    def open(self) -> Question | Template:
        return _BODY.decode(self.encoded)


_BODY: msgspec.msgpack.Decoder[Question | Template] = msgspec.msgpack.Decoder(Question | Template)
_ENTRIES = msgspec.msgpack.Decoder(list[Entry])


class Lesson(Struct, frozen=True, array_like=True, gc=False):
    """A lesson's index card. Its text is read when it is opened."""

    id: str
    topic: str
    title: str
    order: int
    teaches: tuple[str, ...]
    level: Level
    minutes: int
    sources: tuple[str, ...]
    as_of: str
    file: str


class Deck(Struct):
    """One file: what could be read of it, and what could not."""

    file: str
    name: str
    terms: list[Term] = []
    cards: list[Entry] | int = []
    """Its `entries`, or their place on the shelf: many screens open without them."""
    lessons: list[Lesson] = []
    references: dict[str, tuple[int, ...]] = {}
    """The terms that another file has to define, each with the lines that use it."""
    faults: list[Fault] = []
    shelf: Shelf | None = None

    @property
    def entries(self) -> list[Entry]:
        if isinstance(place := self.cards, list):
            return place
        assert self.shelf
        self.cards = self.shelf.holding(_ENTRIES.decode(self.shelf.read(place)))
        return self.cards

    def moved_to(self, file: str) -> "Deck":
        return replace(self, file=file, lessons=[replace(each, file=file) for each in self.lessons])

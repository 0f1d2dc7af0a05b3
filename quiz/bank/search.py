"""One search over terms, lessons, questions and notes."""

from collections.abc import Container, Mapping
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

from quiz.bank.bank import Bank, Passage
from quiz.bank.glossary import Glossary, Likeness, as_spelt_in, folded, holding, words_in
from quiz.bank.models import Entry, Lesson, Question, Term

KIND_NAMES = {"term": "用語", "lesson": "レッスン", "question": "問題"}
MOST_OF_A_KIND = 100
LEADING_TERMS = 3
"""The lessons that teach this many of the best terms are listed straight after them."""


class Hit(NamedTuple):
    kind: Literal["term", "lesson", "question"]
    id: str
    note: str = ""
    """The learner's note, where that is what matched."""


class TextIndex(Struct):
    """The lessons and the questions, folded, in the bank's order."""

    lessons: list[str]
    questions: list[str]

    @classmethod
    def of(cls, bank: Bank) -> "TextIndex":
        from quiz.bank.lesson_cards import wording_of

        lessons = [
            folded(each.title + wording_of(Path(each.file).read_text("utf-8")))
            for each in bank.lessons.values()
        ]
        return cls(lessons, [folded(_as_asked(entry)) for entry in bank.entries.values()])


class Search:
    def __init__(self, bank: Bank, glossary: Glossary, texts: TextIndex) -> None:
        self._bank, self._glossary, self._texts = bank, glossary, texts
        self._lessons, self._questions = list(bank.lessons.values()), list(bank.entries)
        self._folded_notes: dict[str, str] = {}

    def find(self, query: str, notes: Mapping[str, str], withheld: Container[str]) -> list[Hit]:
        """The best first."""
        if not (words := words_in(query)):
            return []
        named = self._glossary.named(query)
        leading = list(named)[:LEADING_TERMS]
        spellings = _spellings(query, named)
        teaching = filter(None, (self._bank.taught_in.get(term.id) for term in leading))
        defined = self._glossary.defined_with(words)
        asked = (
            self._questions[n] for each in spellings for n in holding(each, self._texts.questions)
        )
        hits = [
            *(Hit("term", term.id) for term in leading),
            *(Hit("lesson", lesson.id) for lesson in teaching),
            *islice((Hit("term", term.id) for term in named), MOST_OF_A_KIND),
            *self._in_notes(words, notes),
            *(
                Hit("lesson", each.id)
                for spelling in spellings
                for each in self._in_lessons(spelling)
            ),
            *islice((Hit("term", term.id) for term in defined), MOST_OF_A_KIND),
            *islice((Hit("question", id) for id in asked if id not in withheld), MOST_OF_A_KIND),
        ]
        first: dict[tuple[str, str], Hit] = {}
        for hit in hits:
            first.setdefault((hit.kind, hit.id), hit)
        return list(first.values())

    def _in_lessons(self, words: list[str]) -> list[Lesson]:
        texts = self._texts.lessons
        found = sorted(holding(words, texts), key=lambda index: -texts[index].count(words[0]))
        return [self._lessons[index] for index in found[:MOST_OF_A_KIND]]

    def _in_notes(self, words: list[str], notes: Mapping[str, str]) -> list[Hit]:
        known = self._folded_notes
        known |= {note: folded(note) for note in notes.values() if note not in known}
        ids = list(notes)
        found = islice(holding(words, [known[note] for note in notes.values()]), MOST_OF_A_KIND)
        return [Hit("question", ids[index], notes[ids[index]]) for index in found]

    def passage(self, lesson: Lesson, query: str) -> Passage:
        """Where a lesson that was found first speaks of it."""
        from quiz.bank.lesson_text import lesson_text
        from quiz.text.layout import plain_text

        named = self._glossary.named(query)
        if term := next((t for t in named if t.id in lesson.teaches), None):
            return Passage(lesson, term.id)
        text, spellings = lesson_text(lesson), _spellings(query, named)
        for heading in ("", *text.headings):
            section = folded(heading + plain_text(text.section(heading)))
            if any(words[0] in section for words in spellings):
                return Passage(lesson, heading)
        return Passage(lesson, "")

    def title(self, hit: Hit) -> str:
        if hit.kind == "term":
            return self._bank.terms[hit.id].name
        if hit.kind == "lesson":
            return self._bank.lessons[hit.id].title
        if hit.note:
            return " ".join(hit.note.split())
        entry = self._bank.entries[hit.id]
        if entry.generated:
            return f"計算: {self._bank.name_of(entry.concept)}"
        return " ".join(entry.open().stem.split())


def _spellings(query: str, named: Mapping[Term, Likeness]) -> list[list[str]]:
    """Its words, and the glossary's name for it if it is another name or a misspelling."""
    spellings = [words_in(query)]
    for term, likeness in islice(named.items(), 1):
        if likeness not in (Likeness.OPENS, Likeness.CONTAINS):
            spellings.append([folded(as_spelt_in(term.name, query))])
    return spellings


def _as_asked(entry: Entry) -> str:
    """With every choice and no explanation, so that a hit says nothing of the key."""
    body = entry.open()
    choices = [choice.text for choice in body.choices] if isinstance(body, Question) else []
    return "\n".join([body.stem, *choices])

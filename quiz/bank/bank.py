"""Every deck together, indexed."""

import os
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from quiz.bank.ids import ById
from quiz.bank.models import SHIPPED, Deck, Entry, Fault, Lesson, Level, Question, Term
from quiz.bank.syllabus import Area, Lab, Syllabus


class Passage(NamedTuple):
    lesson: Lesson
    anchor: str
    """The id of a term that is introduced there, a heading, or nothing for the lesson's start."""


class Bank:
    def __init__(self, syllabus: Syllabus, decks: list[Deck], edition: bytes = b"") -> None:
        self.syllabus = syllabus
        self.decks = decks
        self.edition = edition or os.urandom(8)
        """Two banks that share it were read from the same files by the same code."""
        self.area_of: dict[str, Area] = {t.id: a for a in syllabus.areas for t in a.topics}
        self.topics = {topic.id: topic for area in syllabus.areas for topic in area.topics}
        self._terms = ById(decks, lambda deck: deck.terms)
        self.terms = self._terms.items

    @cached_property
    def _entries(self) -> ById[Entry]:
        return ById(self.decks, lambda deck: deck.entries)

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """Their first use reads the learner's own decks from the shelf."""
        return self._entries.items

    @cached_property
    def faults(self) -> list[Fault]:
        unresolved = [
            Fault(deck.file, line, f"用語 {term} は定義されていません")
            for deck in self.decks
            for term, lines in deck.references.items()
            if term not in self.terms
            for line in lines
        ]
        unread = [fault for deck in self.decks for fault in deck.faults]
        return sorted(unread + self._terms.faults + self._entries.faults + unresolved)

    @cached_property
    def by_concept(self) -> dict[str, list[Entry]]:
        return group_by_concept(self.entries.values())

    @cached_property
    def shipped_by_area(self) -> dict[str, dict[str, list[Entry]]]:
        """Area → concept → its questions in the shipped bank: what a mock exam draws from."""
        areas: dict[str, dict[str, list[Entry]]] = {area.id: {} for area in self.syllabus.areas}
        area_ids = {topic: area.id for topic, area in self.area_of.items()}
        shipped = (entry for deck in self.decks if deck.name == SHIPPED for entry in deck.entries)
        for concept, entries in group_by_concept(shipped).items():
            if area := area_ids.get(self.topic_of(concept)):
                # A question asked from another area's angle would upset the paper's weights.
                areas[area][concept] = [e for e in entries if area_ids.get(e.topic) == area]
        return areas

    @cached_property
    def lessons(self) -> dict[str, Lesson]:
        """In course order."""
        lessons = [lesson for deck in self.decks for lesson in deck.lessons]
        return {lesson.id: lesson for lesson in sorted(lessons, key=lambda each: each.order)}

    @cached_property
    def taught_in(self) -> dict[str, Lesson]:
        """By term."""
        return {term: lesson for lesson in self.lessons.values() for term in lesson.teaches}

    def passage_on(self, term: str) -> Passage | None:
        return Passage(lesson, term) if (lesson := self.taught_in.get(term)) else None

    def passage_for(self, entry: Entry) -> Passage | None:
        """The part of the course that decides a question."""
        id, _, heading = entry.passage.partition("#")
        if lesson := self.lessons.get(id):
            return Passage(lesson, heading)
        return self.passage_on(entry.concept)

    def passage_of(self, question: Question) -> Passage | None:
        """As `passage_for`, of a question that may since have been removed."""
        entry = self.entries.get(question.id)
        return self.passage_for(entry) if entry else self.passage_on(question.concept)

    def level_of(self, entry: Entry) -> Level:
        term = self.terms.get(entry.concept)
        return entry.level or (term.level if term else "standard")

    @cached_property
    def advanced(self) -> set[str]:
        """Questions' ids. The learner's own are advanced only if they say so themselves."""
        terms = {term.id for term in self.terms.values() if term.level == "advanced"}
        return {
            entry.id
            for entry in self.entries.values()
            if entry.level == "advanced"
            or (entry.concept in terms and entry.level is None and entry.deck == SHIPPED)
        }

    @cached_property
    def named(self) -> dict[str, Term]:
        """The shipped terms, by each of their names."""
        shipped = [term for term in self.terms.values() if term.deck == SHIPPED]
        others = {name: term for term in shipped for name in term.names if name}
        return others | {term.name: term for term in shipped}

    def asks_for_a_name(self, entry: Entry) -> bool:
        return entry.short_key in self.named

    @property
    def deck_names(self) -> list[str]:
        return sorted({deck.name for deck in self.decks} - {SHIPPED})

    def topic_of(self, concept: str) -> str:
        """Empty for a learner's concept that names no topic."""
        if term := self.terms.get(concept):
            return term.topic
        return entries[0].topic if (entries := self.by_concept.get(concept)) else ""

    def lab_for(self, concept: str) -> Lab | None:
        return next((lab for lab in self.syllabus.labs if concept in lab.concepts), None)

    def name_of(self, concept: str) -> str:
        if term := self.terms.get(concept):
            return term.name
        return entries[0].open().stem if (entries := self.by_concept.get(concept)) else concept


def group_by_concept(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(entry.concept, []).append(entry)
    return groups

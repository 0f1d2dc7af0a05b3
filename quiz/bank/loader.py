"""Loads the bank, reading only the files that changed since the cache was written."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from quiz.bank.bank import Bank
from quiz.bank.bank_cache import BankCache, Index
from quiz.bank.models import SHIPPED, Deck
from quiz.bank.precompiled import QUESTIONS, Precompiled
from quiz.bank.sources import Source, own_sources, shipped_sources
from quiz.bank.syllabus import SOURCES, Syllabus, read_syllabus
from quiz.cache import stamp
from quiz.files import shown_name
from quiz.home import Home

Track = Callable[[list[Source]], Iterable[Source]]
"""Wraps the files that have to be read, to show progress."""


def load_bank(home: Home, shipped: Path = QUESTIONS, track: Track = iter) -> Bank:
    cache = BankCache(home.cache)
    syllabus_stamps = [stamp(shipped / name) for name in SOURCES]
    index = cache.read()
    if index is None or index.syllabus_stamps != syllabus_stamps:
        index = Index(syllabus_stamps, read_syllabus(shipped))

    sources = shipped_sources(shipped) + own_sources(home)
    files = [(os.fsencode(source.path), source.stamp) for source in sources]
    if files != index.files:
        unchanged = dict(zip(index.files, index.decks, strict=True))
        decks = {s: unchanged[f] for s, f in zip(sources, files, strict=True) if f in unchanged}
        decks |= _read([s for s in sources if s not in decks], index.syllabus, shipped, track)
        index.files, index.decks = files, [decks[source] for source in sources]
        bank = Bank(index.syllabus, index.decks)
        index.edition, index.faults = bank.edition, bank.faults
        index = cache.write(index)
    bank = Bank(index.syllabus, index.decks, index.edition)
    bank.faults = index.faults  # finding them again would read every deck's entries
    return bank


def shipped_alone() -> Bank:
    """It neither reads nor writes a cache."""
    syllabus, sources = read_syllabus(QUESTIONS), shipped_sources(QUESTIONS)
    decks = _read(sources, syllabus, QUESTIONS, iter)
    return Bank(syllabus, [decks[source] for source in sources])


def _read(
    sources: list[Source], syllabus: Syllabus, shipped: Path, track: Track
) -> dict[Source, Deck]:
    decks = _precompiled(sources, shipped)
    unread = track([source for source in sources if source not in decks])
    return decks | {source: source.read(syllabus.topic_ids) for source in unread}


def precompiled_decks(folder: Path) -> Precompiled[Deck]:
    return Precompiled(folder, "decks", Deck)


def _precompiled(sources: list[Source], shipped: Path) -> dict[Source, Deck]:
    by_path = {Path(source.path): source for source in sources if source.deck == SHIPPED}
    found = precompiled_decks(shipped).find(by_path) if by_path else {}
    return {by_path[path]: deck.moved_to(shown_name(str(path))) for path, deck in found.items()}

"""Opening the bank and the learner's data for a command."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from importlib import import_module

from quiz.activities.learner import Learner
from quiz.bank.bank import Bank
from quiz.bank.loader import load_bank
from quiz.bank.models import SHIPPED
from quiz.bank.sources import Source
from quiz.home import Home
from quiz.records import Answer

SLOW_BYTES, SLOW_ANSWERS = 4 * 2**20, 30_000
"""Reading more YAML, or more of the log, than this gets a progress bar."""


def open_bank() -> Bank:
    return load_bank(Home.locate(), track=_reading_decks)


@contextmanager
def open_learner(needed_next: str = "") -> Iterator[Learner]:
    """That module is loaded while a second process may still be folding the log."""
    home = Home.locate()
    with ExitStack() as meanwhile:
        bank = load_bank(home, track=partial(_reading_decks_beside_the_log, home, meanwhile))
        if needed_next:
            import_module(needed_next)
    with closing(Learner(home, bank, track=_reading_answers)) as learner:
        yield learner


def _reading_decks_beside_the_log(
    home: Home, meanwhile: ExitStack, sources: list[Source]
) -> Iterator[Source]:
    if sum(source.size for source in sources if source.deck != SHIPPED) >= SLOW_BYTES:
        from quiz.cli.prefold import folding_meanwhile

        meanwhile.enter_context(folding_meanwhile(home))
    return _reading_decks(sources)


def _reading_decks(sources: list[Source]) -> Iterator[Source]:
    total = sum(source.size for source in sources)
    if total < SLOW_BYTES or not sys.stderr.isatty():
        yield from sources
        return
    from click import progressbar

    with progressbar(length=total, label="問題を読み込み中", file=sys.stderr) as bar:
        for source in sources:
            yield source
            bar.update(source.size)


def _reading_answers(answers: Iterable[Answer], count: int) -> Iterator[Answer]:
    if count < SLOW_ANSWERS or not sys.stderr.isatty():
        yield from answers
        return
    from click import progressbar

    with progressbar(answers, count, "記録を集計中", file=sys.stderr, update_min_steps=2000) as bar:
        yield from bar


def warn_of_faults(bank: Bank) -> None:
    """For commands that print: what could not be read is missing from their output."""
    for fault in bank.faults:
        print(fault, file=sys.stderr)

"""Keeps a learner's history in step with the logs, and cached between launches."""

import heapq
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from math import inf
from pathlib import Path

from msgspec import Struct, msgpack

import quiz.learning
from quiz.cache import Cache, code_in
from quiz.home import Home
from quiz.learning.blueprint import Blueprint
from quiz.learning.history import History
from quiz.records import Answer, LogPosition, Stretch
from quiz.store import readings
from quiz.store.answers import AnswerLog
from quiz.store.database import Database
from quiz.store.exposures import ExposureLog

LEARNING = Path(quiz.learning.__file__).parent
Event = Answer | Stretch
Track = Callable[[Iterable[Answer], int], Iterable[Answer]]
"""Wraps the answers that have to be taken in, given about how many, to show progress."""


def untracked(answers: Iterable[Answer], count: int) -> Iterable[Answer]:
    return answers


class _Snapshot(Struct):
    blueprint: int
    """The fingerprint of the one that it was read by."""
    history: memoryview
    """Left encoded until it is used: a lesson or a lab opens without it."""
    answers: LogPosition = LogPosition()
    readings: tuple[int, int] = readings.START
    ahead: tuple[Sequence[Stretch], Sequence[Answer]] = ((), ())
    """What was dated in the future, and is left out of `history` so that the present can follow."""


class Chronicle:
    def __init__(
        self, home: Home, database: Database, blueprint: Blueprint, clock: Callable[[], float]
    ) -> None:
        self._database, self._blueprint, self._clock = database, blueprint, clock
        self._answers, self._exposures = AnswerLog(database), ExposureLog(database)
        self._readings = readings.ReadingLog(database)
        self._cache = Cache(home.cache / "history.msgpack", _Snapshot, code_in(LEARNING))
        cached = self._cache.read()
        is_current = cached and cached.blueprint == blueprint.fingerprint
        self._snapshot = cached if cached and is_current else self._empty()
        self._is_saved = True
        self._with_the_future: History | None = None

    def _empty(self) -> _Snapshot:
        empty = History.empty(self._blueprint)
        return _Snapshot(self._blueprint.fingerprint, _encoded(empty))

    @cached_property
    def _past(self) -> History:
        return _decoded(self._snapshot.history)

    @property
    def history(self) -> History:
        """As of the last `catch_up`."""
        if self._with_the_future is None:
            self._with_the_future = self._past
            if any(self._snapshot.ahead):
                self._with_the_future = _decoded(_encoded(self._past))
                self._fold(self._with_the_future, self._snapshot.ahead)
        return self._with_the_future

    def catch_up(self, track: Track = untracked) -> None:
        """Takes in what is new, and starts over if the past has changed."""
        taken_in = self._snapshot.answers, self._snapshot.readings
        if (self._answers.position(), self._readings.position()) == taken_in:
            return
        with self._database.transaction("DEFERRED"):
            if not self._continues():
                self._snapshot = self._empty()
                self._past = _decoded(self._snapshot.history)
            self._take_in(track)
        self._with_the_future, self._is_saved = None, False

    def _continues(self) -> bool:
        snapshot, history = self._snapshot, self._past
        amendable = history.latest.answer.id if history.latest else 0
        # The last event may be a reading, which the answer log's own position does not know of.
        position = snapshot.answers._replace(at=history.at)
        return (
            self._answers.continues(position, amendable)
            and self._readings.continues(snapshot.readings)
            and all(each.at >= history.at for each in self._readings.since(snapshot.readings))
        )

    def _take_in(self, track: Track) -> None:
        snapshot, history = self._snapshot, self._past
        start, end = snapshot.answers._replace(at=history.at), self._answers.position()
        if history.latest and end.amendment != start.amendment:
            history.amend(self._answers.get(history.latest.answer.id))
        for question, at in self._exposures.first(after=start.exposure).items():
            history.expose(question, at)
        answers = track(self._answers.since(start), end.answer - start.answer)
        stretches = self._readings.since(snapshot.readings)
        old_stretches, old_answers = snapshot.ahead
        logs = old_stretches, stretches, old_answers, answers
        later = self._fold(history, logs, until=self._clock())
        snapshot.ahead = (
            [each for each in later if isinstance(each, Stretch)],
            [each for each in later if isinstance(each, Answer)],
        )
        snapshot.answers, snapshot.readings = end, self._readings.position()

    def _fold(
        self, history: History, logs: Iterable[Iterable[Event]], until: float = inf
    ) -> list[Event]:
        """Returns the events that are later than that."""
        later = []
        for event in heapq.merge(*logs, key=lambda event: event.at):
            if event.at > until:
                later.append(event)
            elif isinstance(event, Answer):
                history.add(event, self._blueprint)
            else:
                history.add_reading(event, self._blueprint)
        return later

    def save(self) -> None:
        if not self._is_saved:
            self._snapshot.history = _encoded(self._past)
            self._cache.write(self._snapshot)
            self._is_saved = True


def _encoded(history: History) -> memoryview:
    return memoryview(msgpack.encode(history))


def _decoded(history: memoryview) -> History:
    """Not strictly, since a flag that came from SQLite is 0 or 1."""
    return msgpack.decode(history, type=History, strict=False)

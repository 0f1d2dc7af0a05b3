"""Everything that is derived from the logs, brought up to date one event at a time."""

from math import inf
from typing import Literal, TypeVar

from msgspec import Struct, field

from quiz.learning.blueprint import Blueprint
from quiz.learning.model import Model
from quiz.learning.tally import Tally
from quiz.learning.trace import HOUR, NO_SIGNS, SITTING, Trace
from quiz.records import Answer, Stretch

IDLE_AFTER = 180
"""No question counts for more seconds of study than this."""
QUICKEST_ANSWER = 3
"""Nobody reads a question in fewer seconds, so such a time says nothing about pace."""
JUST_READ = HOUR
"""For this long after a lesson was open, an answer on one of its terms proves nothing."""

State = Literal["right", "unsure", "missed"]
Key = TypeVar("Key")
Value = TypeVar("Value")


class ConceptRecord(Struct, frozen=True, array_like=True, gc=False):
    """What study is planned by. Unlike the trace, it leaves out answers that were taken back."""

    at: float = 0
    answers: int = 0
    right: int = 0
    run: int = 0
    """Sure, right answers since the last miss, to questions not seen in that sitting."""
    missed_last: bool = False
    misses: int = 0
    """In a row, since its lesson's closing questions. Retries aside."""


class QuestionRecord(Struct, frozen=True, array_like=True, gc=False):
    at: float
    state: State


class Day(Struct, array_like=True):
    time: Tally = field(default_factory=Tally)
    """The answers, and the seconds of study: feedback and lessons included."""
    thinking: Tally = field(default_factory=Tally)
    """Seconds until the answer, where they are plausible."""
    first_attempts: Tally = field(default_factory=Tally)


class Latest(Struct, array_like=True, gc=False):
    """The latest answer and what it replaced, so that it can be amended in place."""

    answer: Answer
    is_fresh: bool
    is_a_test: bool
    """Unaided, and not seen in that sitting, so that a right answer is worth something."""
    is_traced: bool
    trace: Trace
    concept: ConceptRecord | None
    question: QuestionRecord | None


NO_TRACE, NO_RECORD = Trace(), ConceptRecord()


class History(Struct):
    """Answers and stretches of reading must be added in order of time."""

    model: Model
    at: float = 0
    """The instant of the last event."""
    latest: Latest | None = None
    traces: dict[str, Trace] = {}
    concepts: dict[str, ConceptRecord] = {}
    questions: dict[str, QuestionRecord] = {}
    exposed: dict[str, float] = {}
    """When a question was first shown other than by an answer that stands."""
    opened_at: dict[str, float] = {}
    read_at: dict[str, float] = {}
    """By term: when its lesson was last open, and last read to the end."""
    days: dict[int, Day] = {}
    topic_time: dict[str, Tally] = {}
    """Seconds per question in study, feedback included, where they are plausible."""
    confusions: dict[tuple[str, str], int] = {}
    slips: dict[tuple[str, str], int] = {}

    @classmethod
    def empty(cls, blueprint: Blueprint) -> "History":
        return cls(Model.untrained(blueprint))

    def has_seen(self, question: str) -> bool:
        return question in self.questions or question in self.exposed

    def seen(self) -> dict[str, float]:
        """Every question that is no longer fresh, with when it was shown."""
        return self.exposed | {id: record.at for id, record in self.questions.items()}

    def just_read(self, concept: str, now: float) -> bool:
        return concept in self.opened_at and now - self.opened_at[concept] < JUST_READ

    def signs(self, concept: str, now: float) -> tuple[float, ...]:
        if concept not in self.traces and concept not in self.read_at:
            return NO_SIGNS
        return self.traces.get(concept, NO_TRACE).signs(self.read_at.get(concept, -inf), now)

    def expose(self, question: str, at: float) -> None:
        """May be called ahead of the answers that came before it."""
        self.exposed[question] = min(at, self.exposed.get(question, inf))

    def add_reading(self, stretch: Stretch, blueprint: Blueprint) -> None:
        lesson = blueprint.bank.lessons.get(stretch.lesson)
        if lesson and stretch.state != "skipped":
            self.opened_at |= dict.fromkeys(lesson.teaches, stretch.at)
        if lesson and stretch.state == "finished":
            self.read_at |= dict.fromkeys(lesson.teaches, stretch.at)
        if stretch.seconds:
            self._day(stretch.day).time.total += stretch.seconds
        self.at = stretch.at

    def add(self, answer: Answer, blueprint: Blueprint) -> None:
        """A first launch runs this for the whole log, so it and its helpers spare calls."""
        earlier = self.questions.get(answer.question)
        is_unaided = not (
            answer.mode in ("retry", "lesson")
            or answer.helped
            or self.just_read(answer.concept, answer.at)
        )
        shown_at = earlier.at if earlier else self._exposed_by(answer.question, answer.at)
        is_fresh = is_unaided and shown_at is None
        is_a_test = is_unaided and (shown_at is None or answer.at - shown_at > SITTING)
        is_forecast = answer.concept in blueprint.area_of
        is_examined = is_forecast and blueprint.examines(answer)
        trace = self.traces.get(answer.concept, NO_TRACE)
        if is_examined and answer.generated and is_unaided:
            self.model.observe_calculation(answer)
        elif is_examined and is_fresh:
            self._add_evidence(answer, trace, blueprint)
        self._add_time(answer, is_fresh)

        # The trace of a concept in the forecast holds only the kind of question that is forecast.
        is_traced = not is_forecast or (is_examined and not answer.generated)
        concept = self.concepts.get(answer.concept)
        self.latest = Latest(answer, is_fresh, is_a_test, is_traced, trace, concept, earlier)
        self._apply(self.latest)
        self.at = answer.at

    def _add_evidence(self, answer: Answer, trace: Trace, blueprint: Blueprint) -> None:
        signs = self.signs(answer.concept, answer.at)
        self.model.observe(answer, blueprint.groups[answer.concept], signs)
        if not trace.fresh:
            self.model.count_concept(blueprint.area_of[answer.concept], blueprint)

    def amend(self, answer: Answer) -> None:
        """The latest answer has been marked as sure or unsure, or taken back."""
        latest = self.latest
        assert latest and latest.answer.id == answer.id
        if not latest.answer.retracted:
            self._count(latest.answer, -1)
        _put(self.concepts, answer.concept, latest.concept)
        _put(self.questions, answer.question, latest.question)
        latest.answer = answer
        self._apply(latest)

    def _exposed_by(self, question: str, now: float) -> float | None:
        exposed = self.exposed.get(question, inf)
        return exposed if exposed <= now else None

    def _apply(self, latest: Latest) -> None:
        """Everything that an amendment can change."""
        answer = latest.answer
        if latest.is_traced:
            self.traces[answer.concept] = _traced(latest)
        if answer.retracted:
            self.expose(answer.question, answer.at)
            return
        self.concepts[answer.concept] = _recorded(latest)
        self.questions[answer.question] = QuestionRecord(answer.at, _state(answer))
        self._count(answer, 1)

    def _count(self, answer: Answer, step: int) -> None:
        if not answer.blank:
            self.days[answer.day].time.count += step
        if answer.mix_up and answer.mix_up != answer.concept:
            pair = min(answer.concept, answer.mix_up), max(answer.concept, answer.mix_up)
            _put(self.confusions, pair, self.confusions.get(pair, 0) + step or None)
        if answer.slip:
            slip = answer.question, answer.slip
            _put(self.slips, slip, self.slips.get(slip, 0) + step or None)

    def _day(self, ordinal: int) -> Day:
        return self.days.get(ordinal) or self.days.setdefault(ordinal, Day())

    def _topic_time(self, topic: str) -> Tally:
        return self.topic_time.get(topic) or self.topic_time.setdefault(topic, Tally())

    def _add_time(self, answer: Answer, is_fresh: bool) -> None:
        thinking = IDLE_AFTER if answer.seconds > IDLE_AFTER else answer.seconds
        gap = answer.at - self.at
        spent = gap if thinking < gap < IDLE_AFTER and answer.mode != "exam" else thinking
        day = self._day(answer.day)
        day.time.total += spent
        if is_fresh:
            day.first_attempts.add(answer.outcome == "right")
        if thinking >= QUICKEST_ANSWER and not answer.blank and answer.mode != "retry":
            day.thinking.add(thinking)
            if answer.mode != "exam":
                self._topic_time(answer.topic).add(spent)


def _state(answer: Answer) -> State:
    if answer.outcome != "right":
        return "missed"
    return "unsure" if answer.unsure else "right"


def _traced(latest: Latest) -> Trace:
    answer = latest.answer
    if latest.is_fresh:
        trace = latest.trace.after_fresh(answer)
    else:
        trace = latest.trace.after_repeat(answer, latest.is_a_test)
    # A mock exam gives no feedback, and may never be reviewed.
    return trace if answer.mode == "exam" else trace.after_study(answer.at)


def _recorded(latest: Latest) -> ConceptRecord:
    answer, before = latest.answer, latest.concept or NO_RECORD
    is_right = answer.outcome == "right"
    if not is_right or answer.unsure:
        run, missed_last = 0, True
    elif latest.is_a_test:
        run, missed_last = before.run + 1, False
    else:
        run, missed_last = before.run, before.missed_last
    if answer.mode == "retry" or answer.blank:
        misses = before.misses
    else:
        misses = 0 if is_right or answer.mode == "lesson" else before.misses + 1
    answers, right = before.answers + 1, before.right + is_right
    return ConceptRecord(answer.at, answers, right, run, missed_last, misses)


def _put(records: dict[Key, Value], key: Key, value: Value | None) -> None:
    """None removes the record."""
    if value is None:
        records.pop(key, None)
    else:
        records[key] = value

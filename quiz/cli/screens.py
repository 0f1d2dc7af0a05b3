"""The commands that open the interface."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from quiz import startup
from quiz.errors import UserError

if TYPE_CHECKING:
    from quiz.activities.learner import Learner
    from quiz.activities.proctor import Order
    from quiz.ui.app import Destination
    from quiz.ui.screens.page import Page


def has_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


@contextmanager
def _learner() -> Iterator["Learner"]:
    startup.before_the_interface()
    from quiz.cli.session import open_learner

    with open_learner(needed_next="quiz.ui.routes") as learner:
        yield learner


def _run(learner: "Learner", first: "Destination | Callable[[], Page]") -> None:
    from quiz.cli.process import run_app
    from quiz.ui.routes import app_for

    if not has_terminal():
        raise UserError("このコマンドは端末で実行してください（入出力が端末ではありません）")
    run_app(app_for(learner, first), learner.home)


def home() -> None:
    with _learner() as learner:
        _run(learner, "home")


def plan() -> None:
    with _learner() as learner:
        _run(learner, "plan")


def study(
    topic: str | None = None, deck: str | None = None, calc: bool = False, count: int | None = None
) -> None:
    with _learner() as learner:
        from quiz.activities import selections
        from quiz.activities.round import Round

        selection = selections.narrowed(learner.bank, topic, deck, calc)
        selection = selection._replace(size=count or selection.size)
        _run(learner, Round.planned(learner, selection))


def exam(order_for: Callable[["Learner"], "Order | None"]) -> None:
    with _learner() as learner:
        from quiz.ui.screens.exam_start import ExamStartScreen

        _run(learner, partial(ExamStartScreen, order_for(learner)))


def progress() -> None:
    with _learner() as learner:
        _run(learner, "progress")


def glossary(word: str) -> None:
    with _learner() as learner:
        from quiz.ui.screens.glossary import GlossaryScreen

        _run(learner, partial(GlossaryScreen, word))


def lab(name: str | None) -> None:
    with _learner() as learner:
        labs = {lab.id: lab for lab in learner.bank.syllabus.labs}
        if name and name.lower() not in labs:
            raise UserError(f"ラボ「{name}」はありません（あるラボ: {', '.join(labs)}）")
        _run(learner, labs[name.lower()] if name else "labs")


def learn(name: str | None) -> None:
    with _learner() as learner:
        from quiz.activities.course import lesson_or_topics

        found = lesson_or_topics(learner.bank, name) if name else None
        if found is None or isinstance(found, frozenset):
            from quiz.ui.screens.course import CourseScreen

            _run(learner, partial(CourseScreen, found))
        else:
            _run(learner, found)


def search(query: str) -> None:
    with _learner() as learner:
        from quiz.ui.screens.search import SearchScreen

        _run(learner, partial(SearchScreen, query))

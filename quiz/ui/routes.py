"""Which screen shows what. Each is imported when first opened, to keep start-up short."""

from collections.abc import Callable
from importlib import import_module

from quiz import startup
from quiz.activities.learner import Learner
from quiz.activities.round import Round
from quiz.bank.bank import Passage
from quiz.bank.models import Lesson, Term
from quiz.bank.syllabus import ExamFormat, Lab
from quiz.ui.app import Destination, GkenApp, Room
from quiz.ui.screens.page import Page

_ROOMS: dict[Room, tuple[str, str]] = {
    "home": ("home", "HomeScreen"),
    "welcome": ("welcome", "WelcomeScreen"),
    "date": ("welcome", "NewDateScreen"),
    "plan": ("plan", "PlanScreen"),
    "eve": ("eve", "EveScreen"),
    "course": ("course", "CourseScreen"),
    "choose": ("choose", "ChooseScreen"),
    "revisit": ("revisit", "RevisitScreen"),
    "exam": ("exam_start", "ExamStartScreen"),
    "progress": ("progress", "ProgressScreen"),
    "terms": ("glossary", "GlossaryScreen"),
    "search": ("search", "SearchScreen"),
    "labs": ("lab", "LabListScreen"),
    "take_away": ("take_away", "TakeAwayScreen"),
    "settings": ("settings", "SettingsScreen"),
}


def screen_for(destination: Destination) -> Page:
    match destination:
        case Round():
            from quiz.ui.screens.study import StudyScreen

            return StudyScreen(destination)
        case Lesson() | Passage():
            from quiz.ui.screens.reader import ReaderScreen

            return ReaderScreen(destination)
        case Lab():
            from quiz.ui.screens.lab import LabScreen

            return LabScreen(destination)
        case ExamFormat():
            from quiz.activities.proctor import Order
            from quiz.ui.screens.exam_start import ExamStartScreen

            return ExamStartScreen(Order(destination), is_step=True)
        case Term() | tuple():
            from quiz.ui.screens.term import TermScreen

            return TermScreen(*(destination if isinstance(destination, tuple) else [destination]))
        case _:
            module, name = _ROOMS[destination]
            screen: Page = getattr(import_module(f"quiz.ui.screens.{module}"), name)()
            return screen


def app_for(learner: Learner, first: Destination | Callable[[], Page]) -> GkenApp:
    def warm_up() -> None:
        learner.history  # noqa: B018 (decoded at its first use)
        learner.supply.submit(lambda: learner.bank.by_concept)
        learner.supply.submit(lambda: learner.reserve)
        startup.after_the_first_frame(learner.supply.submit)
        learner.supply.submit(learner.prepare_search)

    first_screen = first if callable(first) else lambda: screen_for(first)
    return GkenApp(learner, first_screen, screen_for, warm_up)

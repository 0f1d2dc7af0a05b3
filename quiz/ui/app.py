"""The app: it holds the learner, puts keys in order, and reports errors. Screens do the rest."""

import asyncio
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import Context
from typing import Any, Literal

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.filter import LineFilter
from textual.message import Message
from textual.screen import Screen
from textual.theme import Theme
from textual.widget import Widget

from quiz.activities.learner import Learner
from quiz.activities.round import Round
from quiz.bank.bank import Passage
from quiz.bank.models import Lesson, Term
from quiz.bank.syllabus import ExamFormat, Lab
from quiz.errors import Damaged, UserError
from quiz.startup import collect_garbage
from quiz.text.document import Tone
from quiz.ui.keys import RepeatDetector, SplitSequences, as_pressed, key
from quiz.ui.themes import DARK, LIGHT
from quiz.ui.wide_glyphs import PROBE, WideGlyphs

Room = Literal[
    "home",
    "welcome",
    "date",
    "plan",
    "eve",
    "course",
    "choose",
    "revisit",
    "exam",
    "progress",
    "terms",
    "search",
    "labs",
    "take_away",
    "settings",
]
Destination = Room | Round | Term | tuple[Term, Term] | Lesson | Passage | Lab | ExamFormat
"""What a screen can ask to be shown without knowing the screen that shows it."""

SETTLE_SECONDS = 0.3
"""Background work waits this long, so that it never delays the first frame."""
CHANGE_OF_SCREEN = 0.035
"""Seconds by which it is over."""
LONGEST_CATCH_UP = 1.0


class Notice(Message):
    """A line for the learner, which the screen shows until the next key."""

    def __init__(self, text: str, tone: Tone) -> None:
        super().__init__()
        self.text, self.tone = text, tone


class GkenApp(App[UserError], inherit_bindings=False, inherit_css=False):
    TITLE = "gken"
    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [key("ctrl+c,ctrl+q", "quit"), key("ctrl+z", "suspend_process")]

    def __init__(
        self,
        learner: Learner,
        first_screen: Callable[[], Screen[Any]],
        screen_for: Callable[[Destination], Screen[Any]],
        once_settled: Callable[[], None],
    ) -> None:
        self.learner = learner
        self._colours = self._chosen_theme
        super().__init__()
        self.repeats = RepeatDetector()
        self._split_sequences = SplitSequences()
        self.settled = asyncio.Event()
        self._is_collection_due = False
        self._first_screen, self._screen_for = first_screen, screen_for
        self._once_settled = once_settled
        self._wide_glyphs = WideGlyphs(enabled=False)
        self.animation_level = "none"
        # Neither is used, and each would add a widget and a repaint to every screen.
        self._disable_tooltips = self._disable_notifications = True
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        # Assigning the theme would have every style sheet parsed a second time.
        self.set_reactive(App.theme, self._colours.name)

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from quiz.ui.posix_driver import PosixDriver

        return PosixDriver

    def on_not_utf8(self) -> None:
        self.tell("入力を読めませんでした。端末の文字コードを UTF-8 にしてください。", "bad")

    @property
    def _chosen_theme(self) -> Theme:
        return LIGHT if self.learner.settings.light else DARK

    @property
    def current_theme(self) -> Theme:
        """Ours from the start, or Textual would work out its own theme's shades first."""
        return self._colours

    def apply_theme(self) -> None:
        self._colours = self._chosen_theme
        self.theme = self._colours.name

    def get_default_screen(self) -> Screen[Any]:
        screen = self._first_screen()
        screen._push_result_callback(self, None)  # or it could not be switched for another
        return screen

    def on_mount(self) -> None:
        self.run_worker(self._work_in_background)  # type: ignore[arg-type]
        if self._driver and not self.is_headless:
            self._driver.write(PROBE)

    def on_cursor_position(self, event: events.CursorPosition) -> None:
        self._wide_glyphs.enabled = event.x > 1
        if self._wide_glyphs.enabled:
            self.refresh_css()

    def get_line_filters(self) -> Sequence[LineFilter]:
        """Textual's own are wanted for NO_COLOR alone: no page uses the colours they convert."""
        filters = super().get_line_filters() if self.no_color else ()
        return [*filters, self._wide_glyphs] if self._wide_glyphs.enabled else filters

    async def _work_in_background(self) -> None:
        await asyncio.sleep(SETTLE_SECONDS)
        with self.reporting():
            self._once_settled()
        self.settled.set()

    def free_closed_screens(self) -> None:
        """Left to itself, the collector lets megabytes of them pile up, and then stalls a key."""
        if self.settled.is_set() and not self._is_collection_due:
            self._is_collection_due = True
            # In a new context, since the current one holds the screen that is closing.
            loop = asyncio.get_running_loop()
            loop.call_later(CHANGE_OF_SCREEN, self._collect, context=Context())

    def _collect(self) -> None:
        self._is_collection_due = False
        if not collect_garbage():
            self.free_closed_screens()

    def show(self, destination: Destination) -> None:
        self.push_screen(self._screen_for(destination))

    def show_instead(self, destination: Destination) -> None:
        self.switch_screen(self._screen_for(destination))

    def go_back(self) -> None:
        """A screen that a command opened directly goes back to the home screen."""
        if self.screen is self.screen_stack[0]:
            self.show_instead("home")
        else:
            self.pop_screen()

    def tell(self, text: str, tone: Tone = "warn") -> None:
        if self.screen_stack:
            self.screen.post_message(Notice(text, tone))

    def is_fresh_press(self) -> bool:
        """For a step that a held key must not take."""
        if self.repeats.held:
            self.tell("続けるには、キーを押し直してください。", "muted")
        return not self.repeats.held

    @contextmanager
    def reporting(self, preface: str = "") -> Iterator[None]:
        """Shows a learner's error on the screen. A damaged history ends the app."""
        try:
            yield
        except Damaged as damage:
            self.exit(damage)
        except UserError as error:
            self.tell(f"{preface}{error}", "bad")

    def _handle_exception(self, error: Exception) -> None:
        """A learner's error that no screen can show, as in a repaint, needs no traceback."""
        if isinstance(error, UserError):
            self.exit(error)
        else:
            super()._handle_exception(error)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.MouseDown):
            self.repeats.forget()
        if not isinstance(event, events.Key) or event.is_forwarded:
            await super().on_event(event)
            return
        if self.focused is None and self._split_sequences.swallows(event):
            return
        self.tell("")
        # A key typed ahead waits for its screen to open, and for a field to take what preceded it.
        await _caught_up(self.screen)
        if self.focused:
            await _caught_up(self.focused)
        pressed = as_pressed(event, typing=self.focused is not None)
        self.repeats.note(pressed.key, event.time)
        with self.reporting():
            await super().on_event(pressed)

    def on_text_selected(self) -> None:
        if selected := self.screen.get_selected_text():
            self.copy_to_clipboard(selected)
            self.tell("選択した文字をコピーしました。", "muted")


async def _caught_up(widget: Widget) -> None:
    done = asyncio.Event()
    if widget.call_later(done.set):
        with suppress(TimeoutError):  # it was closed meanwhile
            await asyncio.wait_for(done.wait(), LONGEST_CATCH_UP)

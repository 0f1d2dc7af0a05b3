"""A page whose list follows what is typed in a box above it."""

from importlib import import_module
from typing import ClassVar

from textual.app import ComposeResult

from quiz.ui.keys import key
from quiz.ui.screens.page import WIDE, Page
from quiz.ui.widgets.field import Field


class SearchPage(Page):
    AUTO_FOCUS = "Field"
    ASIDE_FROM = WIDE
    PLACEHOLDER: ClassVar[str] = ""
    BINDINGS = [key("escape", "back", "戻る"), key("f1", "help", "キー", label="F1")]

    def __init__(self, query: str = "") -> None:
        super().__init__()
        self.query_text = query
        self.search(query)

    def search(self, query: str) -> None:
        """Finds what the page is to list."""
        raise NotImplementedError

    def load_indexes(self) -> None:
        """Runs in the background, while the learner starts to type."""
        import_module("rapidfuzz")
        self.learner.glossary.index  # noqa: B018

    def on_mount(self) -> None:
        # `Input.Changed` would come too late for the box and the list to be painted together.
        self.watch(self._field, "value", self._follow_box, init=False)
        self.call_after_refresh(self.learner.supply.submit, self.load_indexes)

    def compose(self) -> ComposeResult:
        self._field = Field(self.query_text, placeholder=self.PLACEHOLDER)
        yield self._field
        yield from super().compose()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("go_to_edge", "search")  # Home, End and / belong to the box

    def _follow_box(self, typed: str) -> None:
        self.query_text = typed
        self.search(typed)
        self.restart()

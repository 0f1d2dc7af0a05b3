"""What most screens are: a title, a document, a second pane where there is room, and key hints."""

import asyncio
from collections.abc import Callable
from typing import Any, ClassVar

from textual import actions, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import Screen

from quiz.bank.bank import Passage
from quiz.text.document import Document, Line, line
from quiz.ui.app import GkenApp, Notice
from quiz.ui.keys import key
from quiz.ui.views.parts import labelled
from quiz.ui.widgets.bars import Hint, HintBar, TitleBar
from quiz.ui.widgets.document_view import DocumentView
from quiz.ui.widgets.painting import LinkFollowed

WIDE = 120
"""The number of columns from which there is room for a second pane."""
_HINT_ORDER = {"Enter": -1, "Esc": 1, "/": 2, "?": 3, "F1": 3}


class Page(Screen[None], inherit_bindings=False):
    app = getters.app(GkenApp)

    AUTO_FOCUS = ""
    BLANK = True  # only a colour shows behind the panes, which Textual then paints more quickly
    IS_MENU: ClassVar[bool] = True
    """Whether it opens with the cursor on its first link."""
    ASIDE_FROM: ClassVar[int | None] = None
    """The number of columns from which its second pane shows, if it has one."""
    ASIDE_FOLLOWS: ClassVar[bool] = True
    """Whether that pane shows something of the cursor's row, or of what is in view."""
    BINDINGS = [
        key("enter", "choose", "決定"),
        key("up,k", "move(-1)"),
        key("down,j", "move(1)", label="↑ ↓", help="選ぶ、スクロール"),
        key("pageup", "turn_page(-1)"),
        key("space", "turn_page(1)", label="Space", help="次のページ"),
        key("pagedown", "turn_page(1)", label="PgDn", help="次のページ"),
        key("home", "go_to_edge(False)"),
        key("end", "go_to_edge(True)"),
        key("tab", "pick_word(1)", help="文中のリンクを選ぶ（Enter で開く）"),
        key("shift+tab", "pick_word(-1)"),
        key("slash", "search", "検索", help="用語、レッスン、問題、メモを検索"),
        key("escape,q", "back", "戻る", help="戻る（q でも）"),
        key("question_mark,f1", "help", "キー", help="このキー一覧"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.learner = self.app.learner
        self.main = DocumentView(self.document, "main", self.IS_MENU)
        self.side = DocumentView(self.aside, "aside")
        self.title_bar = TitleBar(self._span, self.heading, self.status, self.banner)
        self.hint_bar = HintBar(self._span, self.hints, self._key_to_go_on)
        self.uncovered = asyncio.Event()
        self.uncovered.set()

    def heading(self) -> str:
        raise NotImplementedError

    def status(self) -> Line:
        return ()

    def banner(self, width: int) -> list[Line]:
        return []

    def document(self, width: int) -> Document:
        raise NotImplementedError

    def aside(self, width: int) -> Document:
        return []

    def reload(self) -> None:
        """Takes in what may have changed while another screen was on top."""

    @property
    def has_aside(self) -> bool:
        return self.ASIDE_FROM is not None and self.app.size.width >= self.ASIDE_FROM

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield self.main
        if self.has_aside:
            yield self.side
        yield self.hint_bar

    def _span(self) -> range:
        """The columns that the panes take."""
        first, last = self.main.region, (self.side if self.side.is_attached else self.main).region
        return range(first.x, max(first.right, last.right) or self.app.size.width)

    def on_resize(self) -> None:
        if self.has_aside and not self.side.is_attached:
            self.mount(self.side, after=self.main)
        elif self.side.is_attached and self.side.display != self.has_aside:
            self.side.display = self.has_aside
            self.redraw()

    def on_unmount(self) -> None:
        self.app.free_closed_screens()

    def on_screen_suspend(self) -> None:
        self.uncovered.clear()

    def on_screen_resume(self) -> None:
        if not self.uncovered.is_set():
            self.uncovered.set()
            with self.app.reporting():
                self.reload()
            self.redraw()

    def redraw(self) -> None:
        for widget in (self.main, self.side, self.title_bar, self.hint_bar):
            widget.redraw()

    def restart(self) -> None:
        """Shows new content from its top."""
        self.main.restart()
        self.side.restart()
        self.title_bar.redraw()
        self.hint_bar.redraw()

    def on_document_view_moved(self, event: DocumentView.Moved) -> None:
        self.hint_bar.redraw()
        if event.view is self.main and self.has_aside and self.ASIDE_FOLLOWS:
            self.side.restart()

    def picked(self, action: str) -> Any:
        """The argument of the link under the cursor, or None unless it leads to this action."""
        link = self.main.link
        return actions.parse(link)[2][0] if link.startswith(f"{action}(") else None

    def on_notice(self, notice: Notice) -> None:
        notice.stop()
        self.hint_bar.tell(line((notice.text, notice.tone)) if notice.text else ())

    def _listed_bindings(self) -> list[Binding]:
        """One for each action that a key would run now."""
        mine = [each.binding for each in self.active_bindings.values() if each.node is self]
        first_keys = {binding.action: binding for binding in reversed(mine)}
        listed = [binding for binding in mine if first_keys[binding.action] is binding]
        return sorted(listed, key=lambda binding: _HINT_ORDER.get(binding.key_display or "", 0))

    def _key_to_go_on(self) -> str | None:
        """Some pages have another use for Space."""
        if not self.main.goes_on:
            return None
        turning = (each for each in self._listed_bindings() if each.action == "turn_page(1)")
        return next((each.key_display for each in turning), None)

    def hints(self) -> list[Hint]:
        shown = (binding for binding in self._listed_bindings() if binding.show)
        return [Hint(each.key_display or "", each.description, each.action) for each in shown]

    async def on_link_followed(self, event: LinkFollowed) -> None:
        if self.is_active:
            with self.app.reporting():
                await self.follow(event.link)

    async def follow(self, link: str) -> None:
        kind, _, id = link.partition(":")
        if kind == "term":
            self.app.show(self.learner.bank.terms[id])
        elif kind == "lesson":
            id, _, anchor = id.partition("#")
            self.app.show(Passage(self.learner.bank.lessons[id], anchor))
        elif link:
            await self.app.run_action(link, self)

    async def action_choose(self) -> None:
        await self.follow(self.main.link)

    def action_move(self, step: int) -> None:
        self.main.move(step)

    def action_turn_page(self, pages: int) -> None:
        self.main.turn_page(pages)

    def action_go_to_edge(self, end: bool) -> None:
        self.main.go_to_edge(end)

    def action_pick_word(self, step: int) -> None:
        self.main.pick_word(step)

    def action_search(self) -> None:
        self.app.show("search")

    def action_back(self) -> None:
        self.app.go_back()

    def action_help(self) -> None:
        keys = [(each.key_display or "", each.tooltip) for each in self._listed_bindings()]
        keys += [("ドラッグ", "文字を選んでコピー"), ("Ctrl+C", "終了（解答は保存済み）")]
        listed = [labelled(label, meaning) for label, meaning in keys if meaning]
        self.app.push_screen(TextPage("キー一覧", lambda _: listed))


class TextPage(Page):
    """Something to read and close."""

    IS_MENU = False
    BINDINGS = [key("enter", "back", "閉じる"), key("question_mark,f1", "back")]

    def __init__(self, heading: str, source: Callable[[int], Document]) -> None:
        super().__init__()
        self._heading, self._source = heading, source

    def heading(self) -> str:
        return self._heading

    def document(self, width: int) -> Document:
        return self._source(width)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "search"  # it may be open over a mock exam

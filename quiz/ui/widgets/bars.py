"""The bars above and below a page. Textual's `Header` and `Footer` cost more than a frame."""

from collections.abc import Callable
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from quiz.text.cells import clipped, link_at, width_of, wrapped
from quiz.text.document import Line, Span, line
from quiz.ui.themes import Fill
from quiz.ui.widgets.painting import GUTTER, LinkFollowed, painted, unstyled

BETWEEN_HINTS = "  "
MOST_NOTICE_LINES = 6


class Hint(NamedTuple):
    label: str
    meaning: str
    action: str


class Bar(Widget):
    """A few lines across the screen, lined up with the page's text."""

    ALLOW_SELECT = False

    def __init__(self, span: Callable[[], range]) -> None:
        super().__init__()
        self._span = span
        self._rows: list[tuple[Line, Fill]] | None = None
        self._rows_made_for = Region()

    def rows(self, width: int) -> list[tuple[Line, Fill]]:
        raise NotImplementedError

    def redraw(self) -> None:
        self._rows = None
        self.refresh()

    def on_resize(self) -> None:
        if self.region != self._rows_made_for:
            self.redraw()

    def _row(self, y: int) -> tuple[Line, Fill]:
        if self._rows is None:
            span, self._rows_made_for = self._span(), self.region
            margin = Span(" " * (span.start + GUTTER))
            rows = self.rows(len(span) - 2 * GUTTER)
            self._rows = [((margin, *content), fill) for content, fill in rows]
        return self._rows[y] if y < len(self._rows) else ((), "page")

    def render_lines(self, crop: Region) -> list[Strip]:
        return unstyled(self, crop, self.render_line)

    def render_line(self, y: int) -> Strip:
        content, fill = self._row(y)
        return painted(content, self.size.width, self.app.theme, fill)

    def on_click(self, event: events.Click) -> None:
        if link := link_at(self._row(event.y)[0], event.x):
            self.post_message(LinkFollowed(link))


class TitleBar(Bar):
    """The title and the status, and under them a banner that does not scroll."""

    def __init__(
        self,
        span: Callable[[], range],
        title: Callable[[], str],
        status: Callable[[], Line],
        banner: Callable[[int], list[Line]],
    ) -> None:
        super().__init__(span)
        self._title, self._status, self._banner = title, status, banner

    def rows(self, width: int) -> list[tuple[Line, Fill]]:
        status = self._status()
        title = clipped(line((self._title(), "strong")), max(1, width - width_of(status) - 1))
        space = " " * (width - width_of(title) - width_of(status))
        rows: list[tuple[Line, Fill]] = [(line(*title, space, *status), "bar")]
        return rows + [(each, "page") for each in self._banner(width)]


class HintBar(Bar):
    """What the keys do now, under a notice or a word that the page goes on."""

    def __init__(
        self,
        span: Callable[[], range],
        hints: Callable[[], list[Hint]],
        key_to_go_on: Callable[[], str | None],
    ) -> None:
        super().__init__(span)
        self._hints, self._key_to_go_on = hints, key_to_go_on
        self.notice: Line = ()

    def tell(self, notice: Line) -> None:
        if notice != self.notice:
            self.notice = notice
            self.styles.height = 1 + len(self._notice_lines(self.app.size.width - 2 * GUTTER))
            self.redraw()

    def _notice_lines(self, width: int) -> list[Line]:
        width = min(width, len(self._span()) - 2 * GUTTER)
        return wrapped(self.notice, width)[:MOST_NOTICE_LINES]

    def rows(self, width: int) -> list[tuple[Line, Fill]]:
        above = self._notice_lines(width)
        if not self.notice and (key := self._key_to_go_on()):
            above = [(Span(f"↓ 続きがあります（{key}）", "muted", "turn_page(1)"),)]
        rows: list[tuple[Line, Fill]] = [(each, "page") for each in above]
        return [*rows, (_hint_line(self._hints(), width), "bar")]


def _hint_line(hints: list[Hint], width: int) -> Line:
    """Where they do not all fit, the last stays: it opens the list of them all."""

    def needed() -> int:
        return cell_len(BETWEEN_HINTS.join(f"{hint.label} {hint.meaning}" for hint in hints))

    while len(hints) > 2 and needed() > width:
        hints = [*hints[:-2], hints[-1]]
    spans = (
        (Span(label, "accent", action), Span(f" {meaning}", "text", action), Span(BETWEEN_HINTS))
        for label, meaning, action in hints
    )
    return tuple(span for hint in spans for span in hint)

"""Reads the figures in a lesson. A chart's numbers are those that `make figures` stored."""

from collections.abc import Callable
from functools import cache

import msgspec

from engine.chart import Chart
from quiz.bank.fields import Fields
from quiz.bank.precompiled import QUESTIONS
from quiz.bank.yaml_tree import DeckError, Mapping, Node, parse
from quiz.text.document import Branch, Figure, Flow, Grid, Grids, Plot, Skip, Span, Timeline, Tree

RUNS = QUESTIONS / "figures"
MARKED = "*"


def read_figure(kind: str, source: str) -> Figure:
    """`source` starts with as many empty lines as precede it in its file."""
    line = len(source) - len(source.lstrip("\n"))
    if kind not in _KINDS:
        raise DeckError(line, f"図の種類は {'、'.join(_KINDS)} のどれかです")
    read, names = _KINDS[kind]
    fields = Fields(parse(source), line, ("caption", *names))
    return read(fields, fields.text("caption", required=True))


def _texts(fields: Fields, node: Node, name: str) -> tuple[str, ...]:
    return tuple(
        fields.as_text(each, name) for each in (node if isinstance(node, list) else [node])
    )


def _flow(fields: Fields, caption: str) -> Flow:
    steps = tuple(_texts(fields, step, "steps") for step in fields.items("steps", required=True))
    arrows = fields.texts("arrows") or ("",) * (len(steps) - 1)
    if len(arrows) != len(steps) - 1 or not all(steps):
        raise fields.error(
            "arrows", f"arrows は箱の間の数（{len(steps) - 1} 個）だけ書いてください"
        )

    def place(skip: Fields, end: str) -> int:
        name = skip.text(end, required=True)
        places = [index for index, step in enumerate(steps) if name in step]
        if len(places) != 1:
            raise skip.error(end, f"「{name}」は steps に 1 回だけ出てくる名前にしてください")
        return places[0]

    skips = [Fields(node, fields.line, ("from", "to", "label")) for node in fields.items("skips")]
    placed = (Skip(place(each, "from"), place(each, "to"), each.text("label")) for each in skips)
    return Flow(caption, steps, arrows, tuple(placed))


def _tree(fields: Fields, caption: str) -> Tree:
    def branch(node: Node) -> Branch:
        if not isinstance(node, Mapping):
            return Branch(fields.as_text(node, "root"))
        if len(node) != 1:
            raise DeckError(node.line, "枝は {名前: [子, 子]} の形で書いてください")
        ((key, children),) = node.items()
        listed = children if isinstance(children, list) else [children]
        return Branch(node.spellings.get(key, key), tuple(map(branch, listed)))

    return Tree(caption, branch(fields.node("root", required=True)))


def _grids(fields: Fields, caption: str) -> Grids:
    items = fields.items("grids", required=True)
    return Grids(caption, tuple(n if isinstance(n, str) else _grid(n, fields.line) for n in items))


def _grid(node: Node, line: int) -> Grid:
    fields = Fields(node, line, ("title", "rows", "columns", "labels"))
    rows = [_texts(fields, row, "rows") for row in fields.items("rows", required=True)]
    columns, labels = fields.texts("columns"), fields.texts("labels")
    if len({len(each) for each in (*rows, columns or rows[0])}) > 1 or not rows[0]:
        raise fields.error("rows", "rows と columns の長さをそろえてください")
    if labels and len(labels) != len(rows):
        raise fields.error("labels", "labels は行の数だけ書いてください")
    cells = tuple(tuple(map(_cell, row)) for row in rows)
    return Grid(cells, fields.text("title"), columns, labels)


def _cell(written: str) -> Span:
    return Span(written.removesuffix(MARKED), "box" if written.endswith(MARKED) else "text")


def _timeline(fields: Fields, caption: str) -> Timeline:
    events = [_texts(fields, event, "events") for event in fields.items("events", required=True)]
    if any(len(event) != 2 for event in events):
        raise fields.error("events", "出来事は [年, 内容] の形で書いてください（, は引用符の中に）")
    return Timeline(caption, tuple((when, what) for when, what in events))


def _chart(fields: Fields, caption: str) -> Plot:
    run = fields.id("run", required=True)
    module, _, name = run.partition(".")
    if (chart := stored_runs(module).get(name)) is None:
        raise fields.error("run", f"{run} の結果がありません（make figures で作ります）")
    named = Fields(fields.node("series") or Mapping(), fields.line_of("series"))
    words = {series.name: named.text(series.name.lower()) for series in chart.series}
    if len(words) > 1 and (unnamed := {n.lower() for n in words} - named.mapping.keys()):
        raise fields.error("series", f"series に {'、'.join(sorted(unnamed))} の名前が必要です")
    bars = fields.texts("bars")
    if any((len(each.y) if each.kind == "bars" else 0) != len(bars) for each in chart.series):
        raise fields.error("bars", "bars は棒の数だけ書いてください")
    labelled = msgspec.structs.replace(chart, x_label=fields.text("x"), y_label=fields.text("y"))
    return Plot(labelled, caption, words, bars=bars)


@cache
def stored_runs(module: str) -> dict[str, Chart]:
    file = RUNS / f"{module}.json"
    return msgspec.json.decode(file.read_bytes(), type=dict[str, Chart]) if file.exists() else {}


_KINDS: dict[str, tuple[Callable[[Fields, str], Figure], tuple[str, ...]]] = {
    "flow": (_flow, ("steps", "arrows", "skips")),
    "tree": (_tree, ("root",)),
    "grid": (_grids, ("grids",)),
    "timeline": (_timeline, ("events",)),
    "chart": (_chart, ("run", "x", "y", "series", "bars")),
}

"""YAML as plain text, lists and mappings that remember their lines, within fixed limits."""

import re
import unicodedata
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any, TypeAlias

import yaml
from yaml import AliasEvent, MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent

# PyYAML's C extension is faster, and is missing where PyYAML was built without libyaml.
SafeLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
SafeDumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)

MAX_DEPTH = 20
MAX_TEXT = 10_000
MAX_VALUES = 1_000_000
MAX_ALIASED_CHARACTERS = 5_000_000

UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
# An id or a keyword holds no space, so a comment after one cannot be part of it.
_ID_FIELDS = {"id", "topic", "concept", "generator", "mixes_up"}
_WORD_FIELDS = _ID_FIELDS | {"kind", "level", "minor", "answer_position"}
_TOO_DEEP = f"入れ子が深すぎます（上限 {MAX_DEPTH} 段）"
_TOO_MANY = f"値か行が多すぎます（上限 {MAX_VALUES:,}）。デッキを分けてください"
_BAD_COLON = re.compile("[ -]*[a-z_]+(：|:[^ ])")
_COMMENT = re.compile(r"[ \t]+#")


class Mapping(dict[str, "Node"]):
    """Its keys are folded to lower case and half width."""

    __slots__ = ("line", "lines", "spellings")

    def __init__(self, line: int = 1) -> None:
        self.line = line
        self.lines: dict[str, int] = {}
        self.spellings: dict[str, str] = {}
        """Of the keys that were written otherwise."""


class Flawed:
    """Stands where a value could not be read, so that only its own entry is lost."""

    def __init__(self, line: int, cause: str) -> None:
        self.line, self.cause = line, cause


Node: TypeAlias = "str | list[Node] | Mapping | Flawed"


class DeckError(Exception):
    def __init__(self, line: int, cause: str) -> None:
        self.line, self.cause = line, cause


def parse(text: str) -> Node:
    """The file's one document; empty text if it has none."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if found := UNPRINTABLE.search(text):
        raise DeckError(text.count("\n", 0, found.start()) + 1, _control_character(found[0]))
    if max(map(text.count, "\n,")) > MAX_VALUES:  # refuses at a glance what would take seconds
        raise DeckError(1, _TOO_MANY)
    loader = SafeLoader(text)
    try:
        return _Builder(loader.get_event, text).document()
    except (ValueError, OverflowError):  # how the pure-Python scanner meets "\UFFFFFFFF"
        raise DeckError(loader.line + 1, "YAML として読めません（数が大きすぎます）") from None
    except yaml.MarkedYAMLError as error:
        # An unfinished key or quotation is noticed only further on.
        unfinished = re.search("simple key|quoted scalar", error.context or "")
        mark = error.context_mark if unfinished else error.problem_mark
        lines = text.split("\n")
        line = min(mark.line if mark else 0, len(lines) - 1)
        if line and _BAD_COLON.match(lines[line - 1]):  # runs on into the next line
            line -= 1
        cause = f"YAML として読めません（{error.problem}）。{_syntax_hint(lines[line])}"
        raise DeckError(line + 1, _TOO_DEEP if "nesting" in cause else cause) from None


def _control_character(character: str) -> str:
    return f"制御文字 U+{ord(character):04X} は使えません"


def _syntax_hint(line: str) -> str:
    if re.match(r"[ -]*[\t　\xa0]", line):
        return "字下げにはタブや全角スペースではなく、半角スペースを使ってください"
    if line.startswith("```"):
        return "「```」の行を消してください"
    if _BAD_COLON.match(line):
        return "項目名の後には半角のコロンと半角スペースを置いてください"
    return "字下げを確かめ、記号で始まる値や「: 」を含む値は引用符で囲んでください"


@lru_cache
def _key(written: str) -> str | None:
    if UNPRINTABLE.search(written):
        return None
    return unicodedata.normalize("NFKC", written[:80]).lower()


class _Builder:
    """Builds from parser events: PyYAML's own composer has no limits, and drops repeated keys."""

    def __init__(self, next_event: Callable[[], Any], text: str) -> None:
        self._next = next_event
        self._text = text
        self._has_comments = "#" in text and (" #" in text or "\t#" in text)
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._values = 0
        self._characters = 0
        self._aliased = 0

    @cached_property
    def _lines(self) -> list[str]:
        return self._text.split("\n")

    @cached_property
    def _alias_names(self) -> set[str]:
        return set(re.findall(r"\*([\w-]+)", self._text))

    def document(self) -> Node:
        self._next()
        if isinstance(self._next(), yaml.StreamEndEvent):
            return ""
        root = self._node(self._next(), 0, "")
        self._next()
        if not isinstance(after := self._next(), yaml.StreamEndEvent):
            raise DeckError(after.start_mark.line + 1, "「---」で区切った複数の文書は読めません")
        return root

    def _node(self, event: Any, depth: int, field: str) -> Node:
        kind = type(event)
        self._values += 1
        if self._values > MAX_VALUES:
            raise DeckError(_line_of(event), _TOO_MANY)
        if kind is AliasEvent:
            return self._alias(event.anchor, _line_of(event))
        before = self._characters + self._values if event.anchor else 0
        node: Node
        if kind is ScalarEvent:
            node = self._scalar(event, field)
        elif depth >= MAX_DEPTH:
            raise DeckError(_line_of(event), _TOO_DEEP)
        elif kind is MappingStartEvent:
            node = self._mapping(_line_of(event), depth + 1)
        else:
            node = []
            while type(item := self._next()) is not SequenceEndEvent:
                node.append(self._node(item, depth + 1, field))
        if event.anchor:
            self._anchors[event.anchor] = node, self._characters + self._values - before
        return node

    def _alias(self, anchor: str, line: int) -> Node:
        if anchor not in self._anchors:
            return Flawed(line, "「*」で始まる値は引用符で囲んでください（別名が未定義です）")
        node, size = self._anchors[anchor]
        self._characters += size
        self._aliased += size
        if self._aliased > MAX_ALIASED_CHARACTERS:
            limit = f"上限 {MAX_ALIASED_CHARACTERS:,} 文字"
            raise DeckError(line, f"別名（*）を展開した結果が大きすぎます（{limit}）")
        return node

    def _scalar(self, event: Any, field: str) -> Node:
        value: str = event.value
        self._characters += (length := len(value))
        if length > MAX_TEXT:
            return Flawed(_line_of(event), f"文が長すぎます（上限 {MAX_TEXT:,} 文字）")
        if event.tag or (event.anchor and event.anchor not in self._alias_names):
            return Flawed(_line_of(event), "「!」や「&」で始まる値は引用符で囲んでください")
        if event.style:
            found = UNPRINTABLE.search(value)
            return Flawed(_line_of(event), _control_character(found[0])) if found else value
        if self._has_comments and value and field not in _WORD_FIELDS:
            end = event.end_mark
            if end.line < len(self._lines) and _COMMENT.match(self._lines[end.line], end.column):
                fix = "値を引用符で囲むか、コメントを別の行に書いてください"
                return Flawed(end.line + 1, f"「 #」から後ろが切り捨てられます。{fix}")
        return value

    def _mapping(self, line: int, depth: int) -> Mapping:
        mapping, next_event = Mapping(line), self._next
        lines = mapping.lines
        while type(event := next_event()) is not MappingEndEvent:
            key_line = event.start_mark.line + 1
            if type(event) is not ScalarEvent or (key := _key(event.value)) is None:
                raise DeckError(key_line, "項目名として読めません")
            value = self._node(next_event(), depth, key)
            if key in lines:
                value = Flawed(key_line, f"項目 {key} が重複しています（最初は {lines[key]} 行目）")
            mapping[key], lines[key] = value, key_line
            if event.value != key:
                mapping.spellings[key] = event.value
        return mapping


def _line_of(event: Any) -> int:
    line: int = event.start_mark.line
    return line + 1

"""Typed access to one YAML mapping. Whatever does not fit raises with its line and cause."""

import re
import unicodedata
from collections.abc import Collection
from typing import TypeVar

from quiz.bank.yaml_tree import DeckError, Flawed, Mapping, Node

Word = TypeVar("Word", bound=str)
_ID = re.compile(r"\S{1,200}")


class Fields:
    def __init__(self, node: Node, line: int, known: Collection[str] | None = None) -> None:
        if isinstance(node, Flawed):
            raise DeckError(node.line, node.cause)
        if not isinstance(node, Mapping):
            raise DeckError(line, "「項目名: 値」の形で書いてください（コロンとスペースは半角）")
        self.mapping = node
        self.line = node.line
        if known is not None:
            for name in node:
                if name not in known:
                    raise self.unknown(name, known)

    def line_of(self, name: str) -> int:
        return self.mapping.lines.get(name, self.line)

    def error(self, name: str, cause: str) -> DeckError:
        return DeckError(self.line_of(name), cause)

    def unknown(self, name: str, known: Collection[str]) -> DeckError:
        return self.error(name, f"不明な項目 {name} があります（使えるのは {', '.join(known)}）")

    def node(self, name: str, *, required: bool = False) -> Node:
        node = self.mapping.get(name, "")
        if isinstance(node, Flawed):
            raise DeckError(node.line, node.cause)
        if required and not (node.strip() if isinstance(node, str) else node):
            cause = (
                "が空です（# で始まる値は引用符で囲みます）"
                if name in self.mapping
                else "がありません"
            )
            raise self.error(name, f"{name} {cause}")
        return node

    def text(self, name: str, *, required: bool = False) -> str:
        node = self.mapping.get(name, "")
        if isinstance(node, str) and ((text := node.strip()) or not required):
            return text
        return self.as_text(self.node(name, required=required), name)

    def id(self, name: str, *, required: bool = False) -> str:
        value = self.text(name, required=required)
        if value and not _ID.fullmatch(value):
            raise self.error(name, f"{name} は空白を含まない 200 文字以内で書いてください")
        return value

    def one_of(self, name: str, words: Collection[Word], *, required: bool = False) -> Word | None:
        if not (text := self.text(name, required=required)):
            return None
        if (written := unicodedata.normalize("NFKC", text).lower()) not in words:
            raise self.error(name, f"{name} に書けるのは {'、'.join(words)} だけです")
        return next(word for word in words if word == written)

    def items(self, name: str, *, required: bool = False) -> list[Node]:
        node = self.node(name, required=required)
        if node == "":
            return []
        if not isinstance(node, list):
            raise self.error(name, f"{name} はリスト（[a, b] か、各行「- 」）で書いてください")
        return node

    def texts(self, name: str, *, required: bool = False) -> tuple[str, ...]:
        items = self.items(name, required=required)
        return tuple([self.as_text(item, name) for item in items]) if items else ()

    def as_text(self, node: Node, name: str) -> str:
        if isinstance(node, str):
            return node.strip()
        if isinstance(node, Flawed):
            raise DeckError(node.line, node.cause)
        fix = "[ や { で始まる値、「: 」を含む値は引用符で囲んでください"
        raise self.error(name, f"{name} が文になっていません。{fix}")

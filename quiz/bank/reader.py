"""Reads one deck. A faulty entry is reported and left out; the rest is kept."""

import unicodedata
from collections.abc import Callable, Collection
from pathlib import Path

import msgspec

from quiz.bank.choice_order import fixed_order
from quiz.bank.fields import Fields
from quiz.bank.models import (
    LEVELS,
    SHIPPED,
    Choice,
    Deck,
    Entry,
    Fault,
    Question,
    Template,
    Term,
)
from quiz.bank.yaml_tree import DeckError, Mapping, Node, parse
from quiz.errors import UserError
from quiz.files import read_user_text, shown_name

MAX_CHOICES = 9
_POSITIONS = [str(number) for number in range(1, MAX_CHOICES + 1)]
_DECK = ("topic", "terms", "questions")
LONGEST_NAME = 60
_NAMING = ("id", "name", "english", "aliases", "covers", "keywords")
_TERM = (*_NAMING, "definition", "contrast", "level", "needs", "minor", "source", "as_of")
_SHARED = ("id", "topic", "concept", "level", "passage", "apart", "stem", "explanation")
_TEMPLATE = (*_SHARED, "generator", "steps", "slips", "choice", "chart", "source")
_QUESTION = (*_SHARED, "answer", "answer_position", "distractors", "kind", "as_of", "source")
_CHOICE = ("text", "why", "mixes_up")


def read_deck(path: Path, name: str, topics: Collection[str]) -> Deck:
    file = shown_name(str(path))
    try:
        text = path.read_text("utf-8") if name == SHIPPED else read_user_text(path)
    except (OSError, UserError) as error:
        return Deck(file, name, faults=[Fault(file, 1, f"読み込めません: {error}")])
    return parse_deck(text, file, name, topics)


def parse_deck(text: str, file: str, name: str, topics: Collection[str]) -> Deck:
    reader = _Reader(Deck(file, name), topics)
    reader.attempt(lambda: reader.read(parse(text)))
    for term in reader.deck.terms:
        reader.references.pop(term.id, None)
    reader.deck.references = {term: tuple(lines) for term, lines in reader.references.items()}
    return reader.deck


class _Reader:
    def __init__(self, deck: Deck, topics: Collection[str]) -> None:
        self.deck = deck
        self.references: dict[str, list[int]] = {}
        self._topics = topics
        self._topic = ""

    def attempt(self, step: Callable[..., None], *arguments: object) -> None:
        try:
            step(*arguments)
        except DeckError as error:
            self._report(error)

    def _report(self, error: DeckError) -> None:
        self.deck.faults.append(Fault(self.deck.file, error.line, error.cause))

    def read(self, root: Node) -> None:
        if not isinstance(root, Mapping):
            raise DeckError(1, "「questions:」の行の下に問題を並べてください")
        fields = Fields(root, 1)
        for name in root.keys() - _DECK:
            self._report(fields.unknown(name, _DECK))
        self.attempt(self._set_topic, fields)
        for name, read_item in (("terms", self._term), ("questions", self._entry)):
            for node in fields.items(name):
                self.attempt(read_item, node, fields.line_of(name))

    def _set_topic(self, fields: Fields) -> None:
        self._topic = self._topic_of(fields)

    def _topic_of(self, fields: Fields) -> str:
        topic = unicodedata.normalize("NFKC", fields.id("topic")).lower()
        if topic and topic not in self._topics:
            raise fields.error(
                "topic", f"topic {topic} はシラバスにありません（一覧: gken topics）"
            )
        return topic or self._topic

    def _refer(self, term: str, line: int) -> str:
        if term:
            self.references.setdefault(term, []).append(line)
        return term

    def _term_in(self, fields: Fields, name: str) -> str:
        return self._refer(fields.id(name), fields.line_of(name)) if name in fields.mapping else ""

    def _terms_in(self, fields: Fields, name: str) -> tuple[str, ...]:
        return tuple(self._refer(term, fields.line_of(name)) for term in fields.texts(name))

    def _term(self, node: Node, line: int) -> None:
        fields = Fields(node, line, _TERM)
        level = fields.one_of("level", LEVELS, required=self.deck.name == SHIPPED)
        term = Term(
            id=fields.id("id", required=True),
            topic=self._topic,
            name=fields.text("name", required=True),
            english=fields.text("english"),
            aliases=fields.texts("aliases"),
            keywords=fields.texts("keywords"),
            body=fields.text("definition", required=True).encode(),
            contrast=self._terms_in(fields, "contrast"),
            deck=self.deck.name,
            line=fields.line,
            level=level or "standard",
            needs=self._terms_in(fields, "needs"),
            covers=fields.texts("covers"),
            minor=fields.one_of("minor", ("true", "false")) == "true",
            source=fields.text("source"),
            as_of=fields.text("as_of"),
        )
        self.deck.terms.append(term)

    def _entry(self, node: Node, line: int) -> None:
        generated = isinstance(node, Mapping) and "generator" in node
        fields = Fields(node, line, _TEMPLATE if generated else _QUESTION)
        id = fields.id("id", required=True)
        topic = self._topic_of(fields)
        # A question that names no concept is a concept of its own.
        concept = self._term_in(fields, "concept") or f"question:{id}"
        body = (self._template if generated else self._question)(fields, id, topic, concept)
        key = body.key.text if isinstance(body, Question) and self.deck.name == SHIPPED else ""
        entry = Entry(
            id=id,
            topic=topic,
            concept=concept,
            deck=self.deck.name,
            generated=generated,
            line=fields.line,
            body=msgspec.msgpack.encode(body),
            level=fields.one_of("level", LEVELS),
            passage=fields.text("passage"),
            short_key=key if len(key) <= LONGEST_NAME and not key.endswith("。") else "",
            apart=fields.texts("apart"),
        )
        self.deck.entries.append(entry)

    def _question(self, fields: Fields, id: str, topic: str, concept: str) -> Question:
        stem = fields.text("stem", required=True)
        key = self._choice(fields, "answer", fields.node("answer", required=True))
        choices = {key.text: key}
        for node in fields.items("distractors", required=True):
            choice = self._choice(fields, "distractors", node)
            if choices.setdefault(choice.text, choice) is not choice:
                raise fields.error("distractors", f"選択肢「{choice.text}」が重複しています")
            if len(choices) > MAX_CHOICES:
                raise fields.error("distractors", f"選択肢は {MAX_CHOICES} 個までです")
        question = Question(
            id=id,
            topic=topic,
            concept=concept,
            deck=self.deck.name,
            stem=stem,
            choices=tuple(choices.values()),
            answer=0,
            explanation=fields.text("explanation"),
            kind=fields.one_of("kind", ("situation",)) or "",
            as_of=fields.text("as_of"),
            source=fields.text("source"),
        )
        if order := self._order(fields, list(choices)):
            return msgspec.structs.replace(question.reordered(order), ordered=True)
        return question

    def _order(self, fields: Fields, choices: list[str]) -> list[int] | None:
        """None if the choices, of which the key is the first, are to be shuffled."""
        if position := fields.one_of("answer_position", _POSITIONS[: len(choices)]):
            order = list(range(1, len(choices)))
            order.insert(int(position) - 1, 0)
            return order
        # The bank's own standard forbids citing a choice.
        return None if self.deck.name == SHIPPED else fixed_order(choices)

    def _choice(self, parent: Fields, name: str, node: Node) -> Choice:
        if not isinstance(node, Mapping):
            if text := parent.as_text(node, name):
                return Choice(text)
            raise parent.error(name, "空の選択肢があります（# で始まる値は引用符で囲みます）")
        fields = Fields(node, node.line, _CHOICE)
        text, why = fields.text("text", required=True), fields.text("why")
        return Choice(text, why, self._term_in(fields, "mixes_up"))

    def _template(self, fields: Fields, id: str, topic: str, concept: str) -> Template:
        slips = Fields(fields.node("slips", required=True), fields.line_of("slips"))
        chart = Fields(node, fields.line_of("chart")) if (node := fields.node("chart")) else None
        return Template(
            id=id,
            topic=topic,
            concept=concept,
            deck=self.deck.name,
            generator=fields.id("generator", required=True),
            stem=fields.text("stem", required=True),
            steps=fields.texts("steps", required=True),
            slips={name: self._slip(slips, name) for name in slips.mapping},
            choice=fields.text("choice") or "$value",
            explanation=fields.text("explanation"),
            chart={name: chart.text(name) for name in chart.mapping} if chart else {},
            source=fields.text("source"),
        )

    def _slip(self, slips: Fields, name: str) -> Choice:
        if not isinstance(node := slips.node(name), Mapping):
            return Choice("", slips.text(name, required=True), slip=name)
        fields = Fields(node, node.line, ("why", "mixes_up"))
        return Choice(
            "", fields.text("why", required=True), self._term_in(fields, "mixes_up"), name
        )

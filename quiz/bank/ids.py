"""Several decks' terms, or their questions, by id."""

from collections.abc import Callable
from typing import Generic, TypeVar

from quiz.bank.models import SHIPPED, Deck, Entry, Fault, Term

Item = TypeVar("Item", Entry, Term)


class ById(Generic[Item]):
    """Of two with one id, the first is kept."""

    def __init__(self, decks: list[Deck], items_in: Callable[[Deck], list[Item]]) -> None:
        self.items: dict[str, Item] = {}
        self.faults: list[Fault] = []
        self._decks, self._contested = decks, set[str]()
        index = self.items
        for deck in decks:
            for item in items_in(deck):
                if (first := index.setdefault(item.id, item)) is not item:
                    self._repeated(deck, item, first)
        for id in self._contested:
            del index[id]

    def _repeated(self, deck: Deck, item: Item, first: Item) -> None:
        self._report(deck.file, item, first)
        if first.deck not in (SHIPPED, item.deck):
            file = next(each.file for each in self._decks if each.name == first.deck)
            self._report(file, first, item)
            # Either deck may own this id's history, so neither question is asked until it is fixed.
            stems = {each.open().stem for each in (item, first) if isinstance(each, Entry)}
            if len(stems) > 1:
                self._contested.add(item.id)

    def _report(self, file: str, here: Item, other: Item) -> None:
        where = f"デッキ {other.deck} " if other.deck else "同梱の問題集"
        cause = f"id {here.id} が重複しています（{where}の {other.line} 行目と同じです）"
        self.faults.append(Fault(file, here.line, cause))

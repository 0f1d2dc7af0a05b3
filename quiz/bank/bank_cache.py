"""The bank between launches: an index, which is read whole, and a shelf that is read as needed."""

from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from msgspec import Struct, msgpack
from msgspec.structs import replace

from quiz.bank.models import Deck, Fault
from quiz.bank.shelf import AnyCard, Shelf, shelve
from quiz.bank.syllabus import Syllabus
from quiz.cache import Cache, Stamp, code_in, stamp
from quiz.files import replacing

_WRITE_BYTES = 2**18


class Index(Struct):
    syllabus_stamps: list[Stamp]
    syllabus: Syllabus
    files: list[tuple[bytes, Stamp]] = []
    """Their paths, which need not be text."""
    decks: list[Deck] = []
    """One for each file."""
    faults: list[Fault] = []
    """Of the bank that they make together."""
    edition: bytes = b""
    shelf: Stamp | None = None


class BankCache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._index = Cache(folder / "bank.msgpack", Index, code_in(Path(__file__).parent))

    def _shelf_of(self, index: Index) -> Path:
        """Named by edition, since Windows cannot replace a file that another launch holds."""
        return self._folder / f"{index.edition.hex()}.shelf"

    def read(self) -> Index | None:
        with suppress(OSError):
            if (index := self._index.read()) and stamp(self._shelf_of(index)) == index.shelf:
                return self._with_its_shelf(index)
        return None

    def write(self, index: Index) -> Index:
        """Returns it as `read` would, which frees its bodies, or as it was if there is no room."""
        for old in self._folder.glob("*.shelf"):
            with suppress(OSError):
                old.unlink()
        shelf = self._shelf_of(index)
        with suppress(OSError):
            with replacing(shelf) as scratch, scratch.open("wb", _WRITE_BYTES) as file:
                decks = [_shelved(deck, file) for deck in index.decks]
            self._index.write(written := replace(index, decks=decks, shelf=stamp(shelf)))
            return self._with_its_shelf(written)
        return index

    def _with_its_shelf(self, index: Index) -> Index:
        shelf = Shelf(self._shelf_of(index))
        for deck in index.decks:
            deck.shelf, deck.terms = shelf, shelf.holding(deck.terms)
        return index


def _shelved(deck: Deck, file: BinaryIO) -> Deck:
    def shelved(cards: list[AnyCard]) -> list[AnyCard]:
        return [replace(card, body=shelve(card.encoded, file), shelf=None) for card in cards]

    entries = shelved(deck.entries)
    cards = shelve(msgpack.encode(entries), file) if entries else entries
    return replace(deck, terms=shelved(deck.terms), cards=cards, shelf=None)

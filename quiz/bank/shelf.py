"""Questions and definitions, in a cache file from which each is read only when it is wanted."""

import struct
import threading
import weakref
import zlib
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from msgspec import Struct
from msgspec.structs import force_setattr

from quiz.errors import UserError

AnyCard = TypeVar("AnyCard", bound="Card")
_HEADER = struct.Struct("<II")
"""A body's length and checksum."""


def shelve(body: bytes, file: BinaryIO) -> int:
    """Adds it to what will be a shelf, and returns its place."""
    place = file.tell()
    file.write(_HEADER.pack(len(body), zlib.crc32(body)) + body)
    return place


class Shelf:
    """Its file stays open, so the cache may be deleted or rebuilt while the program runs."""

    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, threading.Lock()
        self._file = path.open("rb")
        weakref.finalize(self, self._file.close)

    def read(self, place: int) -> bytes:
        with self._lock, suppress(OSError, struct.error):
            self._file.seek(place)
            length, checksum = _HEADER.unpack(self._file.read(_HEADER.size))
            if length and zlib.crc32(body := self._file.read(length)) == checksum:
                return body
        with suppress(OSError):
            self._path.touch()  # the next launch sees a changed file, and rebuilds it
        raise UserError("問題のキャッシュを読めません。gken を起動し直すと作り直します。")

    def holding(self, cards: list[AnyCard]) -> list[AnyCard]:
        """Tells cards that were just decoded where their bodies are."""
        for card in cards:
            force_setattr(card, "shelf", self)
        return cards


class Card(Struct, frozen=True, array_like=True, gc=False, kw_only=True):
    """An index card, whose body stays encoded until it is asked for."""

    body: bytes | int
    """Encoded, or its place on the shelf."""
    shelf: Shelf | None = None

    @property
    def encoded(self) -> bytes:
        if isinstance(self.body, bytes):
            return self.body
        assert self.shelf
        return self.shelf.read(self.body)

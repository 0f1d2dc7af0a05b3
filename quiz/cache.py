"""Checksummed cache files. One that is missing, damaged or stale simply reads as None."""

import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from quiz.files import replacing

T = TypeVar("T")
Stamp = tuple[int, int, int]


def stamp(path: "os.PathLike[str] | str") -> Stamp:
    """Changes whenever the file does."""
    status = os.stat(path)  # noqa: PTH116 (building a Path per file shows at start-up)
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def code_in(folder: Path) -> int:
    """A salt that changes whenever a module in the folder does."""
    code = sorted(stamp(file) for file in os.scandir(folder) if file.name.endswith(".py"))
    return zlib.crc32(repr(code).encode())


class Cache(Generic[T]):
    """Holds one value, for as long as the salt stays the same."""

    def __init__(self, path: Path, kind: type[T], salt: int) -> None:
        self._path, self._kind, self._salt = path, kind, salt.to_bytes(4)

    def read(self) -> T | None:
        with suppress(OSError, msgspec.DecodeError):
            contents = memoryview(self._path.read_bytes())
            header, data = contents[:8], contents[8:]
            if header == self._header(data):
                # Not strict, since a flag that came from SQLite is 0 or 1.
                return msgspec.msgpack.decode(data, type=self._kind, strict=False)
        return None

    def is_current(self) -> bool:
        """At a glance: only `read` notices damage."""
        with suppress(OSError), self._path.open("rb") as file:
            return file.read(4) == self._salt
        return False

    def write(self, value: T) -> None:
        data = msgspec.msgpack.encode(value)
        with suppress(OSError), replacing(self._path) as scratch, scratch.open("wb") as file:
            file.writelines((self._header(data), data))

    def _header(self, data: bytes | memoryview) -> bytes:
        return self._salt + zlib.crc32(data).to_bytes(4)

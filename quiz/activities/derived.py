"""What is worked out from the bank alone, and kept between launches."""

import zlib
from collections.abc import Callable
from typing import Generic, TypeVar

from quiz.activities.chronicle import LEARNING
from quiz.bank.bank import Bank
from quiz.cache import Cache, code_in
from quiz.home import Home

T = TypeVar("T")


class Derived(Generic[T]):
    def __init__(
        self, home: Home, bank: Bank, name: str, kind: type[T], work_out: Callable[[], T]
    ) -> None:
        salt = zlib.crc32(bank.edition, code_in(LEARNING))
        self._cache, self._work_out = Cache(home.cache / f"{name}.msgpack", kind, salt), work_out

    def get(self) -> T:
        if (value := self._cache.read()) is None:
            self._cache.write(value := self._work_out())
        return value

    def prepare(self) -> None:
        """Makes a later `get` quick, without holding the value in memory until then."""
        if not self._cache.is_current():
            self._cache.write(self._work_out())

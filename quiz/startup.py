"""Everything that is tuned to show the first frame soon, and to keep keys quick after it."""

import gc
import importlib
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

SWITCH_SECONDS = 0.0001
"""While the engine loads, the interface waits this long for the interpreter at every turn."""
LIBRARY_MODULES = 200
"""Fewer are not worth a freeze, which also keeps whatever is on screen for ever."""
_FOR_STUDY = ("home", "study", "summary", "reader", "term", "note")
_ROOMS = ("plan", "course", "exam_start", "progress", "glossary", "search")
_LOADED_LATER = (
    "ctypes",
    "hashlib",
    *(f"quiz.ui.screens.{name}" for name in (*_FOR_STUDY, *_ROOMS)),
    *(f"quiz.text.{name}" for name in ("flows", "trees", "grids", "plots", "tables")),
)


def before_any_command() -> None:
    # One thread is plenty for problems this small, and idle workers would burn CPU.
    os.environ.setdefault("OMP_NUM_THREADS", "1")


def before_the_interface() -> None:
    """Call it before importing Textual, which reads these variables then."""
    # The kitty keyboard protocol garbles long IME commits. Textual's Windows driver turns it on
    # regardless, and must then be left to decode it.
    if sys.platform != "win32":
        os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
    # A repaint that follows another closely waits for the next tick. The timer rests while idle.
    os.environ.setdefault("TEXTUAL_FPS", "500")
    # Milliseconds to tell Esc from the start of another key. See `SplitSequences`.
    os.environ.setdefault("ESCDELAY", "10")
    gc.disable()  # loading makes next to no garbage
    sys.setswitchinterval(SWITCH_SECONDS)
    _load_asyncio_without_tls()


def _load_asyncio_without_tls() -> None:
    """The app opens no connection, and asyncio is made to work where there is no `ssl`."""
    if "ssl" not in sys.modules:
        sys.modules["ssl"] = None  # type: ignore[assignment]
        try:
            importlib.import_module("asyncio")
        finally:
            del sys.modules["ssl"]


def after_the_first_frame(in_background: Callable[..., object]) -> None:
    for module in _LOADED_LATER:
        in_background(importlib.import_module, module)
    in_background(_start_collecting)


def _start_collecting() -> None:
    if not gc.isenabled():
        gc.freeze()
        gc.enable()


def collect_garbage() -> bool:
    """For an idle moment, and quick, since all that was loaded is frozen. False during a load."""
    if not gc.isenabled():
        return False
    gc.collect()
    if sys.platform == "linux":  # glibc holds on to the room that whole files were read into
        from ctypes import CDLL

        with suppress(AttributeError):  # another C library
            CDLL(None).malloc_trim(0)
    return True


@contextmanager
def loading_a_library() -> Iterator[None]:
    """Keeps what is loaded out of the garbage collector's rounds, which would stall keys."""
    modules, was_collecting = len(sys.modules), gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if len(sys.modules) - modules > LIBRARY_MODULES:
            gc.freeze()
        if was_collecting:
            gc.enable()

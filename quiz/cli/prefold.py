"""Brings the history's cache up to date in a second process, while the first reads large decks."""

import gc
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from quiz.activities.learner import Learner
from quiz.bank.loader import shipped_alone
from quiz.bank.precompiled import ROOT
from quiz.home import Home


@contextmanager
def folding_meanwhile(home: Home) -> Iterator[None]:
    """Whatever stops that process is left for this one to meet, and to report."""
    command = [sys.executable, "-m", __name__, str(home.root.resolve())]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.DEVNULL):
        yield


if __name__ == "__main__":
    gc.disable()
    # A history is read by the shipped bank alone.
    Learner(Home(Path(sys.argv[1])), shipped_alone()).close()
    os._exit(0)  # the learner is waiting, and freeing a long history takes time

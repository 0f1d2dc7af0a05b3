"""From a command to its first frame, or to its end."""

import os
import re
import shutil
import subprocess
import time
from contextlib import closing
from functools import partial

from quiz.store.database import Database
from tests.benchmarks.speed.measures import (
    HOME,
    LAB_DRAWN,
    LESSON,
    QUIET,
    against_bare,
    first_frame,
    timed,
)
from tests.terminal import ENTER, FEEDBACK, GKEN, QUESTION, RIGHT, Terminal

SCREENS = {
    "": HOME,
    "study": QUESTION,
    "study --calc": QUESTION,
    "learn convolution-variants": LESSON,
    "learn": "前後の分野",
    "plan": "試験日と時間",
    "exam": "模擬試験",
    "progress": "習熟度",
    "terms": "用語集",
    "search 過学習": "件",
    "lab overfitting": LAB_DRAWN,
}
REMOVED_NOTES = 4096


def start(home):
    def uncached():
        shutil.rmtree(home.cache, ignore_errors=True)
        return first_frame([GKEN], home, HOME)

    yield "first launch, no cache", against_bare(uncached, home)
    for arguments, marker in SCREENS.items():
        launch = partial(first_frame, [GKEN, *arguments.split()], home, marker)
        yield f"gken {arguments}", against_bare(launch, home)
    for lab in ("overfitting", "descent"):
        launch = partial(_second_picture, home, lab)
        yield f"gken lab {lab}, and → at once", against_bare(launch, home, runs=3)


def _second_picture(home, lab):
    """Unlike the first, it waits for the lab's libraries."""
    with Terminal([GKEN, "lab", lab], home.root) as terminal:
        first = terminal.wait_for(LAB_DRAWN)
        terminal.wait_for_quiet(QUIET)
        return first + timed(terminal, RIGHT, LAB_DRAWN) / 1000, 0


def commands(home):
    def run(arguments):
        began = time.perf_counter()
        environment = os.environ | {"GKEN_HOME": str(home.root)}
        command, must_succeed = [GKEN, *arguments.split()], arguments != "check"  # may find faults
        subprocess.run(command, env=environment, capture_output=True, check=must_succeed)
        return time.perf_counter() - began, 0

    yield "gken --help", against_bare(partial(run, "--help"), home)
    yield "quitting after an answer, with the backup", f"{_quitting(home):.2f} s"
    _note_removed_questions(home)
    sheet, scratch = home.root / "sheet.csv", home.root / "scratch"
    rows = (f"問題 {n},正解,甲,乙,丙" for n in range(500))
    sheet.write_text("\n".join(["問題,正解,誤答1,誤答2,誤答3", *rows]), "utf-8")
    for arguments in (
        "topics",
        "settings",
        "plan --json",
        "progress --json",
        "search 過学習 --json",
        "export questions",
        "export lessons",
        "export answers --json",
        "generate",
        "check",
        f"exam --print {scratch}-paper.html",
        f"backup {scratch}.zip",
        f"restore {scratch}.zip",
        f"sheet {scratch}-sheet.html",
        f"book {scratch}-book.html",
        f"anki {scratch}.apkg --topic ml",
        f"import {sheet}",
    ):
        name = "gken " + re.sub(r" /\S+", "", arguments)
        yield name, against_bare(partial(run, arguments), home, runs=1)


def _quitting(home):
    with Terminal([GKEN, "study"], home.root) as terminal:
        terminal.wait_for(QUESTION)
        for key, marker in (("1", FEEDBACK), (ENTER, QUESTION)):
            terminal.send(key)
            terminal.wait_for(marker)
        terminal.send("\x03")
        terminal.process.wait()
        return time.perf_counter() - terminal.sent_at


def _note_removed_questions(home):
    rows = [(f"removed-{n}", f"メモ {n}") for n in range(REMOVED_NOTES)]
    query = "INSERT INTO marks (kind, question, text) VALUES ('note', ?, ?)"
    with closing(Database(home)) as database, database.transaction() as connection:
        connection.executemany(query, rows)

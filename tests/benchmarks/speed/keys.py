"""From a key to the end of its repaint."""

from collections import defaultdict
from contextlib import contextmanager

from quiz.bank.loader import load_bank
from tests.benchmarks.speed.measures import (
    ANYTHING,
    HOME,
    LAB_DRAWN,
    LESSON,
    QUIET,
    SETTLES,
    cpu_seconds,
    summary,
    timed,
)
from tests.terminal import ENTER, FEEDBACK, GKEN, LEFT, QUESTION, RIGHT, Terminal

BACK, ESCAPE, DOWN, UP, ERASE = "q", "\x1b", "\x1b[B", "\x1b[A", "\x7f"
TIMES = 20
IDLE_SECONDS = 3
ROOMS = {
    "plan": "n",
    "course": "a",
    "choose": "s",
    "revisit": "r",
    "exam": "e",
    "progress": "p",
    "glossary": "t",
    "search": "/",
    "labs": "l",
    "take away": "x",
    "settings": "o",
    "keys": "?",
    "today's step": ENTER,
}
TYPED_IN = ("glossary", "search")
MAIN_ROOMS = ("plan", "course", "progress", "glossary", "today's step")
WORDS = ("ネット", "model", "がく", "ai", "誤差逆伝搬", "の")


class Tour:
    """Presses keys, and keeps their times by name."""

    def __init__(self, terminal):
        self.terminal, self.times = terminal, defaultdict(list)

    def press(self, key, marker=ANYTHING, name=None):
        milliseconds = timed(self.terminal, key, marker)
        if name:
            self.times[name].append(milliseconds)

    def results(self):
        return [(name, summary(times)) for name, times in self.times.items()]


@contextmanager
def touring(home, size, arguments, marker, pause=SETTLES):
    with Terminal([GKEN, *arguments.split()], home.root, size) as terminal:
        terminal.wait_for(marker)
        terminal.read_for(pause)
        yield Tour(terminal)


def keys(home):
    size = 80, 24
    with touring(home, size, "study --count 400", QUESTION, pause=0) as tour:
        for _ in range(2 * TIMES):
            tour.press("1", FEEDBACK, "study, while everything else loads")
            tour.press(ENTER, QUESTION, "study, while everything else loads")
        yield from tour.results()
    yield from _main_keys(home, size, ROOMS)
    with touring(home, size, "", HOME) as tour:
        before = cpu_seconds(tour.terminal)
        tour.terminal.read_for(IDLE_SECONDS)
        yield "idle CPU", f"{(cpu_seconds(tour.terminal) - before) / IDLE_SECONDS:.1%}"
        _sit_exams(tour)
        yield from tour.results()


def wide(home):
    for name, result in _main_keys(home, (140, 45), MAIN_ROOMS):
        yield f"140×45 {name}", result


def _main_keys(home, size, rooms):
    with touring(home, size, "study --count 400", QUESTION) as tour:
        _study(tour)
        yield from tour.results()
    with touring(home, size, "study --calc --count 100", QUESTION) as tour:
        _study(tour, "calculations")
        yield from tour.results()
    with touring(home, size, "study --calc", QUESTION) as tour:  # each of these has a lesson
        _look_up(tour)
        yield from tour.results()
    with touring(home, size, "learn convolution-variants", LESSON) as tour:
        _read(tour)
        yield from tour.results()
    with touring(home, size, "", HOME) as tour:
        _visit(tour, rooms)
        _move_about(tour)
        yield from tour.results()


def _study(tour, name="study"):
    for _ in range(3 * TIMES):
        tour.press("1", FEEDBACK, f"{name}, answering and saving")
        tour.press(ENTER, QUESTION, f"{name}, next question")


def _look_up(tour):
    for _ in range(TIMES // 2):
        tour.press("1", FEEDBACK)
        for key, name in (("t", "a term"), ("e", "a passage"), ("m", "a note")):
            tour.press(key, "Esc|メモ（", f"opening {name}")
            tour.press(ESCAPE, "次へ", "going back with Esc")
        tour.press(ENTER, f"{QUESTION}|ラウンドの結果")


def _read(tour):
    for _ in range(TIMES):
        tour.press(RIGHT, LESSON, "opening a lesson")
        for key in (DOWN, DOWN, " ", UP):
            tour.press(key, name="scrolling a lesson")


def _visit(tour, rooms):
    for room in rooms:
        for _ in range(TIMES // 2):
            tour.press(ROOMS[room], "Esc|閉じる", f"opening {room}")
            if room in TYPED_IN:
                tour.press(ESCAPE, HOME, "going home with Esc")
            else:
                tour.press(BACK, HOME, "going home")


def _move_about(tour):
    for room in TYPED_IN:
        tour.press(ROOMS[room], "Esc")
        for word in WORDS:
            for key in word + ERASE * len(word):
                tour.press(key, "Esc", f"typing in {room}")
        tour.press(ESCAPE, HOME)
    for room, key in (("course", DOWN), ("glossary", DOWN), ("progress", RIGHT)):
        tour.press(ROOMS[room], "Esc")
        for _ in range(TIMES):
            tour.press(key, name=f"moving in {room}")
        tour.press(ESCAPE, HOME)


def _await_the_clock(terminal):
    """It is repainted every second, which would be taken for the end of a key's repaint."""
    terminal.send("")
    terminal.wait_for("残り")
    terminal.wait_for_quiet(QUIET)


def _sit_exams(tour):
    for _ in range(3):
        tour.press("e", "Esc")
        tour.press(ENTER, r"第 1 問[\s\S]*採点", "exam, starting a full paper")
        for _ in range(2):
            _await_the_clock(tour.terminal)
            for _ in range(TIMES // 4):
                tour.press("2", name="exam, selecting and moving")
                tour.press(RIGHT, "採点", "exam, selecting and moving")
            _await_the_clock(tour.terminal)
            for _ in range(2):
                tour.press("o", "移動", "exam, overview")
                tour.press("o", "採点", "exam, overview")
        tour.press("f", "採点する")
        tour.press(ENTER, "目標", "exam, marking")
        for _ in range(4):
            tour.press(RIGHT, name="exam, the result's views")
        tour.press(ESCAPE, "Esc")
        tour.press(ESCAPE, HOME)


def labs(home):
    for lab in load_bank(home).syllabus.labs:
        with Terminal([GKEN, "lab", lab.id], home.root) as terminal:
            terminal.wait_for(LAB_DRAWN)
            terminal.read_for(SETTLES)
            times = []
            for dial in lab.offered(lab.opening):
                at_end = lab.opening[dial.name] == dial.values[-1]
                there_and_back = (LEFT, RIGHT) if at_end else (RIGHT, LEFT)
                times += [timed(terminal, key, LAB_DRAWN) for key in there_and_back * 2]
                timed(terminal, "j", LAB_DRAWN)
            yield f"lab {lab.id}", summary(times)

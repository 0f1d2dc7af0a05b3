"""Memory over a long sitting, and the work behind the screens."""

import time
from contextlib import closing
from statistics import median

from quiz.activities.learner import Learner
from quiz.activities.selections import TODAY
from quiz.activities.steps import next_step
from quiz.bank.loader import load_bank
from quiz.bank.wording import generate
from quiz.learning.plan import Plan
from quiz.learning.planner import ROUND
from quiz.ui.views import plans
from tests.benchmarks.speed.measures import LAB_DRAWN, SETTLES, p95, resident_mib, summary
from tests.terminal import ENTER, FEEDBACK, GKEN, QUESTION, Terminal

A_DAY, A_LONG_SITTING = 100, 500
SEEDS = 40


def memory(home):
    with Terminal([GKEN, "study", "--topic", "law"], home.root) as terminal:
        terminal.wait_for(QUESTION)
        terminal.read_for(SETTLES)
        yield f"MiB after {A_DAY} questions, no calculation", _after_answering(terminal, A_DAY)
    with Terminal([GKEN, "study", "--calc"], home.root) as terminal:
        terminal.wait_for(QUESTION)
        sizes = [_after_answering(terminal, A_LONG_SITTING) for _ in range(2)]
        yield f"MiB after {A_LONG_SITTING} calculations, and as many more", ", ".join(sizes)
    with Terminal([GKEN, "study", "--calc", "--count", str(A_DAY)], home.root) as terminal:
        terminal.wait_for(QUESTION)
        size = _after_answering(terminal, A_DAY - 1, round_size=A_DAY)
        yield f"MiB at the end of one round of {A_DAY} of them", size
    with Terminal([GKEN, "lab", "ensembles"], home.root) as terminal:
        terminal.wait_for(LAB_DRAWN)
        terminal.read_for(SETTLES)
        yield "MiB in a lab", f"{resident_mib(terminal):.0f}"


def _after_answering(terminal, count, round_size=ROUND):
    for number in range(1, count + 1):
        to_next_round = [(ENTER, "ラウンドの結果"), ("n", QUESTION)]
        onward = [(ENTER, QUESTION)] if number % round_size else to_next_round
        for key, marker in (("1", FEEDBACK), *onward):
            terminal.send(key)
            terminal.wait_for(marker)
    return f"{resident_mib(terminal):.0f}"


def _milliseconds(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - began) * 1000


def _whole_plan(learner):
    plan = Plan(learner.situation())
    return plans.overview(plan), plans.schedule(plan), plans.coverage(plan), plan.steps


def engine(home):
    bank = load_bank(home)
    with closing(Learner(home, bank)) as learner:
        planning = {
            "ten questions": lambda: learner.plan(TODAY),
            "a day": lambda: next_step(learner),
            "the whole plan": lambda: _whole_plan(learner),
        }
        for name, work in planning.items():
            yield f"planning {name}", summary([_milliseconds(work) for _ in range(50)])
    times = {}
    for template in (entry.open() for entry in bank.entries.values() if entry.generated):
        generate(template, SEEDS)
        times[template.id] = p95([_milliseconds(generate, template, seed) for seed in range(SEEDS)])
    slowest = max(times, key=times.get)
    yield (
        f"p95 of each of {len(times)} calculations",
        f"median {median(times.values()):.1f} ms, slowest {times[slowest]:.0f} ms ({slowest})",
    )

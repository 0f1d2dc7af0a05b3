"""The learner model on real students: the log loss on each next answer, in order of time.

Usage: python -m tests.benchmarks.real_learners path/to/forget_se.csv
"""

import csv
import sys
from collections import defaultdict
from math import log
from pathlib import Path
from statistics import fmean, stdev

from quiz.bank.bank import Bank
from quiz.bank.models import SHIPPED, Deck, Entry
from quiz.bank.syllabus import Area, Syllabus, Topic
from quiz.learning.blueprint import Blueprint
from quiz.learning.history import History
from quiz.learning.standing import Standing
from quiz.learning.tally import Tally
from quiz.records import Answer

COURSE = "course"
SMOOTHINGS = (1, 2, 4, 8, 16, 32)


def read_students(path):
    """Each one's first answer to each question, as a skill's. Partial credit is wrong."""
    students = defaultdict(dict)
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        rows = sorted(csv.DictReader(file), key=lambda row: float(row["log_id"]))
    for id, row in enumerate(rows):
        outcome = "right" if float(row["correct"]) == 1 else "wrong"
        place = row["qid"], row["sequence_id"], COURSE, SHIPPED, False
        answer = Answer(id, float(row["log_id"]), 0, *place, "study", outcome, 4, 30)
        students[row["user_id"]].setdefault(row["qid"], answer)
    return [list(answers.values()) for answers in students.values()]


def blueprint_of(students):
    """One area with one topic, in which a skill is a concept."""
    skills = {answer.question: answer.concept for answers in students for answer in answers}
    entries = [Entry(id, COURSE, c, SHIPPED, False, 0, body=b"") for id, c in skills.items()]
    area = Area(COURSE, COURSE, 1, (Topic(COURSE, COURSE, ()),))
    return Blueprint(Bank(Syllabus("", (area,), (), 0, 0, ()), [Deck("", SHIPPED, cards=entries)]))


def model(answers, blueprint):
    history = History.empty(blueprint)
    for answer in answers:
        yield Standing(blueprint, history, answer.at).chance(answer.concept)
        history.add(answer, blueprint)


def smoothed_mean(answers, smoothing, to_own_mean):
    overall, skills = Tally(), defaultdict(Tally)
    for answer in answers:
        yield skills[answer.concept].mean(overall.mean(0.5, 4) if to_own_mean else 0.5, smoothing)
        overall.add(answer.outcome == "right")
        skills[answer.concept].add(answer.outcome == "right")


def loss(answers, chances):
    pairs = zip(answers, chances, strict=True)
    return sum(-log(chance if each.outcome == "right" else 1 - chance) for each, chance in pairs)


def main(path):
    students = read_students(path)
    blueprint, count = blueprint_of(students), sum(map(len, students))
    ours = [loss(answers, model(answers, blueprint)) for answers in students]
    print(f"{len(students)} students, {count:,} answers")
    print("| Predictor | Log loss | Above the model (standard error) |")
    print(f"| The learner model | {sum(ours) / count:.4f} | |")
    for to_own_mean, towards in ((False, "one half"), (True, "the student's own mean")):
        tried = ([loss(a, smoothed_mean(a, n, to_own_mean)) for a in students] for n in SMOOTHINGS)
        best = min(tried, key=sum)
        gaps = [(b - a) * len(students) / count for a, b in zip(ours, best, strict=True)]
        gap = f"{fmean(gaps):+.4f} ({stdev(gaps) / len(gaps) ** 0.5:.4f})"
        print(f"| Mean per concept, smoothed towards {towards} | {sum(best) / count:.4f} | {gap} |")


if __name__ == "__main__":
    main(sys.argv[1])

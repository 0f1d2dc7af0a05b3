"""The append-only answer log."""

from collections.abc import Iterator
from itertools import starmap

import msgspec

from quiz.bank.models import Choice, Question
from quiz.records import Answer, Attempt, LogPosition, Mode
from quiz.store.database import Database
from quiz.store.rows import Amendment, insert_amendment, insert_answer

START = LogPosition()

_AMENDED = """(SELECT answers.*, kind AS amended FROM answers LEFT JOIN amendments AS latest
    ON answer = answers.id
    AND turn = (SELECT max(turn) FROM amendments WHERE answer = latest.answer))"""
_ANSWER = """id, at, day, question, concept, topic, deck, generated, mode, outcome, options,
    seconds, mix_up, slip, amended IS 'unsure', helped, amended IS 'retracted'"""


class AnswerLog:
    """To keep a fold over it up to date, do this inside one "DEFERRED" transaction:

    if not log.continues(position):
        fold, position = empty, START
    for answer in log.since(position):
        fold.add(answer)
    position = log.position()
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    def append(self, attempt: Attempt, mode: Mode, now: float) -> int:
        with self._database.transaction() as connection:
            return insert_answer(connection, attempt, mode, now)

    def amend(self, answer: int, kind: Amendment) -> None:
        with self._database.transaction() as connection:
            insert_amendment(connection, answer, kind)

    def since(self, position: LogPosition = START) -> Iterator[Answer]:
        """In order of time, blanks and those taken back included. See `continues`."""
        query = f"SELECT {_ANSWER} FROM {_AMENDED} WHERE at >= ? AND id > ? ORDER BY at, id"
        return starmap(Answer, self._database.stream(query, position.at, position.answer))

    def get(self, id: int) -> Answer:
        [row] = self._database.rows(f"SELECT {_ANSWER} FROM {_AMENDED} WHERE id = ?", id)
        return Answer(*row)

    def position(self) -> LogPosition:
        """Where the log ends now."""
        query = """SELECT (SELECT max(id) FROM answers),
                          (SELECT uid FROM answers ORDER BY id DESC),
                          (SELECT max(at) FROM answers),
                          (SELECT max(id) FROM amendments),
                          (SELECT max(id) FROM exposures)"""
        return LogPosition(*(value or 0 for value in self._database.rows(query)[0]))

    def continues(self, position: LogPosition, amendable: int = 0) -> bool:
        """Whether all that came after `position` is later in time, and changes nothing before it.

        False after an older-dated answer or exposure, an amendment to an answer up to there
        other than `amendable`, or a change of logs. It reads only the new rows.
        """
        query = """SELECT coalesce((SELECT uid FROM answers WHERE id = ?1), 0) = ?2
            AND (SELECT coalesce(max(id), 0) FROM amendments) >= ?4
            AND (SELECT coalesce(max(id), 0) FROM exposures) >= ?5
            AND NOT EXISTS (SELECT * FROM answers NOT INDEXED WHERE id > ?1 AND at < ?3)
            AND NOT EXISTS (SELECT * FROM amendments NOT INDEXED
                            WHERE id > ?4 AND answer <= ?1 AND answer != ?6)
            AND NOT EXISTS (SELECT * FROM exposures NOT INDEXED WHERE id > ?5 AND at < ?3)"""
        return bool(self._database.rows(query, *position, amendable)[0][0])

    def after(self, answer: int = 0) -> Iterator[Answer]:
        """The answers logged after this one and not taken back, in order of time."""
        return (each for each in self.since(LogPosition(answer)) if not each.retracted)

    def with_responses(self) -> Iterator[tuple[Answer, str]]:
        """What the learner chose or typed, in order of time: no blanks, none taken back."""
        query = f"SELECT {_ANSWER}, response FROM {_AMENDED} ORDER BY at, id"
        for *row, response in self._database.stream(query):
            answer = Answer(*row)
            if not (answer.retracted or answer.blank):
                yield answer, response

    def latest(self) -> int:
        return self.position().answer

    def decks(self) -> set[str]:
        return {deck for (deck,) in self._database.rows("SELECT DISTINCT deck FROM answers")}

    def attempt(self, question: str, at: float) -> Attempt | None:
        """The answer given at that instant, with the question exactly as it was on screen."""
        query = f"""SELECT wordings.question, choice_order, outcome, response, options, seconds,
                           amended IS 'unsure', helped
                    FROM {_AMENDED} AS answer JOIN wordings ON wordings.id = wording
                    WHERE at = ? AND answer.question = ? ORDER BY answer.id DESC LIMIT 1"""
        for row in self._database.rows(query, at, question):
            wording, order, outcome, response, options, seconds, unsure, helped = row
            shown = msgspec.json.decode(wording, type=Question).reordered(list(map(int, order)))
            chosen = next((c for c in shown.choices if c.text == response), Choice(response))
            choice = {"right": shown.key, "wrong": chosen, "unknown": None}[outcome]
            return Attempt(shown, choice, seconds, bool(unsure), not options, bool(helped))
        return None

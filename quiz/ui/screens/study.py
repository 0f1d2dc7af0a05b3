"""A round's questions, one at a time, each followed by its feedback."""

import asyncio
from contextlib import suppress

from quiz.activities.round import Round
from quiz.bank.documents import stem_of
from quiz.bank.models import Choice, Question
from quiz.errors import UserError
from quiz.learning.typed import can_be_typed, rounding
from quiz.records import Attempt
from quiz.startup import collect_garbage
from quiz.text.document import Block, Heading, Line, line, row
from quiz.text.galley import Galley, Place
from quiz.ui.keys import digits, key
from quiz.ui.screens.question import QUESTION_KEYS, QuestionPage, numbered_for
from quiz.ui.views import questions, terms
from quiz.ui.views.parts import muted
from quiz.ui.widgets.bars import Hint

AFTER_REPAINT = 0.01
RECENT_SHOWN = 12
_WHILE_ASKING = ("pick", "give_up", "choose", "look_up")
_WHILE_EXPLAINING = ("next", "take_back")
_MODE_LABELS = {"lesson": "確認問題", "retry": "やり直し", "probe": "実力チェック"}


class StudyScreen(QuestionPage):
    BINDINGS = [
        key("enter", "next", "次へ"),
        key("enter", "choose", help="↑ ↓ で選んだ選択肢で解答する"),
        *digits("pick", "解答", label="1-4"),
        key("0", "give_up", "わからない", help="当て推量せずに答えを見る"),
        key("i", "type", "数値入力", help="選択肢を見ずに、数値を入力して答える"),
        key("w", "look_up", "調べる", help="問題に出てくる用語を調べる（実力には数えません）"),
        key("u", "unsure", "自信なし", help="正解したが自信がなかった、と記録する"),
        key("z,backspace", "take_back", "取消", help="押し間違いを取り消して答え直す"),
        *QUESTION_KEYS,
    ]

    def __init__(self, round: Round) -> None:
        super().__init__()
        self.round = round
        self._typing = False

    @property
    def question(self) -> Question | None:
        return self.round.question

    @property
    def attempt(self) -> Attempt | None:
        return self.round.attempt

    def on_mount(self) -> None:
        self._open_question()
        if self.learner.bank.faults and self is self.app.screen_stack[0]:
            self.app.tell("デッキに読み込めない箇所があります。gken check で確認できます。")

    def _open_question(self) -> None:
        self.restart()
        if not self.round.request().done():
            self.run_worker(self._open_when_drawn)  # type: ignore[arg-type]
            return
        try:
            self.round.ask()
        except UserError as error:
            self._skip(f"問題を作れないため飛ばしました。{error}")
        else:
            self._show_question()
            self.run_worker(self._draw_ahead)  # type: ignore[arg-type]

    async def _open_when_drawn(self) -> None:
        with suppress(UserError):
            await asyncio.wrap_future(self.round.request())
        await self.uncovered.wait()
        self._open_question()

    async def _draw_ahead(self) -> None:
        await self.app.settled.wait()
        await asyncio.sleep(AFTER_REPAINT)
        if self.question and self.question.solution:  # a long round leaves megabytes behind
            collect_garbage()
        self.round.draw_ahead()
        if passage := self.passage:  # read, and wrapped for the pane, while the learner thinks
            room = self.side.room
            excerpt = terms.excerpt(passage, room.width)
            if self.has_aside:
                Galley(excerpt, *room).window(Place())

    def _show_question(self) -> None:
        self.restart()
        if self.learner.settings.typed_answers and self.check_action("type", ()):
            self.action_type()

    def _skip(self, reason: str) -> None:
        def move_on() -> None:
            self._advance()
            self.app.tell(reason, "bad")

        self.call_later(move_on)

    def _advance(self) -> None:
        self.round.advance()
        if not self.round.is_over:
            self._open_question()
        elif self.round.attempts:
            from quiz.ui.screens.summary import SummaryScreen

            self.app.switch_screen(SummaryScreen(self.round))
        else:
            self.app.go_back()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        asked = None if self.attempt else self.question
        if action in _WHILE_ASKING:
            return asked is not None
        if action in _WHILE_EXPLAINING:
            return self.attempt is not None
        if action == "type":
            return asked is not None and can_be_typed(asked)
        if action == "unsure":
            return self.attempt is not None and self.attempt.outcome == "right"
        return super().check_action(action, parameters)

    def hints(self) -> list[Hint]:
        hints = numbered_for(self.question, super().hints())
        return [each for each in hints if self.attempt or each.action not in ("note", "hide")]

    def heading(self) -> str:
        """The topic waits for the feedback: it hints at the key, and a real paper has none."""
        return super().heading() if self.attempt else self.round.title

    def status(self) -> Line:
        round, count = self.round, len(self.round.tasks)
        label = _MODE_LABELS.get(round.mode, "")
        label = "" if label == self.heading() else label
        place = f"{min(round.position + 1, count)} / {count}"
        return line(*self.badges(), (label and f"{label}  ", "muted"), place)

    def document(self, width: int) -> list[Block]:
        if self.attempt:
            return self.feedback(self.attempt)
        if self.question is None:
            return [muted("計算問題を用意しています…")]
        if self._typing:
            return stem_of(self.question, without_choices=True)
        return questions.asking(self.question)

    def aside(self, width: int) -> list[Block]:
        if self.attempt:
            return super().aside(width)
        so_far = [
            row(questions.outcome_mark(each), self.learner.bank.name_of(each.question.concept))
            for each in self.round.attempts[-RECENT_SHOWN:]
        ]
        left = muted(f"残り {len(self.round.tasks) - self.round.position} 問")
        return [Heading("このラウンド"), *so_far, left]

    def action_pick(self, index: int) -> None:
        assert self.question
        if index < len(self.question.choices):
            self._answer(self.question.choices[index])

    def action_give_up(self) -> None:
        self._answer(None)

    def _answer(self, choice: Choice | None) -> None:
        with self.app.reporting("解答を保存できませんでした。"):
            self.round.answer(choice)
            self.restart()

    def action_type(self) -> None:
        from quiz.ui.screens.dialogs import Prompt

        assert self.question
        label = f"{rounding(self.question)}入力（? でわからない、Esc で選択肢）"
        self._typing = True
        self.restart()
        self.app.push_screen(Prompt(label, self.round.answer_typed), self._stop_typing)

    def _stop_typing(self, answered: bool | None) -> None:
        self._typing = False
        self.restart()

    def action_look_up(self) -> None:
        from quiz.ui.screens.glossary import GlossaryScreen

        assert self.question
        self.round.look_up()
        self.app.push_screen(GlossaryScreen(first=self.learner.glossary.used_in(self.question)))

    def action_search(self) -> None:
        self.round.look_up()
        super().action_search()

    def action_next(self) -> None:
        if self.app.is_fresh_press():
            self._advance()

    def action_unsure(self) -> None:
        self.round.toggle_unsure()
        self.redraw()

    def action_take_back(self) -> None:
        self.round.take_back()
        self._show_question()
        self.app.tell("解答を取り消しました。押すつもりだった番号を選んでください。")

    def action_hide(self) -> None:
        if self.attempt:
            super().action_hide()
        elif self.app.is_fresh_press():
            super().action_hide()
            self._advance()

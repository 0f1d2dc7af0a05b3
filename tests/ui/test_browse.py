import pytest
from textual import events

from quiz.activities.browsing import Conditions, questions_met
from tests.support import MINIMAL_DECK, answer, attempt, question, running, write_deck


def test_conditions_combine(home, open_learner):
    write_deck(home, MINIMAL_DECK)
    learner = open_learner()
    for id in ("supervised-0-a", "supervised-3-a", "statistics-0-a", "my-first"):
        learner.clock.now += 60
        answer(learner, id, right=False)
    answer(learner, "supervised-1-a", unsure=True)
    answer(learner, "supervised-2-a")
    learner.preferences.mark("bookmark", "supervised-2-a", "stem")

    def met(*states, **conditions):
        found = questions_met(learner, Conditions(states=frozenset(states), **conditions))
        return [entry.id for entry, _ in found]

    assert met("missed", topic="ml") == ["supervised-3-a", "supervised-0-a"]
    assert met("missed", topic="supervised", level="core") == ["supervised-0-a"]
    assert set(met("unsure", "bookmarked")) == {"supervised-1-a", "supervised-2-a"}
    assert met(deck="mine") == ["my-first"]
    assert met(calculations=True) == []


async def test_the_missed_in_one_area_are_listed_read_and_drilled(learner):
    answer(learner, "supervised-0-a", right=False)
    answer(learner, "supervised-1-a")
    answer(learner, "statistics-0-a", right=False)
    async with running(learner, "revisit") as app:
        await app.click("解いた問題")
        assert "3 問" in app.lines[0]
        await app.press("m", "a")
        await app.click("機械学習の概要")
        assert "1 問" in app.lines[0] and "[分野: 機械学習の概要]" in app.text
        await app.press("enter")
        assert "✗ 不正解" in app.text and "あなたの解答は" in app.text
        await app.press("escape", "d")
        assert app.screen.question.id == "supervised-0-a" and "1 / 1" in app.lines[0]


async def test_answers_to_removed_questions_are_accounted_for(learner):
    learner.log.append(attempt(question("gone")), "study", learner.clock())
    async with running(learner, "revisit") as app:
        await app.click("解いた問題")
        await app.until("いまの問題集にない 1 問")
        assert "この一覧を解く" not in app.text


async def test_a_search_box_keeps_the_end_of_a_long_query_in_view(learner):
    async with running(learner, "search", size=(40, 12)) as app:
        await app.press(*"start", *"x" * 40, *"end")
        assert "xend" in app.text and "start" not in "".join(app.lines[:4])
        await app.press("home")
        assert "startx" in "".join(app.lines[:4])


@pytest.mark.parametrize("room", ["search", "terms"])
async def test_enter_typed_ahead_opens_what_the_query_finds(learner, room):
    term = learner.bank.terms["statistics-1"]
    async with running(learner, room) as app:
        for character in term.name:
            app.app.post_message(events.Key(character, character))
        app.app.post_message(events.Key("enter", None))
        await app.until("この用語の問題を解く")
        assert term.name in app.lines[0]


@pytest.mark.parametrize(
    ("room", "label", "key"),
    [("terms", "PgDn", "pagedown"), ("progress", "PgDn", "pagedown"), ("choose", "Space", "space")],
)
async def test_the_key_that_is_named_turns_the_page(learner, room, label, key):
    async with running(learner, room, size=(80, 12)) as app:
        assert f"続きがあります（{label}）" in app.text
        await app.press(key)
        assert app.screen.main.top > 0

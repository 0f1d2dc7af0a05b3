import pytest

from quiz.bank.glossary import Glossary
from quiz.bank.search import Hit, Search, TextIndex
from tests.support import MINIMAL_DECK, json_rows, running, write_deck


@pytest.fixture(scope="module")
def search(shipped_bank):
    return Search(shipped_bank, Glossary(shipped_bank.terms.values()), TextIndex.of(shipped_bank))


@pytest.mark.parametrize(
    ("query", "term"),
    [
        ("誤差逆伝搬", "backpropagation"),
        ("畳込み", "convolution"),
        ("2乗誤差", "mse"),
        ("第一次AIブーム", "ai-booms"),
        ("ｃｎｎ", "cnn"),
        ("おーとえんこーだー", "autoencoder"),
        ("ランダムフォレスド", "random-forest"),
        ("transfomer", "transformer"),
    ],
)
def test_a_term_is_found_however_it_is_typed_and_its_lesson_with_it(
    search, shipped_bank, query, term
):
    best = search.find(query, {}, ())[:8]
    assert Hit("term", term) in best
    assert Hit("lesson", shipped_bank.taught_in[term].id) in best


def test_case_changes_nothing(search):
    assert search.find("cnn", {}, ()) == search.find("CNN", {}, ()) != []


def test_a_found_lesson_opens_where_it_speaks_of_the_word(learner):
    lesson = learner.bank.lessons["supervised-part-1"]
    assert learner.search.passage(lesson, "用語supervised-2").anchor == "supervised-2"
    assert learner.search.passage(lesson, "要点その二").anchor == "覚えておくこと"


def test_no_question_held_back_for_a_mock_is_found(open_learner, shipped_bank):
    reserved = open_learner(shipped_bank).reserved()
    rows = json_rows("search", "選べ")
    found = {row["id"] for row in rows if row["kind"] == "question"}
    assert len(found) == 100 and not found & reserved
    assert set(rows[0]) == {"kind", "id", "title"}


async def test_slash_finds_a_note_and_a_question_to_drill(learner):
    learner.preferences.mark("note", "statistics-3-a", "オボエガキ")
    async with running(learner, "progress", (140, 45)) as app:
        await app.press("slash", *"おぼえ")
        assert "1 件" in app.lines[0]
        await app.press("enter")
        assert "statistics-3-a について" in app.text
        await app.press("escape", *["backspace"] * 3, *"supervised-2-b")
        await app.click("supervised-2-b について")
        assert app.screen.question.id == "supervised-2-b" and "正しい理由" not in app.text


def test_another_okurigana_finds_the_same_text(search):
    def texts(query):
        return {hit for hit in search.find(query, {}, ()) if hit.kind == "lesson"}

    assert texts("畳込み") == texts("畳み込み")


def test_the_kept_index_follows_an_edited_deck(home, open_learner):
    def found(word):
        learner = open_learner()
        learner.prepare_search()
        return [hit.id for hit in learner.search.find(word, {}, ())]

    write_deck(home, MINIMAL_DECK)
    assert found("決定木の根") == found("決定木の根") == ["my-first"]
    write_deck(home, MINIMAL_DECK.replace("決定木の根", "盆栽の根っこ"))
    assert (found("決定木の根"), found("盆栽")) == ([], ["my-first"])


def test_a_damaged_index_is_rebuilt(home, open_learner):
    write_deck(home, MINIMAL_DECK)
    open_learner().prepare_search()
    index = home.cache / "texts.msgpack"
    index.write_bytes(index.read_bytes().replace("決定木".encode(), "盆栽木".encode()))
    learner = open_learner()
    learner.prepare_search()
    assert learner.search.find("盆栽", {}, ()) == []
    assert [hit.id for hit in learner.search.find("決定木の根", {}, ())] == ["my-first"]

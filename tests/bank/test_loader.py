import os
import sys
from pathlib import Path

import pytest

from quiz.bank.loader import load_bank
from quiz.errors import UserError
from tests.support import MINIMAL_DECK, gken, write_deck


@pytest.fixture
def load(home, small_bank_folder):
    def load():
        load.read = []
        return load_bank(home, small_bank_folder, lambda stale: load.read.extend(stale) or stale)

    return load


def contents(bank):
    definitions = {("term", id): term.definition for id, term in bank.terms.items()}
    return definitions | {id: (entry.line, entry.open()) for id, entry in bank.entries.items()}


def test_only_what_changed_is_read_again(home, load):
    load()
    write_deck(home, MINIMAL_DECK)
    assert load().entries["my-first"].deck == "mine"
    assert [source.deck for source in load.read] == ["mine"]
    load()
    assert load.read == []


def test_edits_and_removals_are_picked_up(home, load):
    path = write_deck(home, MINIMAL_DECK)
    load()
    write_deck(home, MINIMAL_DECK.replace("answer: 0", "answer: 5"))
    assert load().entries["my-first"].open().key.text == "5"
    path.unlink()
    assert "my-first" not in load().entries


@pytest.mark.parametrize(
    "damage",
    [lambda d: b"", lambda d: d[:500], lambda d: d.replace("正しい".encode(), "間違い".encode())],
)
@pytest.mark.parametrize("file", ["bank.msgpack", "*.shelf"])
def test_a_damaged_cache_is_rebuilt(home, load, damage, file):
    before = contents(load())
    [cache] = home.cache.glob(file)
    cache.write_bytes(damage(cache.read_bytes()))
    assert contents(load()) == before


def test_the_cached_bank_is_the_one_that_was_read(home, load):
    read = contents(load())
    assert contents(load()) == read
    write_deck(home, MINIMAL_DECK)
    load()
    assert contents(load()).items() > read.items()
    assert len(list(home.cache.glob("*.shelf"))) == 1


def test_the_cached_bank_has_the_same_faults_until_they_are_mended(home, load):
    write_deck(home, MINIMAL_DECK)
    rival = write_deck(home, MINIMAL_DECK.replace("stem: ", "stem: 別の") + "    concept: x\n", "b")
    faults = load().faults
    assert len(faults) == 3
    cached = load()
    assert (load.read, cached.faults) == ([], faults)
    assert "my-first" not in cached.entries
    rival.unlink()
    assert load().faults == load().faults == []
    assert "my-first" in load().entries


def test_a_running_program_keeps_its_questions_when_another_rebuilds_the_cache(home, load):
    write_deck(home, MINIMAL_DECK)
    load()
    running = load()
    write_deck(home, MINIMAL_DECK.replace("answer: 0", "answer: 50"))
    assert load().entries["my-first"].open().key.text == "50"
    assert running.entries["my-first"].open().key.text == "0"


def test_a_body_that_rots_is_never_shown_and_is_gone_by_the_next_launch(home, load):
    before = contents(load())
    running = load()
    [shelf] = home.cache.glob("*.shelf")
    with shelf.open("r+b") as file:
        rotten = file.read().replace("正しい".encode(), "間違い".encode())
        file.seek(0)
        file.write(rotten)
    with pytest.raises(UserError, match="起動し直す"):
        contents(running)
    assert contents(load()) == before


def test_a_broken_deck_does_not_stop_the_others(home, load):
    write_deck(home, "questions: [", "broken")
    write_deck(home, MINIMAL_DECK)
    (home.decks / "binary.yaml").write_bytes(bytes(range(256)))
    bank = load()
    assert "my-first" in bank.entries
    assert len(bank.faults) == 2


def test_an_id_is_used_once_and_references_resolve(home, load):
    write_deck(home, MINIMAL_DECK.replace("my-first", "supervised-0-a") + "    concept: nothing\n")
    bank = load()
    assert bank.entries["supervised-0-a"].deck == ""
    assert [(fault.line, fault.cause[:10]) for fault in bank.faults] == [
        (2, "id supervi"),
        (6, "用語 nothing"),
    ]


def test_two_decks_never_share_an_id_between_different_questions(home, load):
    write_deck(home, MINIMAL_DECK, "law")
    write_deck(home, MINIMAL_DECK, "law-copy")
    assert load().entries["my-first"].open().stem == "決定木の根の深さはいくつか。"
    write_deck(home, MINIMAL_DECK.replace("決定木", "別の木"), "law-copy")
    bank = load()
    assert "my-first" not in bank.entries
    assert {Path(fault.file).stem for fault in bank.faults} == {"law", "law-copy"}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_file_name_that_is_not_text_stops_nothing(home, load):
    write_deck(home, MINIMAL_DECK, os.fsdecode("\x1b[2J単語".encode("cp932")))
    (home.decks / "loop.yaml").symlink_to("loop.yaml")
    assert load().entries["my-first"].deck.isprintable()
    assert gken("backup", home.root / "copy.zip").stdout

"""What only a real terminal shows."""

import os
import signal
import sys

import pytest

from tests.support import json_rows
from tests.terminal import ENTER, FEEDBACK, GKEN, QUESTION, Terminal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@pytest.mark.parametrize("sequence", ["\x1b[1;5D", "\x1b[3~", "\x1bOP", "\x1b[<0;12;3M"])
def test_a_key_sequence_split_anywhere_answers_nothing(home, sequence):
    with Terminal([GKEN, "study", "--topic", "law"], home.root) as terminal:
        terminal.wait_for(QUESTION)
        for cut in range(len(sequence) - 1, 0, -1):
            terminal.send(sequence[:cut])
            terminal.read_for(0.08)
            terminal.send(sequence[cut:])
            terminal.read_for(0.08)
    assert json_rows("export", "answers") == []


def test_a_cache_that_rots_under_a_screen_ends_in_a_message(home):
    with Terminal([GKEN, "terms"], home.root) as terminal:
        terminal.wait_for("用語集")
        [shelf] = home.cache.glob("*.shelf")
        with shelf.open("r+b") as file:
            file.write(bytes(shelf.stat().st_size))
        terminal.send("誤差")
        terminal.wait_for("起動し直すと")
        assert "Traceback" not in terminal.raw
        assert terminal.process.wait(30) == 1


def test_ctrl_z_suspends_and_study_goes_on_afterwards(home):
    with Terminal([GKEN, "study", "--topic", "law"], home.root) as terminal:
        terminal.wait_for(QUESTION)
        terminal.send("\x1a")
        terminal.read_for(1)
        assert "\x1b[?1049l" in terminal.raw  # the shell has its screen back
        os.kill(terminal.process.pid, signal.SIGCONT)
        terminal.wait_for(QUESTION)
        terminal.send("1")
        terminal.wait_for(FEEDBACK)


def test_a_stopped_exam_is_paused_and_loses_no_time(home):
    with Terminal([GKEN, "exam", "--questions", "2", "--minutes", "0.08"], home.root) as terminal:
        terminal.wait_for("開始")
        terminal.send(ENTER)
        terminal.wait_for("第 1 問")
        os.kill(terminal.process.pid, signal.SIGSTOP)
        terminal.read_for(5)
        os.kill(terminal.process.pid, signal.SIGCONT)
        terminal.send("1f" + ENTER)
        terminal.wait_for("中断 1 回")
    assert [row["ending"] for row in json_rows("export", "exams")] == ["submitted"]


def test_it_ends_when_its_terminal_goes_without_a_signal(home):
    with Terminal([GKEN, "study"], home.root) as terminal:
        terminal.wait_for(QUESTION)
        terminal.hang_up()
        assert terminal.process.wait(30) == 128 + signal.SIGHUP


@pytest.mark.parametrize("arguments", [[], ["study"]])
def test_an_everyday_launch_names_a_damaged_history_as_any_command_does(home, arguments):
    home.root.mkdir()
    home.database.write_bytes(b"no database" * 500)
    with Terminal([GKEN, *arguments], home.root) as terminal:
        assert terminal.wait_for_exit() == 1
        assert "gken restore" in terminal.text and "Traceback" not in terminal.text


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("terms 過学習", "用語集"),
        ("search 過学習", "件"),
        ("learn convolution", "Tab 用語"),
        ("lab descent", "ラボ: "),
        ("plan", "これからの日"),
    ],
)
def test_a_command_opens_its_screen_and_esc_leads_home(home, command, shown):
    with Terminal([GKEN, *command.split()], home.root) as terminal:
        terminal.wait_for(shown)
        terminal.send("\x1b")
        terminal.wait_for("いまやること")

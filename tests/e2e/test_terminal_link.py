"""Frames are dropped, never queued, whatever the link does. A busy machine only sends fewer."""
import collections
import os
import random
import re
import select
import time
import unittest
from pathlib import Path

from terminal import Terminal, in_level

QUERY, ANSWER, FRAME_END = b"\x1b[5n", b"\x1b[0n", b"\x1b[?2026l"
DEMO = ("jump", "--demo", "--seed", 1)


def frames(terminal):
    return terminal.output.count(FRAME_END)


def worst_queue(terminal, seconds, rate, delay):
    """Plays the far end of a link with endless buffers. Returns its longest queue, in seconds."""
    start = free_at = time.monotonic()
    due, seen, worst = collections.deque(), 0, 0.0
    while (now := time.monotonic()) < start + seconds:
        if select.select([terminal.master], [], [], 0.003)[0]:
            data = os.read(terminal.master, 1 << 16)
            terminal.output += data
            for piece in data.split(QUERY):
                free_at = max(free_at, now) + len(piece) / rate
                if terminal.output.count(QUERY) > seen:
                    due.append(free_at + delay())
                    seen += 1
            if now > start + seconds / 2:
                worst = max(worst, free_at - now)
        while due and due[0] <= now:
            due.popleft()
            terminal.send(ANSWER)
    return worst


def test_a_slow_link_stays_current():
    with Terminal(*DEMO, "--fps", 60, answers=False) as terminal:
        assert worst_queue(terminal, 6, 4000, lambda: 0.05) < 2
        assert frames(terminal) > 4


def test_a_jittery_link_keeps_playing():
    rng = random.Random(1)
    with Terminal(*DEMO, answers=False) as terminal:
        worst_queue(terminal, 2, 1e6, lambda: rng.uniform(0.02, 0.25))
        assert frames(terminal) > 5


def test_a_stalled_link_gets_few_frames_and_then_the_present():
    with in_level() as terminal:
        terminal.settle(0.25)
        terminal.answers = False
        shown, asked = frames(terminal), terminal.output.count(QUERY)
        for key in "ds\t" * 12:
            terminal.send(key)
            terminal.wait(0.02)
        assert frames(terminal) - shown < 15
        terminal.answers = True
        terminal.send(ANSWER * (terminal.output.count(QUERY) - asked))
        terminal.expect("moves 12")


def test_a_terminal_that_reads_nothing_does_not_stop_the_program_quitting():
    with in_level(size=(400, 120), answers=False) as terminal:
        terminal.send("d")
        for _ in range(30):  # each redraws all, until the kernel will take no more
            terminal.send("\x0c")
            time.sleep(0.03)
        terminal.send("q")
        assert terminal.process.wait(20) == 0
        assert len(terminal.files(".save")) == 1
        terminal.until(lambda: not terminal.screen.modes[1049])


def test_a_terminal_that_answers_nothing_still_plays():
    with in_level(answers=False) as terminal:
        terminal.send("\taaaaaa")
        terminal.expect("Solved")
        terminal.quit()


def test_frames_are_whole_synchronized_and_take_two_writes():
    """One of the two is ncurses' own, into memory."""
    with Terminal(*DEMO, "--fps", 60) as terminal:
        counters = Path(f"/proc/{terminal.process.pid}/io")
        if not counters.exists():
            raise unittest.SkipTest("this system does not count a process's writes")
        terminal.until(lambda: frames(terminal) >= 60)
        writes = int(re.search(r"syscw: (\d+)", counters.read_text())[1])
        terminal.wait(0.02)
        assert writes <= 2 * frames(terminal) + 20
        stream = bytes(terminal.output)
        stream = stream[stream.index(FRAME_END) + len(FRAME_END):stream.rindex(FRAME_END)]
        between = re.sub(rb"\x1b\[\?2026h.*?(\x1b\[\?2026l|\Z)", b"", stream, flags=re.S)
        assert between.replace(QUERY, b"") == b""
        assert b"\x1b[2J" not in stream


def test_losing_focus_pauses_a_game_that_runs_by_the_clock():
    with Terminal("snake", "--seed", 1) as terminal:
        terminal.expect("SNAKE")
        terminal.send("w\x1b[O")
        terminal.expect("Paused")
        terminal.settle(0.2)

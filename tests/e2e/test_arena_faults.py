"""Nobody can harm another's round: real processes, whose round is hurried to its end."""
import contextlib
import os
import re
import resource
import shutil
import signal
import struct
import time
import unittest
from pathlib import Path

from support import PROGRAM, evenodd, need, scratch
from terminal import Terminal
from test_arcade import sshd

AS_ARENA = {"SSH_ORIGINAL_COMMAND": "arena"}
ALONE = r"rank \d/9"  # then the eight bots count
MASK = 2**64 - 1


def time_record(milliseconds):
    """As engine/journal.c writes it: FNV-1a, and then SplitMix64."""
    body, fnv = struct.pack("<IIBcxx", milliseconds, 0, 0, b"W"), 1
    for byte in body:
        fnv = (fnv ^ byte) * 0x100000001B3 & MASK
    mixed = (fnv ^ len(body)) + 0x9E3779B97F4A7C15 & MASK
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & MASK
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & MASK
    return body + struct.pack("<I", (mixed ^ mixed >> 31) + fnv & 0xFFFFFFFF)


def append(arcade, data):
    [journal] = arcade.glob("live/arena-*.journal")
    with journal.open("ab", buffering=0) as file:
        file.write(data)


def record_about(arcade, name, verb):
    """A pattern for a record with that player's token, from any seat."""
    [token] = {int(path.stem) for path in arcade.glob("live/*.window") if f"name: {name}\n" in read_if_there(path)}
    return re.escape(struct.pack("<I", token)) + b"." + verb


def guest(arcade, name, answers=False, **options):
    (arcade / f"scores/id-{name}").mkdir(parents=True, exist_ok=True)
    (arcade / f"scores/id-{name}/name").write_text(f"name: {name}\n")
    return Terminal("host", arcade, f"id-{name}", env=AS_ARENA, answers=answers, **options)


@contextlib.contextmanager
def playing(*names, **options):
    with scratch() as arcade, contextlib.ExitStack() as stack:
        terminals = [stack.enter_context(guest(arcade, name, **options)) for name in names]
        until_all(terminals, rf"rank \d+/{len(names)}\b" if len(names) > 1 else ALONE)
        yield arcade, terminals


def until_all(terminals, pattern):
    for terminal in terminals:
        terminal.expect(pattern)


def stored_round(arcade, terminal):
    terminal.until(lambda: list(arcade.glob("rounds/*.replay")), "a replay")
    [replay] = arcade.glob("rounds/*.replay")
    assert "ok, arena" in evenodd("verify", replay).stdout and "id-" not in replay.read_text()
    return replay


def finish(arcade, terminals):
    """Each terminal's podium must have the figures that the replay's has."""
    def figures(text):
        rows = [row for row in text.splitlines()[2:] if "kill" in row][:6]  # a long list ends in one's own row
        return sorted(re.findall(r"\b\d+\b", "\n".join(rows)))

    append(arcade, b"".join(map(time_record, range(5000, 400000, 5000))))
    expected = figures(evenodd("render", stored_round(arcade, terminals[0])).stdout)
    assert expected
    for terminal in terminals:
        terminal.until(lambda: "Next round" in terminal.text() and figures(terminal.text()) == expected, expected)


def test_the_rest_play_on_past_a_killed_a_stopped_and_a_flooding_player_and_a_torn_record():
    with playing("otter", "killed", "stopped", "flooder") as (arcade, (otter, killed, stopped, flooder)):
        [journal] = arcade.glob("live/arena-*.journal")
        leave, away = record_about(arcade, "killed", b"Q"), record_about(arcade, "stopped", b"K")
        killed.process.kill()
        stopped.process.send_signal(signal.SIGSTOP)
        append(arcade, time_record(0)[:7])
        for _ in range(50):
            flooder.send("wdsa" * 50)
            flooder.pump(0.01)
        otter.until(lambda: all(re.search(record, journal.read_bytes(), re.S) for record in (leave, away)))
        append(arcade, b"".join(map(time_record, range(5000, 70000, 5000))))  # the stop lasts a minute
        stopped.process.send_signal(signal.SIGCONT)
        stopped.expect("A bot is steering")
        until_all([otter, stopped], "time 1:5")
        finish(arcade, [otter, stopped, flooder])


def test_a_player_at_64_kbit_keeps_their_seat_and_sees_the_same_result():
    with scratch() as arcade, guest(arcade, "otter") as otter, guest(arcade, "slow", answers=True) as slow:
        until_all([otter, slow], r"rank \d/2")
        leave = record_about(arcade, "slow", b"Q")
        for turn in range(15):
            slow.send("wdsa"[turn % 4])
            slow.pump(0, most=800)
            otter.wait(0.1)
        assert not re.search(leave, next(arcade.glob("live/arena-*.journal")).read_bytes(), re.S)
        finish(arcade, [otter, slow])


def test_a_round_that_everyone_leaves_is_stored_and_not_joined_again():
    with playing("otter", "heron") as (arcade, terminals):
        for terminal in terminals:
            terminal.process.terminate()
            terminal.ends()
        with guest(arcade, "otter") as back:
            stored_round(arcade, back)
            back.expect(ALONE)


def test_a_round_whose_players_were_all_killed_is_stored_by_the_next_guest():
    with playing("otter") as (arcade, [otter]):
        otter.process.kill()
        otter.process.wait()
        with guest(arcade, "heron") as heron:
            stored_round(arcade, heron)


def test_an_oversized_journal_ends_the_round_and_all_meet_in_the_next():
    with playing("otter", "heron") as (arcade, terminals):
        append(arcade, bytes(5 << 20))
        stored_round(arcade, terminals[0])
        finish_time = time.monotonic() + 20
        while len(re.findall(r"round: [1-9]", "".join(map(read_if_there, arcade.glob("live/*.window"))))) < 2:
            assert time.monotonic() < finish_time
            for terminal in terminals:
                terminal.pump(0.01)
        until_all(terminals, r"rank \d/2")


def read_if_there(path):
    with contextlib.suppress(FileNotFoundError):
        return path.read_text()
    return ""


def test_a_player_who_cannot_write_is_told_and_the_rest_play_on():
    with playing("otter", "heron") as (arcade, (otter, heron)):
        resource.prlimit(heron.process.pid, resource.RLIMIT_FSIZE, (0, 0))
        heron.expect("No round")
        otter.expect(r"score [1-9]")
        finish(arcade, [otter])
        otter.until(lambda: len(list(arcade.glob("scores/id-otter/*.entry"))) == 2, "two entries")
        scores = evenodd("arcade", "scores", arcade).stdout
        assert re.search(r"^arena, all-time\n +1  (otter|heron)", scores, re.M), scores


def test_a_round_does_not_open_without_room_on_the_disk_and_opens_once_there_is():
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20, resource.RLIM_INFINITY))

    with Terminal("arena", answers=False, before_exec=limit_files) as terminal:
        terminal.expect("No round(?s:.*)journal")
        assert not list(terminal.data.glob("live/arena-*"))
        resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        terminal.send("\r")
        terminal.expect(ALONE)


def is_seated(arcade, name):
    return any(re.search(rf"(?s)name: {name}\n.*round: [1-9]", read_if_there(path)) for path in arcade.glob("live/*.window"))


def test_32_who_join_at_once_share_one_round():
    """One screen is read and one process plays the round out, since 32 of either can outlast any patience."""
    with scratch() as arcade, contextlib.ExitStack() as stack:
        names = [f"guest{chr(97 + number // 8)}{chr(97 + number % 8)}" for number in range(32)]
        first, *others = [stack.enter_context(guest(arcade, name)) for name in names]
        for name, other in zip(names[1:], others):  # each gets its own time to join, and then leaves the processor to the rest
            first.until(lambda: is_seated(arcade, name), "a seat")
            other.process.send_signal(signal.SIGSTOP)
        first.expect(r"rank \d+/32\b")
        for other in others:
            other.process.kill()
        finish(arcade, [first])


def test_the_program_can_be_replaced_during_a_round():
    with scratch() as folder:
        program = shutil.copy(PROGRAM, folder / "evenodd")
        with playing("otter", "heron", program=program) as (arcade, terminals):
            build = re.search(rb"journal: (\S+)", next(arcade.glob("live/arena-*.journal")).read_bytes())[1]
            (folder / "new").write_bytes(program.read_bytes().replace(build, b"x" * len(build)))
            (folder / "new").chmod(0o700)
            os.replace(folder / "new", program)
            with guest(arcade, "stoat", program=program) as stoat:
                stoat.expect(ALONE)
            next(arcade.glob("live/arena-x*.journal")).unlink()
            finish(arcade, terminals)


def test_two_keys_finish_a_round_over_ssh():
    with sshd() as (arcade, login), contextlib.ExitStack() as stack:
        terminals = [stack.enter_context(Terminal("-t", *login(key), "arena", program=need("ssh"), answers=False))
                     for key in ("first", "second")]
        for terminal, name in zip(terminals, ("otter", "heron")):
            terminal.expect("call you")
            terminal.send(name + "\r")
        until_all(terminals, r"rank \d/2")
        finish(arcade, terminals)
        for terminal in terminals:
            terminal.send("\x03\x03")
            terminal.ends()


def test_an_idle_home_screen_outside_an_arcade_does_not_wake():
    def wake_ups():
        return re.search(r"^voluntary_ctxt_switches:\s+(\d+)", status.read_text(), re.M)[1]

    def stays_asleep():
        before = wake_ups()
        terminal.wait(2)  # longer than the gap between an arcade's polls
        return wake_ups() == before

    with Terminal() as terminal:
        status = Path(f"/proc/{terminal.process.pid}/status")
        if not status.exists():
            raise unittest.SkipTest("this system does not count a process's wake-ups")
        terminal.expect("scores")
        terminal.until(stays_asleep, "sleep")

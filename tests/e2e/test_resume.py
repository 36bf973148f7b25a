"""Whatever ends a sitting, the run is there the next time."""
import os
import re
import shutil
import signal
import subprocess
import unittest
from pathlib import Path

from playing import CORNERS, figure, win_corners
from support import PROGRAM, evenodd, need, scratch
from terminal import Terminal

WAYS_OUT = [lambda t: t.send("q"), lambda t: t.process.terminate(), lambda t: t.hang_up(),
            lambda t: t.process.send_signal(signal.SIGHUP)]
# Each with keys that start a run which then goes on by itself, and is in no danger.
REAL_TIME = [(("snake", "--mode", "timed"), "w"), (("jump",), " s")]


def test_each_way_out_keeps_a_level_with_its_undo():
    with scratch() as home:
        for done, leave in enumerate(WAYS_OUT):
            with Terminal("layers", CORNERS, home=home) as terminal:
                assert figure(terminal, "moves") == 2 * done
                terminal.send("2s1s")
                terminal.expect(f"moves {2 * done + 2}")
                leave(terminal)
                terminal.ends()
        with Terminal("layers", CORNERS, home=home) as terminal:
            terminal.send("u" * 8 + "2aaaaaa")
            terminal.expect("Solved")
            terminal.quit()
            assert not terminal.files(".save")
            assert "score 9" in evenodd("verify", *terminal.files(".replay")).stdout


def test_kill_9_loses_only_the_last_moments():
    with scratch() as home:
        with Terminal("layers", CORNERS, home=home) as terminal:
            terminal.expect("moves 0")
            terminal.send("2s1s")
            terminal.until(lambda: any("score: 2" in save.read_text() for save in terminal.files(".save")), "a save")
        with Terminal("layers", CORNERS, home=home) as terminal:
            assert figure(terminal, "moves") == 2


def test_every_game_resumes_exactly():
    for game, keys, real_time in [("slide", "wasd", False), ("snake", "w", True), ("jump", " s", True)]:
        with scratch() as home:
            with Terminal(game, home=home) as terminal:
                terminal.expect("help")
                terminal.send(keys)
                terminal.wait(0.3)
                terminal.send("qq" if real_time else "q")
                assert terminal.ends() == 0
                [save] = terminal.files(".save")
                before = save.read_text()
            with Terminal(game, home=home) as terminal:
                terminal.expect("Paused" if real_time else r"moves [1-9]")
                terminal.quit()
                assert terminal.files(".save") == [save]
                assert save.read_text() == before or not real_time
            assert "unfinished" in evenodd("verify", save).stdout


def played(save):
    """The moves but for waits, and the milliseconds that the waits come to."""
    moves = " ".join(re.findall(r"^moves: (.*)", save.read_text(), re.M)).split()
    return [move for move in moves if move[0] != "W"], sum(int(move[1:] or 1) for move in moves if move[0] == "W")


def test_each_way_out_keeps_a_real_time_run_as_it_was_paused():
    for words, keys in REAL_TIME:
        with scratch() as home:
            picture, moves, elapsed = None, [], 0
            for leave in WAYS_OUT + WAYS_OUT[:1]:
                with Terminal(*words, home=home) as terminal:
                    terminal.expect("Paused" if picture else "help")
                    assert picture in (None, terminal.screen.lines()[0])
                    terminal.send("p" + keys if picture else keys)  # a key cuts snake's countdown short
                    terminal.expect_gone("Paused")
                    terminal.wait(0.15)
                    terminal.send("p")
                    terminal.expect("Paused")
                    picture = terminal.screen.lines()[0]
                    leave(terminal)
                    terminal.ends()
                [save] = terminal.files(".save")
                assert played(save)[0][:len(moves)] == moves and played(save)[1] > elapsed
                moves, elapsed = played(save)
            text = save.read_text()
            with Terminal(*words, home=home) as terminal:
                terminal.expect("Paused")
                terminal.wait(0.1)
                terminal.quit()
            assert save.read_text() == text


def test_kill_9_loses_only_seconds_of_a_real_time_run():
    with scratch() as home, Terminal(*REAL_TIME[0][0], home=home, answers=False) as snake, \
            Terminal("jump", home=home) as jump:
        for terminal, (words, keys) in zip((snake, jump), REAL_TIME):
            terminal.expect("help")
            terminal.send(keys)
        snake.until(lambda: jump.pump(0) or len(snake.files(".save")) == 2, "two saves")
        first = max(played(save)[1] for save in snake.files(".save"))
        # Snake goes on with no key pressed, and so must its saves.
        [save] = snake.data.rglob("snake-*.save")
        snake.until(lambda: jump.pump(0) or played(save)[1] > first, "another save")
        for terminal, (words, keys) in zip((snake, jump), REAL_TIME):
            terminal.process.kill()
            terminal.process.wait()
            with Terminal(*words, home=home) as again:
                again.expect("Paused")
        assert first < 10000 and played(save)[1] - first < 10000


def test_play_goes_on_when_the_disk_is_full_and_is_saved_once_it_is_not():
    unshare = [need("unshare"), "--map-root-user", "--mount", "sh", "-c"]
    mount = 'mount -t tmpfs -o size=64k none "$HOME"'
    with scratch() as home:
        if subprocess.run([*unshare, mount], env={"HOME": str(home), "PATH": "/usr/bin:/bin"},
                          capture_output=True).returncode:
            raise unittest.SkipTest("it needs a mount namespace")
        script = (f'{mount} && cat /dev/zero > "$HOME/ballast" 2> /dev/null; "$0" layers {CORNERS}; '
                  f'echo between; read line; exec "$0" layers {CORNERS}')
        with Terminal(*unshare[1:], script, PROGRAM, program=unshare[0], home=home) as terminal:
            inside = Path(f"/proc/{terminal.process.pid}/root{home}")
            terminal.expect("moves 0")
            terminal.send("2s1s")
            terminal.expect(r"(?s)Not saved.*No\s+space")
            assert [path.name for path in inside.rglob("*") if path.is_file()] == ["ballast"]
            terminal.send("?")
            terminal.expect("esc close")
            (inside / "ballast").unlink()
            terminal.send("q")
            terminal.expect("between")
            terminal.send("\r")
            terminal.expect("moves 2")


def test_play_goes_on_without_a_home_to_write_in_and_the_exit_says_so():
    for home, cause in [(None, r"HOME\s+set"), ("/dev/null", r"Not\s+a\s+directory")]:
        with Terminal("layers", CORNERS, env={"HOME": home}) as terminal:
            win_corners(terminal)
            terminal.expect(f"(?s)Not saved.*{cause}")
            terminal.send("q")
            assert terminal.ends() == 2
            assert re.search(f"evenodd: .*not saved: .*{cause}", terminal.output.decode())


def test_a_read_only_home_is_called_that():
    def become_nobody():
        if os.geteuid() == 0:
            os.setuid(65534)

    with scratch() as folder:
        program, home = shutil.copy(PROGRAM, folder), folder / "home"
        home.mkdir(0o555)
        folder.chmod(0o755)
        with Terminal("layers", CORNERS, home=home, program=program, before_exec=become_nobody) as terminal:
            terminal.expect("moves 0")
            terminal.send("sq")
            assert terminal.ends() == 2 and b"not saved: Permission denied" in terminal.output


def test_the_newest_window_takes_a_run_over_with_all_its_moves():
    with scratch() as home, Terminal("layers", CORNERS, home=home) as first:
        first.expect("moves 0")
        first.send("2s")
        first.until(lambda: list(first.data.glob("saves/.*.fifo")), "a save")
        first.send("1s")
        first.expect("moves 2")
        with Terminal("layers", CORNERS, home=home) as second:
            assert figure(second, "moves") == 2
            first.expect("Taken over")
            first.send("2dr\r")
            second.send("uu2aaaaaa")
            second.expect("Solved")
            second.quit()
        first.send("\x1b")
        first.expect("solved 1/")
        first.quit()
        assert len(first.files(".replay")) == 1 and not first.files(".save") and not first.files(".fifo")
        assert "four-corners 1 3 3 " in (first.data / "records").read_text()


def test_a_stopped_window_loses_its_run_to_a_new_one_and_never_writes_it_again():
    """In a puzzle, which neither ends nor starts another write while the test is held up."""
    with scratch() as home, Terminal("layers", CORNERS, home=home, answers=False) as first:
        first.expect("moves 0")
        first.send("s")
        first.until(lambda: list(first.data.glob("saves/.*.fifo")), "a save")
        first.process.send_signal(signal.SIGSTOP)
        with Terminal("layers", CORNERS, home=home) as second:
            second.expect("moves 1")
            second.quit()
        [save] = first.files(".save")
        text = save.read_text()
        first.process.send_signal(signal.SIGCONT)
        first.expect("Taken over")
        first.quit()
        assert first.files(".save") == [save] and save.read_text() == text and not first.files(".replay")


def test_damaged_and_newer_files_are_reported_and_kept():
    with scratch() as home:
        with Terminal("layers", CORNERS, home=home) as terminal:
            terminal.expect("moves 0")
            terminal.send("sq")
            terminal.ends()
        [save], records = terminal.files(".save"), terminal.data / "records"
        whole = save.read_text()
        save.write_text(whole[:-9])
        with Terminal("layers", CORNERS, home=home) as terminal:
            terminal.expect("(?s)Recovered the moves.*cut")
            terminal.expect("moves 1")
            terminal.quit()
        [copy] = save.parent.glob("*.damaged-*")
        assert copy.read_text() == whole[:-9] and "unfinished" in evenodd("verify", save).stdout
        for text, cause in [(whole[:whole.index("moves:")], "cut"), (whole.replace("format: 1", "format: 2"), "newer")]:
            save.write_text(text)
            with Terminal("layers", CORNERS, home=home) as terminal:
                terminal.expect(f"(?s)left as it is.*{cause}")
                win_corners(terminal)
                terminal.quit()
            assert save.read_text() == text
        save.unlink()
        records.write_text("format: 2\n")
        with Terminal("layers", CORNERS, home=home) as terminal:
            terminal.expect("(?s)Progress cannot be read.*newer")
            win_corners(terminal)
            terminal.send("q")
            assert terminal.ends() == 2 and b"records:1: not saved" in terminal.output
        assert records.read_text() == "format: 2\n" and len(terminal.files(".replay")) == 3

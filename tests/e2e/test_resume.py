"""Whatever ends a sitting, the run is there the next time."""
import signal

from playing import CORNERS, figure, win_corners
from support import evenodd, scratch
from terminal import Terminal


def test_each_way_out_keeps_a_level_with_its_undo():
    ways = [lambda t: t.send("q"), lambda t: t.process.terminate(), lambda t: t.hang_up(),
            lambda t: t.process.send_signal(signal.SIGHUP)]
    with scratch() as home:
        for done, leave in enumerate(ways):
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
            terminal.until(lambda: terminal.files(".save"), "a save")
        with Terminal("layers", CORNERS, home=home) as terminal:
            assert figure(terminal, "moves") == 2


def test_every_game_resumes_exactly():
    for game, keys, real_time in [("slide", "wasd", False), ("snake", "w", True), ("jump", " s", True)]:
        with scratch() as home:
            with Terminal(game, home=home) as terminal:
                terminal.expect("help")
                terminal.send(keys)
                terminal.wait(0.3)
                terminal.send("q")
                assert terminal.ends() == 0
                [save] = terminal.files(".save")
                before = save.read_text()
            with Terminal(game, home=home) as terminal:
                terminal.expect("Paused" if real_time else r"moves [1-9]")
                terminal.quit()
                assert terminal.files(".save") == [save]
                assert save.read_text() == before or not real_time
            assert "unfinished" in evenodd("verify", save).stdout


def test_two_copies_on_one_level_lose_nothing_of_each_others():
    with scratch() as home, Terminal("layers", CORNERS, home=home) as first:
        first.expect("moves 0")
        first.send("2s1s")
        first.until(lambda: first.files(".save"), "a save")
        with Terminal("layers", CORNERS, home=home) as second:
            win_corners(second)
            second.quit()
        first.send("uu2aaaaaa")
        first.expect("Solved")
        first.quit()
        assert len(first.files(".replay")) == 2
        assert "four-corners 2 3 1 " in (first.data / "records").read_text()


def test_damaged_and_newer_files_are_reported_and_left():
    with scratch() as home:
        with Terminal("layers", CORNERS, home=home) as terminal:
            terminal.expect("moves 0")
            terminal.send("sq")
            terminal.ends()
        [save], records = terminal.files(".save"), terminal.data / "records"
        whole = save.read_text()
        for text, cause in [(whole[:-9], "cut"), (whole.replace("format: 1", "format: 2"), "newer")]:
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
            terminal.quit()
        assert records.read_text() == "format: 2\n" and len(terminal.files(".replay")) == 3

"""Keys and the mouse, as real keyboards, terminals and tmux send them."""
import subprocess

from support import FOUR_CORNERS, PROGRAM, need, scratch
from terminal import Terminal, in_level

WIN = "\taaaaaa"


def test_left_is_left_on_any_keyboard():
    for left in ("A", "ф", "Ф", "\x1b[D", "\x1bOD", "\x1b[1;129D", "\x1b[97;65;65u\x1b[97;65:3u",
                 "\x1b[1092::97;;1092u", "\x1b[113::97;;113u"):
        with in_level() as terminal:
            terminal.send("\t" + left * 6)  # many keys in one read, too
            terminal.expect("Solved")


def test_a_stray_q_loses_nothing():
    with scratch() as home:
        with in_level(home=home) as terminal:
            terminal.send("\taaaq")
            assert terminal.ends() == 0
        with in_level(home=home) as terminal:
            terminal.send("2aaa")
            terminal.expect("Solved")


def test_escape_acts_with_no_further_key():
    with in_level() as terminal:
        terminal.send("?")
        terminal.expect("Help")
        terminal.settle(0.1)
        terminal.send("\x1b")
        terminal.expect_gone("Help")


def test_a_sequence_split_across_reads_is_one_key():
    with in_level() as terminal:
        terminal.settle(0.25)
        terminal.send("\taaaaa")
        terminal.settle(0.25)
        terminal.send("\x1b[")
        terminal.wait(0.02)
        terminal.send("D")
        terminal.expect("Solved")


def test_unknown_keys_and_pastes_do_nothing():
    junk = ("\x1b[2~\x1bOQ\x1bOS\x1b[[A\x1b[1;5D\x1b[1;2Q\x1bq\x1b[113;3u\x1b[?1;2q"
            "\x1b]11;quit\x07\x1b[200~quit\r\x03\tdds\x1b[201~")
    with in_level() as terminal:
        terminal.send(junk.encode() + b"\xff\xc3" + WIN.encode())
        terminal.expect("Solved")
        terminal.expect("moves 1")


def test_the_mouse_works_past_column_223():
    with Terminal(size=(600, 24)) as terminal:
        terminal.send("o")
        terminal.expect("night")
        y, line = next(row for row in enumerate(terminal.screen.lines()) if "night" in row[1])
        x = line.index("night") + 6
        assert x > 223, x
        terminal.click(x, y)
        terminal.expect("‹ colour-safe ›")


def test_a_key_is_rebound_on_the_settings_screen_and_remembered():
    with scratch() as home:
        with Terminal(home=home) as terminal:
            terminal.send("o")
            terminal.click_on("  left")
            terminal.expect("press a key")
            terminal.send("5")
            terminal.expect("fixed uses")
            terminal.send("X")
            terminal.expect(r"left +x")
            terminal.quit()
        with in_level(home=home) as terminal:
            terminal.send("\txxxxxx")
            terminal.expect("Solved")


def test_a_piece_is_dragged_home_inside_tmux():
    for mouse in ("on", "off"):
        with scratch() as home:
            (home / "a.level").write_text(FOUR_CORNERS)
            (home / "tmux.conf").write_text(f"set -g status off\nset -g mouse {mouse}\n")
            tmux = [need("tmux"), "-S", home / "socket"]
            try:
                with Terminal(*tmux[1:], "-u", "-f", home / "tmux.conf", "new-session", PROGRAM,
                              "layers", home / "a.level", program=tmux[0], home=home) as terminal:
                    drag_the_diamond_home(terminal)
            finally:
                subprocess.run([*tmux, "kill-server"], capture_output=True, check=False)


def drag_the_diamond_home(terminal):
    """It is 4 units wide, and 6 from home."""
    terminal.expect("moves 0")
    terminal.until(lambda: terminal.screen.modes.get(1006))
    terminal.settle(0.3)
    y, line = next(row for row in enumerate(terminal.screen.lines()) if "⣿" * 8 in row[1])
    left, side = line.index("⣿"), len(line[line.index("⣿"):].split(" ")[0].rstrip("⠁"))
    x, y = left + side // 2, y + side // 4
    terminal.mouse(x + side * 3 // 2, y)
    terminal.mouse(x + side, y, 32)
    terminal.mouse(x, y, 32)
    terminal.mouse(x, y, final="m")
    terminal.expect("Solved")

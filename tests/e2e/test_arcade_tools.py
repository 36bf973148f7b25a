"""`evenodd arcade`: what a host can do to guests, and the welcome message."""
import os
import pwd
import re
import shutil
import signal
import subprocess
import sys
import unittest

from guests import add_guest, connect, is_let_in, link, refusal, register
from playing import open_corners, win_corners
from support import PROGRAM, ROOT, evenodd, need, scratch


def tool(*words, status=0):
    done = evenodd("arcade", *words, status=status)
    return done.stdout + done.stderr


def start_playing(terminal):
    open_corners(terminal)
    terminal.send("2sw")
    terminal.expect("moves 1")


def test_who_and_scores_show_the_guests():
    with scratch() as site:
        arcade = shutil.copytree(ROOT / "tests/format-1/folders/arcade", site / "arcade")
        for entry in arcade.rglob("*.replay"):
            entry.chmod(0o644)
        assert tool("who", arcade) == "Nobody is on.\n"
        assert "jump, all-time\n   1  " in tool("scores", arcade) and "heron" in tool("scores", arcade)
        add_guest(arcade, "shy")
        (arcade / "guests/shy/settings").write_text("presence: hidden\n")
        with connect(arcade, "SHA256:heron/+") as heron, connect(arcade, "shy") as shy, connect(arcade, "new") as new:
            open_corners(heron)
            heron.expect("moves 0")
            shy.expect("player shy")
            new.expect("call you")
            assert tool("who", arcade) == "heron             layers: Four corners\nshy               in the menus (hidden)\n"
            with connect(arcade, "SHA256:heron/+") as again:
                again.expect("player heron")
                assert tool("who", arcade).startswith("heron             layers: Four corners\nshy")
                again.send("4\r")
                again.until(lambda: re.match(r"heron +(layers.*; jump|jump.*; layers)", tool("who", arcade)))


def test_mistakes_get_clear_errors():
    with scratch() as arcade:
        assert "no arcade has been opened" in tool("who", arcade, status=2) and not list(arcade.iterdir())
        assert "missing: No such file" in tool("who", arcade / "missing", status=2)
        add_guest(arcade, "ada")
        add_guest(arcade, "bob")
        for words, message in [([], "usage: evenodd arcade open|who"), (["shout", arcade], "usage: "),
                               (["open"], "usage: evenodd arcade open DIR"),
                               (["kick", arcade], "usage: evenodd arcade kick DIR NAME"),
                               (["who", arcade, "--port", "9"], "only to arcade open"),
                               (["remove", arcade, "cy"], "no guest is called 'cy'"),
                               (["remove", arcade, ""], "no guest is called ''"),
                               (["unban", arcade, "ada"], "nobody called 'ada' is banned"),
                               (["rename", arcade, "ada", "BOB"], "that name is taken"),
                               (["rename", arcade, "ada", "a\nb"], "a name is 2 to 16")]:
            assert message in tool(*words, status=2)
        assert tool("kick", arcade, "ADA", status=1) == "ada is not connected.\n"
        (arcade / "bans").write_text("# mine\nban: ada\n")
        assert "bans:2: expected 'ban: KEY NAME'" in refusal(arcade, "bob")


def test_a_kick_saves_and_says_why_even_to_a_stopped_process():
    with scratch() as arcade:
        add_guest(arcade, "ada")
        add_guest(arcade, "bob")
        with connect(arcade, "ada") as first, connect(arcade, "ada") as second, connect(arcade, "bob") as bob:
            start_playing(first)
            second.expect("player ada")
            bob.expect("player bob")
            first.process.send_signal(signal.SIGSTOP)
            kick = subprocess.Popen([PROGRAM, "arcade", "kick", arcade, "Ada"], stdout=subprocess.PIPE)
            # A terminal that goes unanswered spends some of the time that a kick allows.
            first.until(lambda: second.pump(0) or None not in (first.process.poll(), second.process.poll()), "both to end")
            for terminal in (first, second):
                assert terminal.ends() == 0
                assert b"The host has disconnected you. Your game is saved." in terminal.output
            assert kick.communicate()[0] == b"ada is disconnected.\n" and bob.process.poll() is None
        assert len(list(arcade.rglob("*.save"))) == 1 and is_let_in(arcade, "ada")


def test_a_process_that_will_not_leave_is_killed():
    script = ("import fcntl, signal, sys; signal.signal(signal.SIGTERM, signal.SIG_IGN);"
              "seats = open(sys.argv[1], 'w'); fcntl.lockf(seats, fcntl.LOCK_EX); print(flush=True); input()")
    with scratch() as arcade:
        add_guest(arcade, "ada")
        with subprocess.Popen([sys.executable, "-c", script, arcade / "seats"], stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE) as holder:
            holder.stdout.readline()
            tool("kick", arcade, "ada")
            assert holder.wait() == -signal.SIGKILL


def test_a_ban_holds_for_linked_keys_and_the_name_after_removal():
    with scratch() as arcade:
        add_guest(arcade, "ada")
        link(arcade, "ada", "laptop")
        with connect(arcade, "laptop") as ada, connect(arcade, "new") as new:
            start_playing(ada)
            new.expect("call you")
            assert tool("ban", arcade, "ADA") == "ada is banned and disconnected.\n"
            assert ada.ends() == 0 and b"banned you" in ada.output
            assert tool("rename", arcade, "ada", "eve") == "ada is now eve.\n"
            assert tool("remove", arcade, "eve") == "eve is removed, and stays banned.\n"
            assert not list(arcade.glob("*/ada")) and not list(arcade.glob("keys/*"))
            for key in ("ada", "laptop"):
                assert "you are banned" in refusal(arcade, key)
                assert "you are banned" in refusal(arcade, key, command="scores")
            assert is_let_in(arcade, "ADA")
            new.send("Eve\r")
            new.expect("taken")
            tool("unban", arcade, "EVE")
            new.send("\r")
            new.expect("player Eve")
        assert is_let_in(arcade, "ada") and is_let_in(arcade, "laptop")


def test_a_removed_guest_does_not_play_on():
    with scratch() as arcade:
        add_guest(arcade, "ada")
        with connect(arcade, "ada") as ada:
            start_playing(ada)
            assert tool("remove", arcade, "ada") == "ada is removed.\n"
            assert ada.ends() == 0 and b"removed you" in ada.output
        assert not list(arcade.glob("*/ada"))


def test_a_renamed_guest_gets_the_name_at_once_and_keeps_their_entries():
    with scratch() as arcade, connect(arcade, "key") as terminal:
        register(terminal, "rude")
        open_corners(terminal)
        win_corners(terminal)
        terminal.until(lambda: "rude" in tool("scores", arcade))
        tool("rename", arcade, "RUDE", "kind")
        terminal.expect("Your name is now kind")
        terminal.until(lambda: tool("who", arcade).startswith("kind "))
        assert "1  kind " in tool("scores", arcade) and "rude" not in tool("scores", arcade)


def test_links_in_the_guests_folders_are_not_followed():
    with scratch() as site:
        arcade, outside = site / "arcade", site / "outside"
        outside.mkdir()
        (outside / "name").write_text("name: secret\n")
        add_guest(arcade, "ada")
        (arcade / "guests/ada/levels").symlink_to(outside)
        (arcade / "scores/whole").symlink_to(outside)
        (arcade / "scores/part").mkdir()
        (arcade / "scores/part/name").symlink_to(outside / "name")
        assert "no guest" in tool("rename", arcade, "secret", "other", status=2)
        tool("remove", arcade, "ada")
        assert (outside / "name").read_text() == "name: secret\n" and not list(arcade.glob("*/ada"))


def test_root_leaves_files_that_belong_to_the_arcades_owner():
    if os.geteuid() != 0:
        raise unittest.SkipTest("needs root")
    owner = pwd.getpwnam("nobody")
    with scratch() as arcade:
        add_guest(arcade, "ada")
        for path in (arcade, *arcade.rglob("*")):
            os.chown(path, owner.pw_uid, owner.pw_gid)
        for words in (["scores"], ["ban", "ada"], ["rename", "ada", "eve"], ["unban", "eve"]):
            tool(words[0], arcade, *words[1:])
        assert {(path.stat().st_uid, path.stat().st_gid) for path in arcade.rglob("*")} == {(owner.pw_uid, owner.pw_gid)}


def test_the_welcome_is_shown_as_harmless_text():
    with scratch() as arcade:
        (arcade / "welcome").write_bytes("\ufeff\r\nHello,\tfriends\r\n\r\n\x1b]0;title\x07 100%s\r\n\r\n".encode())
        with connect(arcade, "key") as terminal:
            register(terminal, "ada")
            terminal.expect(r"Hello, friends.*\n.*\n.*\?\]0;title\? 100%s")
            terminal.send("\r")
            terminal.expect_gone("Hello")
            assert b"\x1b]0;title" not in terminal.output
        (arcade / "welcome").write_text("".join(f"rule {number}.\n" for number in range(1, 31)))
        with connect(arcade, "key", command="daily", size=(60, 20)) as terminal:
            terminal.expect(r"rule 1\.")
            terminal.send("s" * 30)
            terminal.expect(r"rule 30\.")
            terminal.send("\r")
            terminal.expect("DAILY")
        (arcade / "welcome").write_text("long\n" * 1000)
        with connect(arcade, "key") as terminal:
            terminal.expect("welcome:820: the file is larger")


def test_bash_completes_the_tools_and_only_plain_names():
    def offered(*words):
        script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _evenodd "$1"; echo "${COMPREPLY[*]}"'
        return subprocess.run([need("bash"), "-c", script, ROOT / "src/share/completion.bash", PROGRAM, *words],
                              capture_output=True, text=True, check=True).stdout.split()

    with scratch() as arcade:
        for name in ("ada", "bob", "cy"):
            add_guest(arcade, name)
        (arcade / "scores/cy/name").write_text("name: $((6*7))\n")
        tool("ban", arcade, "bob")
        assert offered("arc") == ["arcade"] and offered("arcade", "r") == ["rename", "remove"]
        assert offered("arcade", "kick", arcade, "") == ["ada", "bob"]
        assert offered("arcade", "unban", arcade, "") == ["bob"]
        assert offered("arcade", "who", "") == []

"""A whole game through a real terminal emulator."""
import os
import subprocess
import time

from support import PROGRAM, evenodd, need, scratch


def test_a_level_is_picked_and_won_by_keys():
    with scratch() as home:
        env = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8",
               "EVENODD_SCORES": "", "SHELL": "/bin/sh"}

        def tmux(*words):
            return subprocess.run([need("tmux"), "-u", "-f", "/dev/null", "-S", home / "socket",
                                   *words], env=env, capture_output=True, text=True).stdout

        def expect(text):
            end = time.monotonic() + 20
            while text not in (screen := tmux("capture-pane", "-p")):
                assert time.monotonic() < end, f"no {text!r} in:\n{screen}"
                time.sleep(0.03)

        tmux("new-session", "-d", "-x", "80", "-y", "24", PROGRAM)
        try:
            expect("two cancel, one remains")
            tmux("send-keys", "Enter")
            expect("solved 0/")
            for _ in range(10):
                if "Four corners" in tmux("capture-pane", "-p").splitlines()[0]:
                    break
                before = tmux("capture-pane", "-p")
                tmux("send-keys", "d")
                while tmux("capture-pane", "-p") == before:
                    time.sleep(0.01)
            tmux("send-keys", "Enter")
            expect("moves 0")
            expect("⣿⣿⣿⣿")
            tmux("send-keys", "Tab", *"aaaaaa")
            expect("Solved")
            tmux("send-keys", "Escape")
            expect("solved 1/")
        finally:
            tmux("kill-server")
        [replay] = home.rglob("*.replay")
        assert evenodd("verify", replay).stdout.endswith("ok, layers, score 1\n")

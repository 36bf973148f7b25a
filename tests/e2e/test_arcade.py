"""The arcade: `evenodd host` alone, and behind a real sshd with the shipped configuration."""
import contextlib
import fcntl
import grp
import os
import pwd
import socket
import subprocess
import time
import unittest

from guests import register
from playing import figure, open_corners, win_corners
from support import PROGRAM, ROOT, evenodd, need, scratch
from terminal import Terminal


def test_ids_stay_inside_the_folder_and_names_are_unique():
    with scratch() as site:
        arcade = site / "arcade"
        for number, guest in enumerate(["SHA256:a/b+c", "SHA256:a_b+c", "../../out", ".."]):
            with Terminal("host", arcade, guest) as terminal:
                if number:
                    terminal.expect("call you")
                    terminal.send("GUEST0\r")
                    terminal.expect("taken")
                    terminal.send("\x7f" * 6 + "a b\r")
                    terminal.expect("a name is")
                    terminal.send("\x7f" * 3)
                register(terminal, f"guest{number}")
                terminal.send("g\x1a")
                terminal.expect("Glyphs: solid")
                terminal.quit()
                assert not list(terminal.home.iterdir())
        assert [path.name for path in site.iterdir()] == ["arcade"]
        assert len(list(arcade.glob("guests/*/settings"))) == 4
        with Terminal("host", arcade, "../../out") as terminal:
            terminal.expect("(?s)player guest2.*█")


def test_guests_seats_and_idleness_are_limited():
    with scratch() as arcade:
        (arcade / "limits").write_text("guests: 2\nseats: 1\n")
        with Terminal("host", arcade, "one") as terminal:
            register(terminal, "one")
            assert "every seat" in evenodd("host", arcade, "two", status=2).stderr
        (arcade / "limits").write_text("guests: 1\nidle: 2\n")
        assert "no room" in evenodd("host", arcade, "two", status=2).stderr
        with Terminal("host", arcade, "one") as terminal:
            terminal.send("1\rs")
            assert terminal.ends() == 0 and b"idle" in terminal.output
        assert len(list(arcade.rglob("*.save"))) == 1
        (arcade / "limits").write_text("guests: many\n")
        assert "limits:1: " in evenodd("host", arcade, "one", status=2).stderr


def test_a_lock_on_the_arcades_folder_does_not_hold_up_a_new_guest():
    with scratch() as arcade:
        folder = os.open(arcade, os.O_RDONLY)
        fcntl.flock(folder, fcntl.LOCK_EX)
        with Terminal("host", arcade, "one") as terminal:
            register(terminal, "one")
        os.close(folder)


def test_a_guest_cannot_fill_the_disk():
    with scratch() as arcade:
        (arcade / "limits").write_text("kilobytes: 64\n")
        with Terminal("host", arcade, "one") as terminal:
            register(terminal, "one")
            open_corners(terminal)
            for _ in range(20):
                win_corners(terminal)
                terminal.send("r")
            terminal.quit()
        kept = [path for path in arcade.glob("*/one/**/*") if path.is_file()]
        assert 4 < len(kept) <= 16
        assert "four-corners 20 " in (arcade / "guests/one/records").read_text()


def can_hand_out_terminals():
    """sshd insists that a terminal belong to the group tty, which containers do not see to."""
    master, slave = os.openpty()
    try:
        os.fchown(slave, -1, grp.getgrnam("tty").gr_gid)
        return True
    except PermissionError:
        return False
    finally:
        os.close(master)
        os.close(slave)


def spare_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def wait_until_listening(process, log):
    while not log.exists() or "listening" not in log.read_text():
        assert process.poll() is None, log.read_text()
        time.sleep(0.02)


def ssh_arguments(key, port):
    return ["-F", "/dev/null", "-i", key, f"-oPort={port}", "-oIdentitiesOnly=yes", "-oBatchMode=yes",
            "-oStrictHostKeyChecking=no", "-oUserKnownHostsFile=/dev/null", "-oLogLevel=error",
            "-oSendEnv=LANG", "127.0.0.1"]


@contextlib.contextmanager
def sshd(configuration=ROOT / "src/share/sshd.conf", program=PROGRAM):
    """Yields the arcade's folder, and a function from a key's name to ssh's arguments."""
    server, user = need("sshd"), pwd.getpwuid(os.geteuid()).pw_name
    if pwd.getpwnam(user).pw_shell.endswith(("nologin", "false")):
        raise unittest.SkipTest("sshd needs a user with a shell")
    if not can_hand_out_terminals():
        raise unittest.SkipTest("on this system only root's sshd can open a terminal")
    if os.geteuid() == 0 and not os.path.isdir("/run/sshd"):
        assert not os.environ.get("CI")
        raise unittest.SkipTest("as root, sshd needs /run/sshd")
    with scratch() as site:
        for key in ("host", "first", "second"):
            subprocess.run([need("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", site / key], check=True)
        port = spare_port()
        shipped = configuration.read_text().replace("@SHAREDIR@/evenodd", str(ROOT / "src/share"))
        for old, new in [("User play", f"User {user}"), ("User nobody", f"User {user}"),
                         ("@BINDIR@/evenodd", str(program)), ("/var/lib/evenodd", str(site / "arcade"))]:
            assert old in shipped
            shipped = shipped.replace(old, new)
        (site / "config").write_text(f"ListenAddress 127.0.0.1:{port}\nHostKey {site}/host\nPidFile none\n"
                                     f"SetEnv SHLVL=1\n"  # so that bash skips the tester's ~/.bashrc
                                     f"Subsystem sftp internal-sftp\n{shipped}")
        if b"UnusedConnectionTimeout" in subprocess.run([server, "-t", "-f", site / "config"], capture_output=True).stderr:
            raise unittest.SkipTest("the arcade needs OpenSSH 9.2")
        process = subprocess.Popen([server, "-D", "-f", site / "config", "-E", site / "log"])
        try:
            wait_until_listening(process, site / "log")
            yield site / "arcade", lambda key: ssh_arguments(site / key, port)
        finally:
            process.terminate()
            process.wait()


def test_two_keys_play_over_ssh_and_see_each_other_and_a_cut_link_resumes():
    with sshd() as (arcade, login):
        with Terminal(*login("first"), program=need("ssh")) as terminal:
            register(terminal, "early")
            open_corners(terminal)
            win_corners(terminal, 2)
            terminal.quit()
        with Terminal(*login("second"), program=need("ssh")) as terminal:
            register(terminal, "late")
            open_corners(terminal)
            terminal.expect("(?s)next early 3.*⣿")
            terminal.send("2sw1sw2sw1sw")
            terminal.expect("moves 4")
            terminal.process.kill()
            terminal.until(lambda: list(arcade.rglob("*.save")), "a save")
            terminal.wait(0.3)
        with Terminal(*login("second"), program=need("ssh")) as terminal:
            terminal.expect("player late")
            open_corners(terminal)
            assert figure(terminal, "moves") == 4
            terminal.send("2aaaaaa")
            terminal.expect("Solved")
            terminal.quit()
        with Terminal(*login("first"), program=need("ssh")) as terminal:
            terminal.click_on("scores")
            terminal.click_on("Four corners")
            terminal.expect(r"(?s)1  early you .* 3 .*2  late .* 5 ")
            terminal.quit()  # or the far end may still be writing when its folder is removed


def test_commands_sftp_and_forwarding_get_nothing():
    def attempt(program, *words):
        return subprocess.run([need(program), *words], input="ls /\n", capture_output=True, text=True, timeout=60)

    with sshd() as (arcade, login), socket.create_server(("127.0.0.1", 0)) as listener:
        marker = arcade.parent / "marker"
        for force_terminal in ([], ["-tt"]):
            done = attempt("ssh", *force_terminal, *login("first"), f"touch {marker}")
            assert done.returncode == 2 and "only plays games" in done.stdout + done.stderr
        done = attempt("sftp", "-b", "-", *login("first"))
        assert done.returncode != 0 and "/etc" not in done.stdout
        ours = f"127.0.0.1:{listener.getsockname()[1]}"
        assert "forwarding failed" in attempt("ssh", "-W", ours, *login("first")).stderr
        assert "forwarding failed" in attempt("ssh", "-N", "-oExitOnForwardFailure=yes", "-R", f"0:{ours}", *login("first")).stderr
        listener.setblocking(False)
        with contextlib.suppress(BlockingIOError):
            assert not listener.accept()
        assert not marker.exists()

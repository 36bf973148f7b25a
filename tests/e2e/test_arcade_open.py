"""`evenodd arcade open` as an ordinary user, with real ssh clients on loopback.

Run by root, each arcade gets a mount namespace with a user and a /dev/pts of its own.
NEW_SSH may name an ssh of OpenSSH 9.5 or later.
"""
import contextlib
import ctypes
import os
import pwd
import re
import shlex
import shutil
import signal
import socket
import struct
import subprocess
import time
import unittest
from pathlib import Path

from playing import figure, open_corners
from support import PROGRAM, evenodd, need, scratch
from terminal import PATIENCE, Terminal
from test_arcade import can_hand_out_terminals, register, sshd

IS_ROOT = os.geteuid() == 0
USER, UID = ("owner", 54321) if IS_ROOT else (pwd.getpwuid(os.geteuid()).pw_name, os.geteuid())
AWKWARD = "it's \"50%f\" $(x) \\ `y` #é"


def need_root():
    if not IS_ROOT or subprocess.run([need("unshare"), "-m", "true"], capture_output=True).returncode:
        assert not (IS_ROOT and os.environ.get("CI")), "CI must be able to make a mount namespace"
        raise unittest.SkipTest("only root can set this up, in a mount namespace")


def new_ssh():
    path = os.environ.get("NEW_SSH") or need("ssh")
    if subprocess.run([path, "-F/dev/null", "-G", "-oObscureKeystrokeTiming=no", "127.0.0.1"], capture_output=True).returncode:
        assert not os.environ.get("CI"), "CI must set NEW_SSH"
        raise unittest.SkipTest("NEW_SSH names no ssh of OpenSSH 9.5 or later")
    return path


def wait_for(condition):
    end = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < end
        time.sleep(0.02)
    return result


class Site:
    """A user's home, with a copy of the program and room for an arcade, both under awkward names."""

    def __init__(self, home):
        self.home, self.folder, self.program = home, home / AWKWARD, home / f"bin {AWKWARD}" / "evenodd"
        self.output = home / "output"
        self.program.parent.mkdir()
        shutil.copy(PROGRAM, self.program)
        os.chown(home, UID, -1)
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]

    def as_user(self, shell="/bin/bash", pts="gid=$(getent group tty | cut -d: -f3)", prepare="true"):
        if not IS_ROOT:
            return []
        passwd = self.home / "passwd"
        passwd.write_text(Path("/etc/passwd").read_text() + f"{USER}:*:{UID}:{UID}::{self.home}:{shell}\n")
        script = (f'mount --bind "$0" /etc/passwd && {prepare} && '
                  f'mount -t devpts -o newinstance,mode=620,ptmxmode=666,{pts} devpts /dev/pts && '
                  f'{{ [ -L /dev/ptmx ] || mount --bind /dev/pts/ptmx /dev/ptmx; }} && '
                  f'exec setpriv --reuid {UID} --regid {UID} --clear-groups "$@"')
        return [need("unshare"), "-m", "sh", "-c", script, passwd]

    def command(self, *options, **system):
        return [*self.as_user(**system), self.program, "arcade", "open", AWKWARD, "--port", str(self.port), *options]

    def refusal(self, *options, before_exec=None, **system):
        done = subprocess.run(self.command(*options, **system), cwd=self.home, capture_output=True, text=True,
                              timeout=PATIENCE, preexec_fn=before_exec)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done
        return done.stderr

    @contextlib.contextmanager
    def open(self, *options, **system):
        with self.output.open("w") as output:
            process = subprocess.Popen(self.command(*options, **system), cwd=self.home, stdout=output, stderr=output,
                                       start_new_session=True)
        try:
            wait_for(lambda: process.poll() is not None or "Ctrl-C" in self.printed())
            assert process.poll() is None, self.printed()
            yield process
        finally:
            process.terminate()
            process.wait()

    def printed(self):
        return self.output.read_text()

    def login(self, key, *options):
        """The words of the printed line, after those that keep ssh from the tester's own files."""
        path = self.home / key
        if key != "no key" and not path.exists():
            subprocess.run([need("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
        return ["-F/dev/null", "-i", path, "-oIdentitiesOnly=yes", "-oBatchMode=yes", "-oStrictHostKeyChecking=no",
                f"-oUserKnownHostsFile={self.home}/known", "-oSendEnv=LANG", *options,
                *shlex.split(re.search(r"^  ssh (.*)", self.printed(), re.M)[1])]

    def guest(self, key, *options, ssh=None, command=()):
        return Terminal(*self.login(key, "-t", *options), *command, program=ssh or need("ssh"))

    def attempt(self, key, *options, command=()):
        return subprocess.run([need("ssh"), *self.login(key, *options), *command], input="", capture_output=True,
                              text=True, timeout=PATIENCE)


@contextlib.contextmanager
def new_site():
    need("sshd")
    if IS_ROOT:
        need_root()
    elif not can_hand_out_terminals():
        raise unittest.SkipTest("on this system only root's sshd can open a terminal")
    with scratch() as home:
        yield Site(home)


def processes():
    """The parent of each live process."""
    parents = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            state, parent = stat.read_bytes().rpartition(b")")[2].split()[:2]
            if state != b"Z":
                parents[int(stat.parent.name)] = int(parent)
    return parents


def descendants(pid):
    children = [child for child, parent in processes().items() if parent == pid]
    return children + [each for child in children for each in descendants(child)]


def test_a_guest_arrives_by_the_printed_line_and_the_fingerprint_stays():
    with new_site() as site:
        with site.open():
            assert f" {USER}@127.0.0.1\n" in site.printed() and "--listen all" in site.printed()
            with site.guest("ann") as ann:
                register(ann, "ann")
                ann.until(lambda: re.search(r"^\d\d:\d\d:\d\d  ann arrived$", site.printed(), re.M))
                ann.quit()
            wait_for(lambda: "ann left" in site.printed())
        seen = subprocess.check_output(["ssh-keygen", "-l", "-f", site.home / "known"], text=True).split()[1]
        assert f"  {seen}\n" in site.printed()
        with site.open(), site.guest("ann") as ann:
            assert f"  {seen}\n" in site.printed()
            ann.expect("player ann")
            ann.quit()
        assert (site.folder / "ssh").stat().st_mode & 0o77 == 0


def test_a_guest_with_two_windows_arrives_and_leaves_once():
    """Ben's lines show that the server has looked since each of Ann's changes."""
    with new_site() as site, site.open(), site.guest("ann") as first:
        register(first, "ann")
        first.until(lambda: "ann arrived" in site.printed())
        with site.guest("ann") as second, site.guest("ben") as ben:
            second.expect("player ann")
            register(ben, "ben")
            ben.until(lambda: "ben arrived" in site.printed())
            first.quit()
            ben.quit()
            second.until(lambda: "ben left" in site.printed())
            second.quit()
        wait_for(lambda: "ann left" in site.printed())
        assert re.findall(r"^[\d:]{8}  (.*)", site.printed(), re.M) == ["ann arrived", "ben arrived", "ben left", "ann left"]


def check_closing(number):
    with new_site() as site, site.open() as process, site.guest("ann") as ann:
        register(ann, "ann")
        open_corners(ann)
        ann.send("2sw1sw")
        ann.expect("moves 2")
        with socket.create_connection(("127.0.0.1", site.port)) as not_logged_in:
            assert not_logged_in.recv(4) == b"SSH-"
            started = set(descendants(process.pid))
            assert len(started) >= 5
            os.killpg(process.pid, number)
            ann.ends()
            assert not ann.screen.modes[1049]
            assert process.wait() == (-number if number == signal.SIGKILL else 0)
            if number == signal.SIGKILL:
                wait_for(lambda: not started & set(processes()))
            assert not started & set(processes())
        with site.open(), site.guest("ann") as ann:
            ann.expect("player ann")
            open_corners(ann)
            assert figure(ann, "moves") == 2
            ann.quit()


def test_ctrl_c_saves_everyone_and_leaves_no_process():
    check_closing(signal.SIGINT)


def test_sigkill_saves_everyone_and_leaves_no_process():
    check_closing(signal.SIGKILL)


def test_sigterm_and_sighup_close_and_so_does_the_end_of_sshd():
    with new_site() as site:
        for number in (signal.SIGTERM, signal.SIGHUP):
            with site.open() as process:
                started = set(descendants(process.pid))
                process.send_signal(number)
                assert process.wait() == 0 and site.printed().endswith("The arcade is closed.\n")
                assert not started & set(processes())
        with site.open() as process:
            pid = wait_for((site.folder / "ssh/sshd.pid").read_text)  # sshd makes the file before it fills it
            os.kill(int(pid), signal.SIGTERM)
            assert process.wait() == 2 and "sshd stopped" in site.printed()


def test_the_users_own_files_give_a_guest_nothing():
    with new_site() as site:
        marker = site.home / "marker"
        (site.home / ".ssh").mkdir()
        for name in (".bashrc", ".profile", ".ssh/rc", "script"):
            (site.home / name).write_text(f"touch {marker}\n")
        (site.home / ".ssh/environment").write_text(f"BASH_ENV={site.home}/script\n")
        with site.open(), socket.create_server(("127.0.0.1", 0)) as listener:
            site.login("ann")
            shutil.copy(site.home / "ann.pub", site.home / ".ssh/authorized_keys")
            variables = f"-oSetEnv=BASH_ENV={site.home}/script HOME={site.home} SHLVL=0 EVENODD_PROGRAM=/bin/false"
            done = site.attempt("ann", variables, command=[f"touch {marker}"])
            assert done.returncode == 2 and "evenodd: " in done.stderr, done
            assert "subsystem request failed" in site.attempt("ann", "-s", command=["sftp"]).stderr
            ours = f"127.0.0.1:{listener.getsockname()[1]}"
            assert "forwarding failed" in site.attempt("ann", "-W", ours).stderr
            assert "forwarding failed" in site.attempt("ann", "-N", "-oExitOnForwardFailure=yes", "-R", f"0:{ours}").stderr
            assert "Permission denied" in site.attempt("ann", "-l", "nobody").stderr
        assert not marker.exists()


def test_other_login_shells_keep_paths_whole_and_read_none_of_the_users_files():
    need_root()
    for shell, start_up in (("zsh", ".zshenv"), ("tcsh", ".cshrc"), ("fish", ".config/fish/config.fish")):
        with new_site() as site:
            (site.home / start_up).parent.mkdir(parents=True, exist_ok=True)
            (site.home / start_up).write_text(f"touch {site.home}/marker\n")
            with site.open(shell=need(shell)), site.guest("ann", "-oSendEnv=-LANG") as ann:
                register(ann, "ann")
                ann.quit()
            assert list(site.folder.glob("scores/*/name")) and not (site.home / "marker").exists()


def test_someone_with_no_key_is_told_to_make_one():
    told = r"(?s)run ssh-keygen.*Permission denied \(publickey\)"
    with new_site() as site, site.open():
        assert re.search(told, site.attempt("no key").stderr)
    with sshd() as (_, login):
        done = subprocess.run([need("ssh"), "-oLogLevel=info", *login("no key")], capture_output=True, text=True)
        assert re.search(told, done.stderr)


def test_guests_with_no_key_do_not_get_their_address_blocked_by_a_new_sshd():
    need_root()
    prefix = Path(new_ssh()).parents[1]
    with new_site() as site:
        (view := site.home / "openssh").mkdir()
        # It knows its helpers by their paths, which may be in root's private home.
        reveal = (f'mount --bind "{prefix}" {view} && mount -t tmpfs none ~ && mkdir -p "{prefix}" && '
                  f'mount --bind {view} "{prefix}" && PATH="{prefix}/bin:$PATH"')
        with site.open(prepare=reveal):
            for _ in range(20):
                assert "Permission denied" in site.attempt("no key", "-oKexAlgorithms=curve25519-sha256").stderr
            assert site.attempt("ann", command=["scores"]).returncode == 0


def test_one_address_gets_thirty_connections_before_login():
    with new_site() as site, site.open(), contextlib.ExitStack() as stack:
        greetings = [stack.enter_context(socket.create_connection(("127.0.0.1", site.port))).recv(4) for _ in range(31)]
        assert [greeting == b"SSH-" for greeting in greetings] == [True] * 30 + [False]


def test_each_obstacle_gets_one_line():
    with new_site() as site:
        assert "--listen needs an IP address" in site.refusal("--listen", "127.0.0.1 x")
        assert "--port" in site.refusal("--port", "65536")
        with socket.create_server(("127.0.0.1", site.port)):
            assert f"port {site.port} is in use" in site.refusal()
        (site.folder / "welcome").write_text("x" * 5000)
        with site.open():
            assert "/welcome:1: the file is larger" in site.printed()
            (site.folder / "welcome").unlink()
            assert "already open" in site.refusal()
        (site.folder / "ssh/host_key").chmod(0o644)
        assert "chmod 600" in site.refusal()
        (site.folder / "limits").write_text("guests: 5\nseats: many\n")
        assert "/limits:2: " in site.refusal()


def test_each_fault_of_the_system_gets_one_line():
    need_root()
    assert "as an ordinary user" in evenodd("arcade", "open", "/dev/null/arcade", status=2).stderr
    with new_site() as site:
        assert "/dev/pts" in site.refusal(pts=f"gid={UID}")
        assert "login shell, /bin/false, cannot" in site.refusal(shell="/bin/false")
        assert "login shell, /bin/true, cannot" in site.refusal(shell="/bin/true")
        for program, package in (("sshd", "openssh-server"), ("ssh-keygen", "openssh-client")):
            hide = f'while path=$(PATH=$PATH:/usr/local/sbin:/usr/sbin which {program}); do mount --bind /dev/null "$path" || exit; done'
            assert f"{program} is missing; install the package {package}" in site.refusal(prepare=hide)


def disable_landlock():
    """A seccomp filter under which landlock_create_ruleset fails as on an older kernel."""
    load_number, jump_if_equal, give, call, enosys, allow = 0x20, 0x15, 0x06, 444, 0x50026, 0x7FFF0000
    steps = [(load_number, 0, 0, 0), (jump_if_equal, 0, 1, call), (give, 0, 0, enosys), (give, 0, 0, allow)]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    set_no_new_privs, set_seccomp, mode_filter = 38, 22, 2
    prctl, word = ctypes.CDLL(None).prctl, ctypes.c_ulong
    assert prctl(set_no_new_privs, word(1), word(0), word(0), word(0)) == 0
    assert prctl(set_seccomp, word(mode_filter), struct.pack("HP", len(steps), ctypes.addressof(code))) == 0


def test_without_confinement_only_loopback_is_served():
    with new_site() as site:
        assert re.search("Landlock.*dedicated user", site.refusal("--listen", "all", before_exec=disable_landlock))
        with socket.create_server(("127.0.0.1", site.port)):
            assert "is in use" in site.refusal("--listen", "127.0.0.1", before_exec=disable_landlock)


def check_meeting_in_the_arena(second_ssh):
    with new_site() as site, site.open():
        with site.guest("ann", command=["arena"]) as ann, site.guest("bob", command=["arena"], ssh=second_ssh) as bob:
            for guest, name in ((ann, "annie"), (bob, "bobby")):
                guest.expect("call you")
                guest.send(name + "\r")
            # Each sees the other's name in the standings, and neither terminal may go unread.
            bob.until(lambda: ann.pump(0) or ("annie" in bob.text() and "bobby" in ann.text()), "each other")
            for guest in (ann, bob):
                assert "ARENA" in guest.screen.lines()[0]
                guest.quit()


def test_two_guests_meet_in_the_arena():
    check_meeting_in_the_arena(need("ssh"))


def test_two_guests_meet_in_the_arena_with_an_old_and_a_new_client():
    check_meeting_in_the_arena(new_ssh())

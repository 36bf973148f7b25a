"""Every example in the README and manuals of release 1.0 still works."""
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from guests import register
from support import PROGRAM, ROOT, need, need_root, scratch
from terminal import Terminal
from test_arcade import spare_port, ssh_arguments, sshd, wait_until_listening

FIXTURES = ROOT / "tests/format-1"

# From the README and evenodd(6) of release 1.0: a command line, and what it shows.
EXAMPLES = {
    "evenodd": "two cancel",
    "evenodd layers": "(?i)layers",
    "evenodd edit": "EDIT",
    "evenodd slide": "SLIDE",
    "evenodd slide --picture photo.jpg": "3×3.*moves 0",
    "evenodd slide --numbers": "moves 0",
    "evenodd snake": r"SNAKE.*rank \d/9",
    "evenodd snake --mode classic": "SNAKE(?!.*rank)",
    "evenodd snake --mode timed": "SNAKE.*time",
    "evenodd jump": "JUMP",
    "evenodd slide --size 4x4 --picture holiday.jpg": "4×4.*moves 0",
    "evenodd generate --difficulty 4 > new.level; evenodd verify new.level && evenodd layers new.level": "moves 0",
    "evenodd autoplay jump --seed 7 | evenodd watch -": "JUMP.*replay",
    "evenodd layers example.level": "Four corners.*moves 0",
    "evenodd slide --picture example.picture": "moves 0",
    "evenodd slide --scramble '4 1 2/7 8 3/6 5 0'": "3×3.*moves 0",
    "evenodd slide --size 8x8 --picture - < photo.pgm": "8×8.*moves 0",
    "cp photo.pgm cat; evenodd slide --picture ./cat": "3×3.*moves 0",
    "evenodd layers 140 --glyphs ascii": "level 140 .*moves 0",
    "evenodd layers --difficulty 1 --seed 7 --glyphs blocks": "(?is)gentle.*█",
    "evenodd snake --mode battle --demo --error 2 --fps 1": "SNAKE.*demo",
    "evenodd jump --demo --error 55 --fps 120 --glyphs braille": "JUMP.*demo",
    "evenodd daily": "(?s)DAILY.*LAYERS.*SLIDE.*SNAKE.*JUMP",
    "evenodd edit example.level": "EDIT.*Four corners",
    "evenodd edit absent.level": "EDIT",
    "evenodd watch example.replay": "SLIDE.*replay",
    f"make -s -C {ROOT} -o all play BUILD=$PWD": "two cancel",
}


def check_examples(commands, folder):
    (folder / "evenodd").symlink_to(PROGRAM)
    for command in commands:
        with Terminal("-c", f"cd {folder}; PATH=.:$PATH; {command}", program="/bin/sh") as terminal:
            terminal.expect(EXAMPLES[command])
            terminal.quit()


def test_the_first_releases_example_commands_play():
    with scratch() as folder:
        shutil.copytree(FIXTURES / "manual", folder, dirs_exist_ok=True)
        (folder / "photo.pgm").write_bytes(b"P5 16 16 255\n" + bytes(range(256)))
        check_examples([command for command in EXAMPLES if ".jpg" not in command], folder)


def test_the_first_releases_examples_with_photos_play():
    with scratch() as folder:
        for name in ("photo.jpg", "holiday.jpg"):
            subprocess.run([need("convert"), "-size", "64x64", "gradient:red-blue", folder / name], check=True)
        check_examples([command for command in EXAMPLES if ".jpg" in command], folder)


def test_the_first_releases_commands_print_what_it_printed():
    transcript = (FIXTURES / "transcript.txt").read_text()
    examples = re.findall(r"(?ms)^\$ (.*?)\n(.*?)^\[(\d)\]$", transcript)
    assert len(examples) == transcript.count("\n$ ") > 0
    for command, output, status in examples:
        done = subprocess.run(command, shell=True, cwd=FIXTURES / "manual", stdin=subprocess.DEVNULL, text=True,
                              env={"PATH": f"{Path(PROGRAM).parent}:{os.environ['PATH']}"}, capture_output=True,
                              start_new_session=True, check=False)
        assert (done.stdout, done.returncode) == (output, int(status)), done


def test_the_first_releases_sshd_configuration_lets_a_guest_in():
    with sshd(FIXTURES / "sshd.conf") as (_, login), Terminal("-t", *login("first"), program=need("ssh")) as terminal:
        register(terminal, "otter")
        terminal.quit()


def test_the_first_releases_authorized_keys_line_admits_chosen_keys_as_one_guest():
    with scratch() as folder:
        configuration, keys = folder / "evenodd.conf", folder / "authorized_keys"
        chosen = (FIXTURES / "sshd.conf").read_text().replace("AuthorizedKeysCommand", "# AuthorizedKeysCommand")
        configuration.write_text("StrictModes no\n"  # since anyone may write to /tmp
                                 + chosen.replace("AuthorizedKeysFile none", f"AuthorizedKeysFile {keys}")
                                 + f"SetEnv SHLVL=1 PATH={Path(PROGRAM).parent}\n")
        with sshd(configuration) as (arcade, login):
            def line(key):
                return f'restrict,pty,command="evenodd host {arcade} ID" {(arcade.parent / key).read_text()}'

            keys.write_text(line("first.pub"))
            with Terminal(*login("first"), program=need("ssh")) as terminal:
                register(terminal, "otter")
                terminal.quit()
            with Terminal(*login("second"), program=need("ssh")) as terminal:
                terminal.expect("Permission denied")
            keys.write_text(line("first.pub") + line("second.pub"))
            with Terminal(*login("second"), program=need("ssh")) as terminal:
                terminal.expect("player otter")
                terminal.quit()


# Runs in a mount namespace. The root is an overlay that keeps every change in memory, with Debian's
# own sshd_config and with nothing of this system's /etc/ssh or /usr/local.
SCRATCH_ROOT = """
mount -t tmpfs tmpfs "$PWD"
cd "$PWD"
mkdir changes work root
mount -t overlay -o lowerdir=/,upperdir=changes,workdir=work overlay root
for folder in etc/ssh usr/local run; do mount -t tmpfs -o mode=755 tmpfs root/$folder; done
for folder in /dev /proc "$SOURCE" "$BUILD"; do mkdir -p "root$folder"; mount --rbind "$folder" "root$folder"; done
mkdir root/etc/ssh/sshd_config.d root/run/sshd
cp /usr/share/openssh/sshd_config root/etc/ssh
ssh-keygen -q -t ed25519 -N '' -f root/etc/ssh/ssh_host_ed25519_key
exec chroot root sh -ec "$1"
"""

# From evenodd-arcade(7), without apt-get. The program is already built, and sshd keeps to loopback.
SETTING_UP = """
cd "$SOURCE"
make -s -o all install BUILD="$BUILD"
useradd -r -m -d /var/lib/evenodd -s /bin/sh -p '*' play
cp /usr/local/share/evenodd/sshd.conf \\
    /etc/ssh/sshd_config.d/evenodd.conf
exec /usr/sbin/sshd -D -e -o ListenAddress=127.0.0.1:$PORT
"""


def start_in_scratch_root(script, folder, log, **variables):
    need_root()
    unshare = [need("unshare"), "--mount", "--propagation", "private", "sh", "-ec", SCRATCH_ROOT, "sh"]
    env = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "SOURCE": ROOT, "BUILD": Path(PROGRAM).parent, **variables}
    trial = subprocess.run([*unshare, "! id play"], cwd=folder, env=env, capture_output=True, text=True, check=False)
    if trial.returncode:
        raise unittest.SkipTest(f"it needs a scratch copy of Debian with no user 'play': {trial.stderr.strip()}")
    return subprocess.Popen([*unshare, script], cwd=folder, env=env, stderr=log)


def test_the_first_releases_set_up_as_root_opens_an_arcade():
    with scratch() as site, scratch() as mounts, open(site / "log", "w", encoding="utf-8") as log:
        subprocess.run([need("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", site / "key"], check=True)
        port = spare_port()
        server = start_in_scratch_root(SETTING_UP, mounts, log, PORT=str(port))
        try:
            wait_until_listening(server, site / "log")
            with Terminal("-l", "play", *ssh_arguments(site / "key", port), program=need("ssh")) as terminal:
                register(terminal, "otter")
                terminal.quit()
            [name] = Path(f"/proc/{server.pid}/root/var/lib/evenodd/scores").glob("SHA256*/name")
            assert name.read_text() == "name: otter\n" and name.stat().st_uid != 0
        finally:
            server.terminate()
            server.wait()

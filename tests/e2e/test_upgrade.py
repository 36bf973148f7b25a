"""A data folder, a shared scores folder and an arcade, as release 1.0 left them, open whole."""
import datetime
import os
import pwd
import re
import shutil
import unittest

from guests import is_let_in, refusal, register
from playing import figure, open_corners, win_corners
from support import ROOT, evenodd, need_root, scratch
from terminal import Terminal

FIXTURES = ROOT / "tests/format-1"
FOLDERS = FIXTURES / "folders"
PLAYED_ON = datetime.date(2027, 1, 2)


def leave(terminal, *screens):
    for screen in screens:
        terminal.send("\x1b")
        terminal.expect(screen)


def check_everything_is_there(terminal):
    terminal.expect(r"(?s)█.*1/\d+ solved.*best 1 ")  # the glyphs are a setting
    terminal.send("1")
    terminal.expect("stars 3/")
    terminal.send("\r")
    terminal.expect("level 5 .*moves 2")
    leave(terminal, "stars 3/", "two cancel")
    terminal.send("2\r")
    terminal.expect("4×3.*moves 7")
    leave(terminal, "size 4x3", "two cancel")
    terminal.send("3\r")
    terminal.expect("Paused")
    leave(terminal, "Classic", "two cancel")
    terminal.send("tt")
    terminal.expect("(?s)longest streak +1.*jump +1 ")
    days_ago = (datetime.datetime.now(datetime.timezone.utc).date() - PLAYED_ON).days
    terminal.send("w" * (days_ago // 7) + "a" * (days_ago % 7) + "\r")
    terminal.expect("(?s)#2 Saturday.*to resume")
    terminal.send("2")
    terminal.expect("daily #2.*moves 5")
    leave(terminal, "#2 Saturday", "longest streak", "next in", "two cancel")
    terminal.send("e")
    terminal.expect("(?i)draft|unsaved")
    terminal.quit()


def stored(folder):
    """The lines of dailies in the records are rewritten, with the history that the replays hold."""
    return {path: re.sub(rb"(?m)^(daily|dailies|played): .*\n", b"", path.read_bytes()) for path in folder.rglob("*")
            if path.suffix in (".replay", ".level") or path.name in ("records", "settings", "name")}


def test_a_data_folder_from_the_first_release():
    with scratch() as home:
        shutil.copytree(FOLDERS, home, dirs_exist_ok=True)
        env = {"XDG_DATA_HOME": str(home / "data"), "XDG_CONFIG_HOME": str(home / "config")}
        before = stored(home)
        with Terminal(env=env) as terminal:
            check_everything_is_there(terminal)
        assert stored(home) == before
        scores = evenodd("scores", env={**env, "EVENODD_SCORES": ""}).stdout
        assert "Four corners, all-time\n" in scores and "jump, all-time\n" in scores


def copy_entries(source, folder):
    """Whatever the umask of the checkout, since an entry that others may write is left off."""
    shutil.copytree(source, folder)
    for path in folder.rglob("*"):
        path.chmod(0o755 if path.is_dir() else 0o644)
    return folder


def all_time_tables(text):
    """Those with equal scores are in the order in which their files were copied."""
    return [sorted(table.splitlines()) for table in text.split("\n\n") if ", all-time\n" in table]


def test_a_shared_scores_folder_from_the_first_release():
    need_root()
    if not {("daemon", 1), ("bin", 2), ("nobody", 65534)} <= {(user.pw_name, user.pw_uid) for user in pwd.getpwall()}:
        raise unittest.SkipTest("its players are Debian's system users")
    with scratch() as home:
        shared = copy_entries(FIXTURES / "shared-scores", home / "shared")
        shared.chmod(0o1777)
        for folder in shared.iterdir():
            for path in (folder, *folder.iterdir()):
                os.chown(path, int(folder.name.split("-")[0]), -1)
        before, env = stored(shared), {"EVENODD_SCORES": str(shared)}
        printed = (FIXTURES / "shared-scores.txt").read_text()
        assert all_time_tables(evenodd("scores", env=env).stdout) == all_time_tables(printed) != []
        with Terminal(env=env) as terminal:
            open_corners(terminal)
            terminal.expect("next (bin|nobody) 3")
            assert stored(shared) == before
            win_corners(terminal, 2)
            terminal.send("l")
            terminal.expect(r"(?s)1 +daemon .* 1 .*2 +root you .* 3 ")
            terminal.send("\x1b[H\r")
            terminal.expect("LAYERS.*Four corners.*daemon")
            terminal.quit()
        assert len(list(shared.iterdir())) == 4
        table = all_time_tables(evenodd("scores", "layers", env=env).stdout)[0]
        assert [row.split()[:3] for row in table[:-1]] == [
            ["1", "daemon", "1"], ["2", "bin", "3"], ["2", "nobody", "3"], ["2", "root", "3"]]


def test_an_arcade_from_the_first_release():
    with scratch() as home:
        arcade = copy_entries(FOLDERS / "arcade", home / "arcade")
        before = stored(arcade)
        with Terminal("host", arcade, "SHA256:otter/+") as terminal:
            terminal.expect("player otter")
            check_everything_is_there(terminal)
        with Terminal("host", arcade, "SHA256:heron/+") as terminal:
            open_corners(terminal)
            terminal.expect("next otter 1")
            assert figure(terminal, "moves") == 0
            leave(terminal, "stars 3/", "two cancel")
            terminal.send("l")
            terminal.click_on("Four corners")
            terminal.expect(r"(?s)1 +otter .* 1 .*2 +heron you .* 3 ")
            terminal.quit()
        assert stored(arcade) == before


def test_an_arcade_is_run_as_the_first_releases_manual_says():
    with scratch() as home:
        arcade = copy_entries(FOLDERS / "arcade", home / "arcade")
        (arcade / "limits").write_text("guests: 0\nseats: 1\nkilobytes: 64\nidle: 1\n")
        assert is_let_in(arcade, "SHA256:otter/+") and "no room" in refusal(arcade, "new")
        (arcade / "limits").write_text("guests: 100000\nseats: 10000\nkilobytes: 1048576\nidle: 86400\n")
        for folder in ("verdicts", "guests/SHA256%3Aotter%2F%2B", "scores/SHA256%3Aotter%2F%2B"):
            shutil.rmtree(arcade / folder)
        with Terminal("host", arcade, "/" * 80) as terminal:
            register(terminal, "OTTER")
            open_corners(terminal)
            terminal.expect("next heron 3")
            terminal.quit()


def test_an_endless_save_keeps_the_start_that_its_seed_no_longer_gives():
    [save] = FIXTURES.glob("endless/*.save")
    solution = (FIXTURES / "endless/solution.replay").read_text()
    assert "rules: 2" in evenodd("autoplay", "layers", "--difficulty", 5, "--seed", re.search(r"seed: (\d+)", solution)[1]).stdout
    moves = " ".join(re.findall(r"moves: (.*)", solution))
    keys = re.sub(r"W\d+|[P ]", "", moves).translate(str.maketrans("ULDR", "wasd"))
    with scratch() as home:
        (saves := home / ".local/share/evenodd/saves").mkdir(parents=True)
        shutil.copy(save, saves)
        with Terminal("layers", "--difficulty", 5, home=home) as terminal:
            assert figure(terminal, "moves") == 2
            terminal.send("uu" + keys)
            terminal.until(lambda: terminal.files(".replay"), "a replay")
            terminal.quit()
        assert "ok, layers" in evenodd("verify", *terminal.files(".replay")).stdout

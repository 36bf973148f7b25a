"""Leaderboards, watching and the daily challenge."""
import collections
import contextlib
import ctypes
import datetime
import os
import pwd
import re
import shutil
import struct
import sys
import unittest

from playing import CORNERS, figure, win_corners
from support import PROGRAM, ROOT, evenodd, scratch
from terminal import Terminal

ME = pwd.getpwuid(os.geteuid()).pw_name


def play(home, shared, *options, wasted=0, **how):
    with Terminal("layers", CORNERS, *options, home=home, env={"EVENODD_SCORES": str(shared)}, **how) as terminal:
        win_corners(terminal, wasted)
        terminal.quit()


def rows(home, shared):
    """The all-time table, as (name, score)."""
    text = evenodd("scores", "layers", env={"HOME": str(home), "EVENODD_SCORES": str(shared)}).stdout
    table = text.partition(", all-time\n")[2].split("\n\n")[0]
    return [(name, int(score)) for name, score in re.findall(r"^ +\d+  (\S+) +(\d+)  ", table, re.M)]


def need_two_users():
    if os.geteuid() != 0 or not os.environ.get("CI"):
        raise unittest.SkipTest("it runs as two users, so only in CI")


def begin_snake(home):
    """Returns the save of a classic run, and the folder for such runs' replays."""
    with Terminal("snake", "--mode", "classic", home=home) as terminal:
        terminal.expect("help")
        terminal.send("w")
        terminal.until(lambda: terminal.files(".save"), "a save")
    [save] = terminal.files(".save")
    folder = terminal.data / "replays/snake/classic"
    folder.mkdir(parents=True)
    return save, folder


@contextlib.contextmanager
def opens_in(folder):
    """Counts how often each name in a folder is opened; "" is the folder itself."""
    if sys.platform != "linux":
        raise unittest.SkipTest("it counts with inotify")
    in_open, in_close_nowrite = 0x20, 0x10  # with the closes between them, opens are not merged
    libc, counts = ctypes.CDLL(None), collections.Counter()
    with open(libc.inotify_init1(os.O_NONBLOCK), "rb", buffering=0) as events:
        assert libc.inotify_add_watch(events.fileno(), bytes(folder), in_open | in_close_nowrite) >= 0
        yield counts
        while data := events.read(1 << 16):
            while data:
                _, mask, _, size = struct.unpack_from("iIII", data)
                counts[data[16:16 + size].rstrip(b"\0").decode()] += bool(mask & in_open)
                data = data[16 + size:]


def test_an_entry_is_the_best_ranked_run():
    with scratch() as home, scratch() as shared:
        play(home, shared, wasted=4)
        play(home, shared, wasted=2)
        play(home, shared, wasted=6)
        play(home, shared, "--seed", 5)
        assert rows(home, shared) == [(ME, 3)]
        assert rows(home, "") == [(ME, 3), (ME, 5), (ME, 7)]
        evenodd("verify", shared)


def test_bests_from_before_the_shared_folder_reach_it():
    with scratch() as home, scratch() as shared, scratch() as stranger:
        play(home, "", wasted=4)
        play(home, "", "--seed", 5)
        with Terminal(home=home, env={"EVENODD_SCORES": str(shared)}) as terminal:
            terminal.until(lambda: list(shared.glob("*/*all-time.replay")), "an entry")
        assert rows(stranger, shared) == [(ME, 5)]
        play(home, "", wasted=2)
        assert rows(home, shared) == rows(stranger, shared) == [(ME, 3)]


def test_a_folder_left_private_by_a_kill_is_opened_to_others():
    with scratch() as home, scratch() as shared:
        folder = shared / f"{os.geteuid()}-killed"
        folder.mkdir(0o700)
        play(home, shared)
        assert list(folder.iterdir()) and folder.stat().st_mode & 0o777 == 0o755


def test_a_run_that_ends_within_a_long_wait_is_proven():
    with scratch() as home:
        save, folder = begin_snake(home)
        text = save.read_text().split("moves:")[0] + "moves: A0 W1200000\nscore: "
        (folder / "long.replay").write_text(text + "0\n")
        done = evenodd("verify", folder, status=1)
        score = re.search(r"the moves earn (\d+)", done.stdout + done.stderr)[1]
        (folder / "long.replay").write_text(f"{text}{score}\n")
        assert f" {score}  " in evenodd("scores", "snake", env={"HOME": str(home), "EVENODD_SCORES": ""}).stdout


def test_false_and_hostile_entries_are_left_off():
    with scratch() as home, scratch() as shared, scratch() as stranger:
        play(home, shared, wasted=2)
        [entry] = shared.glob("*/*all-time.replay")
        true = entry.read_text()
        (shared / "loop").symlink_to(shared)
        os.mkfifo(shared / "pipe")
        assert rows(stranger, shared) == [(ME, 3)]
        for old, new in [("score: 3", "score: 1"), (f"player: {ME}", "player: \x1b[2Jother"),
                         ("seed: ", "seed: 1 #"), ("attempt: 1", "attempt: 2"), ("run: ranked", "run: bot"),
                         ("moves: ", "moves: H "), ("13x10", "14x10"), ("score:", "moves: R\nscore:"),
                         ("moves: ", "moves: " + "W " * 1100000)]:
            entry.write_text(true.replace(old, new, 1))
            assert rows(stranger, shared) == [], new[:40]
        (home / "elsewhere").write_text(true)
        for make in (os.mkfifo, os.mkdir, lambda path: path.symlink_to(home / "elsewhere"),
                     lambda path: (path.write_text(true), os.truncate(path, 1 << 32))):
            (os.rmdir if entry.is_dir() else os.unlink)(entry)
            make(entry)
            assert rows(stranger, shared) == []


def test_an_entry_over_the_budget_is_named_and_opening_its_leaderboard_checks_it():
    need_two_users()
    with scratch() as home, scratch() as shared, scratch() as reader:
        for folder in (home, shared):
            folder.chmod(0o1777)
        play(home, shared, program=shutil.copy(PROGRAM, home), before_exec=lambda: os.setuid(54321))
        [entry] = shared.glob("*/*all-time.replay")
        true, env = entry.read_text(), {"EVENODD_SCORES": str(shared)}
        for size, expected in ((15_000_000, [("uid54321", 1)]), (200_000, [])):
            entry.write_text(true.replace("moves:", "#" * size + "\nmoves:"))
            assert rows(reader, shared) == expected
        assert "uid54321: not checked yet" in evenodd("scores", env={"HOME": str(reader), **env}).stdout
        with Terminal(home=reader, env=env) as terminal:
            terminal.send("l")
            terminal.expect("open to check")
            terminal.send("\r")
            terminal.expect("uid54321")
            terminal.quit()
        assert rows(reader, shared) == [("uid54321", 1)]


def test_a_daily_over_the_budget_is_marked_in_the_tables():
    need_two_users()
    with scratch() as shared, scratch() as reader:
        today = datetime.datetime.now(datetime.timezone.utc).date()
        env = {"HOME": str(reader), "EVENODD_SCORES": str(shared)}
        for uid in (54321, 54322):
            entry = shared / f"{uid}-AAAAAA/jump.1.jump.daily.replay"
            entry.parent.mkdir()
            entry.write_text(idle_daily(f"uid{uid}", today))
            entry.chmod(0o644)
            for path in (entry, entry.parent):
                os.chown(path, uid, -1)
        true = entry.read_text()
        for size, expected in ((15_000_000, "1 uid54322 - - - 0 5"), (200_000, "2 uid54322 - - - ? 0")):
            entry.write_text(true.replace("score:", "#" * size + "\nscore:"))
            assert expected in " ".join(evenodd("scores", env=env).stdout.split())


def test_an_entry_from_the_future_is_left_off_until_its_owner_replaces_it():
    with scratch() as home, scratch() as shared, scratch() as stranger:
        play(home, shared, wasted=2)
        [entry] = shared.glob("*/*all-time.replay")
        entry.write_text(entry.read_text().replace("date: 2", "date: 3", 1))
        assert rows(stranger, shared) == []
        assert rows(home, shared) == rows(stranger, shared) == [(ME, 3)]


def test_a_remembered_verdict_does_not_outlive_a_change():
    with scratch() as home, scratch() as shared, scratch() as stranger:
        play(home, shared, wasted=2)
        assert rows(stranger, shared) == rows(stranger, shared) == [(ME, 3)]
        [entry] = shared.glob("*/*all-time.replay")
        times = entry.stat()
        entry.write_text(entry.read_text().replace("score: 3", "score: 1"))
        os.utime(entry, ns=(times.st_atime_ns, times.st_mtime_ns))
        assert rows(stranger, shared) == []


def test_a_damaged_entry_is_restored_from_the_history():
    with scratch() as home, scratch() as shared:
        play(home, shared, wasted=2)
        [entry] = shared.glob("*/*all-time.replay")
        true = entry.read_text()
        for damaged in ("", true[:-9], true.replace("moves: ", "moves: U ", 1)):
            entry.write_text(damaged)
            assert rows(home, shared) == [(ME, 3)] and entry.read_text() == true


def test_the_shared_folder_is_scanned_once_for_all_boards():
    with scratch() as home, scratch() as shared:
        play(home, "", wasted=2)
        empty = [f"empty{i}" for i in range(20)]
        for name in empty:
            (shared / name).mkdir()
        with opens_in(shared) as opens:
            assert rows(home, shared) == [(ME, 3)]
        assert {opens[name] for name in empty} == {1}
        assert opens[""] == 3  # to look for one's own folder, to make it, and for everyone's
        with opens_in(shared) as opens:
            play(home, shared)
        assert {opens[name] for name in empty} == {1}  # for the next player to overtake


def test_only_a_few_folders_of_one_user_are_read_for_each_board():
    with scratch() as home, scratch() as shared, scratch() as stranger:
        play(home, shared, wasted=2)
        [entry] = shared.glob("*/*all-time.replay")
        extra = [f"+{i}" for i in range(20)]
        for name in extra:
            (shared / name).mkdir()
            (shared / name / entry.name).write_text(entry.read_text().replace("score: 3", "score: 1"))
        with opens_in(shared) as opens:
            assert rows(stranger, shared) == [(ME, 3)]
        assert sum(opens[name] > 0 for name in extra) == 3


def test_only_the_printed_runs_of_a_long_history_are_played():
    with scratch() as home:
        save, folder = begin_snake(home)
        for i in range(100):
            (folder / f"{i}.replay").write_text(save.read_text().replace("unfinished: yes\n", ""))
        for played in (20, 0):
            with opens_in(folder) as opens:
                lines = evenodd("scores", "snake", env={"HOME": str(home), "EVENODD_SCORES": ""}).stdout.splitlines()
            assert len(lines) == 22 and lines[-1].strip() == "and 80 more"
            assert sum(count - 1 for name, count in opens.items() if name) == played  # listing opens each once


def idle_daily(player, date):
    """The replay of a daily jump with no leap. The seed is SplitMix64's."""
    state = ((date - datetime.date(1970, 1, 1)).days + 0x9E3779B97F4A7C15) % 2**64
    state = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    state = (state ^ state >> 27) * 0x94D049BB133111EB % 2**64
    return (f"format: 1\ngame: jump\nrules: 1\nseed: {state ^ state >> 31}\nrun: daily\n"
            f"player: {player}\ndate: {date}\nattempt: 1\nscore: 0\n")


def test_an_arcades_scores_end_with_the_daily_tables():
    with scratch() as home:
        arcade = shutil.copytree(ROOT / "tests/format-1/folders/arcade", home / "arcade")
        today = datetime.datetime.now(datetime.timezone.utc).date()
        for name in ("heron", "otter"):
            entry = arcade / f"scores/SHA256%3A{name}%2F%2B/jump.1.jump.daily.replay"
            entry.write_text(idle_daily(f"SHA256:{name}/+", today))
            entry.chmod(0o644)
        text = " ".join(evenodd("arcade", "scores", arcade).stdout.split())
        table = r"#\d+ layers slide snake jump points 1 heron - - - {0} 5 1 otter - - - {0} 5"
        assert re.search(f"all dailies today, {table.format(0)} all dailies this week, from {table.format(5)}$", text)


def test_yesterdays_daily_is_printed_with_its_number():
    with scratch() as home, scratch() as shared:
        folder = home / ".local/share/evenodd/replays/jump/jump"
        folder.mkdir(parents=True)
        today = datetime.datetime.now(datetime.timezone.utc).date()
        for age in range(3):
            (folder / f"{age}.replay").write_text(idle_daily(ME, today - datetime.timedelta(age)))
        yesterday = today - datetime.timedelta(1)
        for scores in ("", shared):
            text = evenodd("scores", "daily", env={"HOME": str(home), "EVENODD_SCORES": str(scores)}).stdout
            number = (today - datetime.date(2026, 12, 31)).days
            assert text.split() == (f"jump, daily #{number} 1 {ME} 0 {today} "
                                    f"jump, daily #{number - 1}, yesterday 1 {ME} 0 {yesterday}").split()


def test_two_unix_users_share_a_folder():
    need_two_users()
    users = [pwd.getpwnam(name) for name in ("daemon", "nobody")]
    with scratch() as site:
        site.chmod(0o755)
        program, shared = shutil.copy(PROGRAM, site), site / "shared"
        shared.mkdir()
        shared.chmod(0o1777)
        # The first user takes the names that the second might want.
        for name in ("nobody", str(users[1].pw_uid), f"{users[1].pw_uid}-AAAAAA"):
            (shared / name).mkdir()
            os.chown(shared / name, users[0].pw_uid, -1)
        for user, wasted in zip(users, (4, 2)):
            (site / user.pw_name).mkdir()
            os.chown(site / user.pw_name, user.pw_uid, -1)
            play(site / user.pw_name, shared, wasted=wasted, program=program,
                 before_exec=lambda: os.setuid(user.pw_uid))
        assert rows(site, shared) == [("nobody", 3), ("daemon", 5)]

        with Terminal("layers", CORNERS, home=site / "daemon", env={"EVENODD_SCORES": str(shared)},
                      program=program, before_exec=lambda: os.setuid(users[0].pw_uid)) as terminal:
            terminal.expect("next nobody 3")

        # A copy of the better entry, whoever it says it is, does not rank for the other user.
        [better], [worse] = (list(shared.glob(f"{user.pw_uid}-*/*all-time.replay")) for user in users[::-1])
        for text in (better.read_text(), better.read_text().replace("nobody", "daemon")):
            worse.write_text(text)
            assert rows(site, shared) == [("nobody", 3)]


def test_the_list_scrolls_by_keys_wheel_and_drag_and_a_row_can_be_watched():
    with scratch() as home:
        play(home, "", wasted=2)
        [replay] = home.rglob("*.replay")
        for i in range(1, 30):
            replay.with_name(f"{i}.replay").write_text(
                replay.read_text().replace("moves: ", "moves: " + "P2 D U P1 D U " * i, 1)
                .replace("score: 3", f"score: {3 + 2 * i}"))
        with Terminal(home=home) as terminal:
            terminal.click_on("scores")
            terminal.click_on("Four corners")
            terminal.expect(r"(?s)1-9 of 30.*Four corners.* 9  \S+ .* 19 ")
            terminal.send("s" * 9)
            terminal.expect("2-10 of 30")
            terminal.mouse(40, 12, 65)
            terminal.expect("4-12 of 30")
            terminal.mouse(40, 20)
            terminal.mouse(40, 10, 32)
            terminal.mouse(40, 10, final="m")
            terminal.expect("9-17 of 30")
            terminal.send("\x1b[F")
            terminal.expect(r"(?s)22-30 of 30.* 61 ")
            terminal.send("\r")
            terminal.expect("moves 61")


def test_the_smallest_window_offers_scores_watching_and_speed_to_the_mouse():
    with scratch() as home:
        play(home, "", wasted=2)
        with Terminal("daily", home=home, size=(60, 20)) as terminal:
            terminal.click_on("l scores")
            for _ in range(int(CORNERS)):
                terminal.click_on("›")
            terminal.click_on("enter watch")
            terminal.click_on("slower")
            terminal.expect("speed 0.5")
            terminal.click_on("faster")
            terminal.expect_gone("speed")


def test_watching_pauses_seeks_and_changes_speed():
    level = evenodd("autoplay", "layers", CORNERS).stdout.split("moves:")[0]
    with scratch() as folder:
        (folder / "slow.replay").write_text(level + "moves: P1 D W3000000 P2 D W3000000 L6\nscore: 2\n")
        with Terminal("watch", folder / "slow.replay") as terminal:
            terminal.expect(r"(?s)moves 1.*0:0\d / 1:40:00")
            terminal.send("p")
            terminal.expect("paused")
            terminal.click(60, 22)
            assert terminal.expect(r"1:(\d\d):\d\d / ") and figure(terminal, "moves") == 2
            terminal.send("r" + "d" * 13 + "a")
            terminal.expect(r"(?s)moves 1.* 1:00 / ")
            terminal.send("++++p")
            terminal.expect(r"(?s)speed 16.* 1:[1-5]\d / ")


def test_the_daily_is_the_same_for_all_and_leaves_a_result_to_share():
    seeds = set()
    for zone in ("Pacific/Kiritimati", "Pacific/Niue"):
        with Terminal("daily", env={"TZ": zone}) as terminal:
            terminal.expect("days in a row")
            terminal.send("2")
            terminal.expect("moves 0")
            terminal.send("mm")
            terminal.expect("enter done")
            terminal.send("\r")
            terminal.expect("streak 1")
            terminal.send("q")
            assert terminal.ends() == 0
            assert re.search(r"evenodd #\d+ · 1/12★ · streak 1\r\n🟪⬛⬛⬛⬛ slide  ★☆☆ [\d:]+ hints\r\n",
                             terminal.output.decode())
            [replay] = terminal.files(".replay")
            seeds.add(re.search(r"seed: .*\n.*\n.*\ndate: .*", replay.read_text())[0])
    assert len(seeds) == len({seed[-10:] for seed in seeds})  # midnight may have come between

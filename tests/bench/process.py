"""Times the program from outside, on pseudo-terminals: start, keys, rest, links and a full arcade."""
import collections
import fcntl
import os
import re
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path
from typing import Callable, Self

QUERY, ANSWER, FRAME_END = b"\x1b[5n", b"\x1b[0n", b"\x1b[?2026l"
GAMES = ("layers", "slide", "snake", "jump")
now = time.perf_counter


def proc_number(pid: int, file: str, *names: str) -> int:
    text = Path(f"/proc/{pid}/{file}").read_text()
    return sum(int(re.search(rf"^{name}:\s+(\d+)", text, re.M)[1]) for name in names)


class Stream:
    """A terminal that does nothing but answer, and the process that writes to it."""
    process: subprocess.Popen[bytes]

    def __init__(self, master: int) -> None:
        self.master = master
        self.bytes = self.frames = 0
        self.tail = self.latest = b""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.master)

    def take(self, answer: bool = True, most: int = 1 << 16) -> tuple[int, int]:
        """Reads once. Returns the bytes, and the queries among them."""
        data = self.latest = os.read(self.master, most)
        queries, frames = ((self.tail + data).count(mark) - self.tail.count(mark) for mark in (QUERY, FRAME_END))
        self.tail, self.bytes, self.frames = data[-8:], self.bytes + len(data), self.frames + frames
        if answer and queries:
            os.write(self.master, ANSWER * queries)
        return len(data), queries

    def run(self, seconds: float, until: Callable[[], bool] = lambda: False) -> None:
        end = now() + seconds
        while not until() and select.select([self.master], [], [], max(end - now(), 0))[0] and now() < end:
            self.take()

    def type(self, keys: str) -> None:
        os.write(self.master, keys.encode())


class Session(Stream):
    """The program at 80x24."""

    def __init__(self, command: list[str], home: Path) -> None:
        master, slave = os.openpty()
        super().__init__(master)
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        env = {"HOME": str(home), "TERM": "xterm-256color", "LANG": "C.UTF-8", "EVENODD_SCORES": ""}
        self.started = now()
        self.process = subprocess.Popen(command, stdin=slave, stdout=slave, env=env)
        os.close(slave)

    def proc_number(self, file: str, *names: str) -> int:
        return proc_number(self.process.pid, file, *names)


def write_long_history(home: Path) -> None:
    """Every level solved, and 10,000 replays."""
    data = home / ".local/share/evenodd"
    (data / "replays/jump/jump").mkdir(parents=True)
    levels = sorted((Path(__file__).resolve().parents[2] / "levels").glob("*.level"))
    times = " 54321" * 12
    (data / "records").write_text("".join(f"record: layers {level.stem[4:]} 70 3 4{times} 9\n" for level in levels))
    for number in range(10000):
        (data / f"replays/jump/jump/{number}.replay").touch()


def first_frame(command: list[str], home: Path) -> float:
    with Session(command, home) as session:
        session.run(5, lambda: session.frames > 0)
        return (now() - session.started) * 1e3


def key_to_byte(session: Session, keys: str) -> float:
    delays = []
    for key in (keys * 20)[:20]:
        session.run(0.85 if keys == "da" else 0.31)
        before, start = session.bytes, now()
        session.type(key)
        session.run(0.3, lambda: session.bytes > before)
        delays += [(now() - start) * 1e3] * (session.bytes > before)
    return statistics.median(delays)


def time_responses(program: str, home: Path) -> None:
    print("\nWith a long history: ms to the first frame and from a key to its first byte (medians)")
    with Session([program], home) as session:
        session.run(2)  # so that the records are rebuilt from the replays, which happens once
    for words, keys in [("", "da"), ("layers", "aaaa"), ("layers 100", "12"), ("slide", "wasd"),
                        ("snake", "wasd"), ("jump", " s"), ("edit", "dsaw")]:
        command = [program, *words.split()]
        start = statistics.median(first_frame(command, home) for _ in range(21))
        with Session(command, home) as session:
            delay, resident = key_to_byte(session, keys), session.proc_number("status", "VmHWM")
        print(f"{words or 'home':12} first frame {start:4.1f}   key {delay:5.2f}   resident {resident} kB")


def time_rest(program: str, home: Path) -> None:
    print("\nAt rest for 3 s")
    for name, words, keys in [("home", [], ""), ("level", ["layers", "9"], ""),
                              ("paused snake", ["snake", "--seed", "1"], "wp"), ("jump", ["jump", "--seed", "1"], " s")]:
        with Session([program, *words], home) as session:
            session.run(0.2)
            session.type(keys)
            session.run(6)  # until the run has been saved
            before = session.bytes, session.proc_number("status", "voluntary_ctxt_switches")
            session.run(3)
            print(f"{name:12} {session.bytes - before[0]} bytes, "
                  f"{session.proc_number('status', 'voluntary_ctxt_switches') - before[1]} wake-ups")


def measure_memory(program: str, home: Path) -> None:
    print("\nPeak resident kB after each quarter of an hour's --demo, played at 16 times the speed")
    demos = [Session([program, game, "--demo", "--seed", "1618"], home) for game in GAMES]
    peaks: list[list[int]] = [[] for _ in demos]
    for demo in demos:
        demo.run(5, lambda: demo.frames > 0)
        demo.type("++++")
    for _ in range(4):
        end = now() + 15 * 60 / 16
        while now() < end:
            for demo in demos:
                demo.run(0.005)
        for demo, peak in zip(demos, peaks):
            peak.append(demo.proc_number("status", "VmHWM"))
    for game, demo, peak in zip(GAMES, demos, peaks):
        print(f"{game:12}", *peak)
        demo.__exit__()


def over_link(session: Session, kbit: int, round_trip: float) -> str:
    """A link with no limit to its queue. The first two of twelve seconds do not count."""
    answers: collections.deque[tuple[float, int]] = collections.deque()
    free, worst, base = now(), 0.0, (0, 0)
    while (age := now() - session.started) < 12:
        if select.select([session.master], [], [], 0.002)[0]:
            size, queries = session.take(answer=False)
            free = max(free, now()) + size * 8 / (kbit * 1000)
            answers.append((free + round_trip, queries))
        if age < 2:
            base = (session.bytes, session.frames)
        else:
            worst = max(worst, free - now())
        while answers and answers[0][0] <= now():
            os.write(session.master, ANSWER * answers.popleft()[1])
    return (f"{(session.bytes - base[0]) / 1e4:5.1f} kB/s, {(session.frames - base[1]) / 10:4.1f} frames a second, "
            f"worst queue {worst * 1e3:3.0f} ms")


def time_links(program: str, home: Path) -> None:
    print("\n--demo at 80x24, over a link of kbit/s and round trip")
    for game in ("snake", "jump"):
        for kbit, round_trip in [(1000000, 0), (10000, 200), (256, 100), (64, 100)]:
            with Session([program, game, "--demo", "--seed", "31415"], home) as session:
                print(f"{game:6}{kbit:8} {round_trip:3} ms: {over_link(session, kbit, round_trip / 1e3)}")


def serve(guests: list[Session], seconds: float) -> None:
    """Guests steer in a square, two turns a second."""
    by_fd, poll = {guest.master: guest for guest in guests}, select.poll()
    for fd in by_fd:
        poll.register(fd, select.POLLIN)
    for turn in range(int(seconds * 2)):
        for guest in guests:
            guest.type("dsaw"[turn % 4])
        end = now() + 0.5
        while now() < end:
            for fd, _ in poll.poll(10):
                by_fd[fd].take()


def time_arcade(program: str, home: Path) -> None:
    (home / "arcade").mkdir()
    (home / "arcade/limits").write_text("prompts: 100\n")
    guests = [Session([program, "host", str(home / "arcade"), f"key{number}"], home) for number in range(100)]
    for number, guest in enumerate(guests):
        guest.run(5, lambda: guest.frames > 0)
        guest.type(f"guest{number}\r3dd\r")  # timed snake, which outlives a death
    serve(guests, 2)
    before, start = [guest.frames for guest in guests], now()
    serve(guests, 10)
    rates = [(guest.frames - frames) / (now() - start) for guest, frames in zip(guests, before)]
    private = max(guest.proc_number("smaps_rollup", "Private_Clean", "Private_Dirty") for guest in guests)
    print(f"\n100 guests in snake: median {statistics.median(rates):.1f} and least {min(rates):.1f} frames a second; "
          f"at most {private} kB of private memory each")
    for guest in guests:
        guest.__exit__()


def time_commands(program: str, home: Path) -> None:
    print("\nHeadless commands, as whole processes: ms (median of 9)")
    levels = Path(__file__).resolve().parents[2] / "levels"
    last = sorted(levels.glob("*.level"))[-1]
    commands = [["verify", levels], ["solve", "layers", last], ["render", last], ["scores"],
                ["generate", "--seed", "99", "--difficulty", "5"], ["solve", "slide", "8 6 7/2 5 4/3 0 1"]]
    for game in GAMES:
        replay, autoplay = home / f"{game}.replay", ["autoplay", game, "--seed", "99"]
        replay.write_bytes(subprocess.run([program, *autoplay], capture_output=True, check=True).stdout)
        commands += [autoplay, ["verify", replay], ["render", replay]]
    for command in commands:
        times = []
        for _ in range(9):
            start = now()
            subprocess.run([program, *command], stdout=subprocess.DEVNULL, check=True,
                           env={"HOME": str(home), "EVENODD_SCORES": ""})
            times.append((now() - start) * 1e3)
        print(f"{statistics.median(times):7.1f}  {' '.join(getattr(word, 'name', word) for word in command)}")


def main(build: Path, only: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_long_history(Path(folder))
        for part in (time_commands, time_responses, time_rest, measure_memory, time_links, time_arcade):
            if only in part.__name__:
                part(str(build.resolve() / "evenodd"), Path(folder))


if __name__ == "__main__":
    main(Path(sys.argv[1]), "".join(sys.argv[2:]))

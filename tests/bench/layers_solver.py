"""Times `evenodd solve layers` as a whole process on tight puzzles, beside CryptoMiniSat.

usage: layers_solver.py BUILD [LEVEL...]    with no levels, it makes its own from seeds
"""
import math
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

Point = tuple[int, int]
Polygon = list[Point]
Corner = tuple[int, int, int, int]  # a point, and the direction of an edge that ends there

BOARD = 16
HEAP = 10  # the side of the square in which the pieces are heaped
TRIES = 100  # places tried for each piece; more hide more corners
SEEDS = range(1000, 1020)
PEER_PIECES, PEER_LEVELS, PEER_SECONDS = 12, 5, 10


def corners(polygons: list[Polygon]) -> set[Corner]:
    found: set[Corner] = set()
    for polygon in polygons:
        for a, b in zip(polygon, polygon[1:] + polygon[:1]):
            dx, dy = max((b[0] - a[0], b[1] - a[1]), (a[0] - b[0], a[1] - b[1]))
            if divisor := math.gcd(dx, dy):
                found ^= {(*end, dx // divisor, dy // divisor) for end in (a, b)}
    return found


def moved_to(polygon: Polygon, left: int, top: int) -> Polygon:
    xs, ys = zip(*polygon)
    return [(x - min(xs) + left, y - min(ys) + top) for x, y in polygon]


def places(polygon: Polygon, width: int, height: int) -> list[Polygon]:
    xs, ys = zip(*moved_to(polygon, 0, 0))
    return [moved_to(polygon, x, y)
            for x in range(width - max(xs) + 1) for y in range(height - max(ys) + 1)]


def random_shape(rng: random.Random) -> Polygon:
    a, b, half = rng.randint(2, 6), rng.randint(2, 6), rng.randint(2, 4)
    shape = rng.choice([
        [(0, 0), (a, 0), (a, b), (0, b)],
        [(0, 0), (a, 0), (a, a), (0, a)],
        [(0, 0), (a, 0), (0, a)],
        [(0, 0), (b, 0), (0, b)],
        [(0, 0), (2 * half, 0), (half, half)],
        [(half, 0), (2 * half, half), (half, 2 * half), (0, half)],
        [(0, 0), (a, 0), (a + 2, 2), (2, 2)],
        [(0, 0), (a, 0), (a, 1), (1, 1), (1, b), (0, b)],
    ])
    for _ in range(rng.randrange(4)):
        shape = [(-y, x) for x, y in shape]
    return shape


def tight_level(count: int, seed: int) -> str:
    """Each piece goes where it leaves few corners showing."""
    rng = random.Random(seed * 100 + count)
    heap: list[Polygon] = []
    for _ in range(count):
        showing = corners(heap)
        tried = rng.choices(places(random_shape(rng), HEAP, HEAP), k=TRIES)
        heap.append(min(tried, key=lambda piece: len(showing ^ corners([piece]))))
    pieces = [rng.choice(places(piece, BOARD, BOARD)) for piece in rng.sample(heap, count)]
    return f"board: {BOARD}x{BOARD}\n" + "".join(
        f"{key}: {' '.join(f'{x},{y}' for x, y in polygon)}\n"
        for key, polygons in (("piece", pieces), ("target", heap)) for polygon in polygons)


def read_polygons(level: str, key: str) -> list[Polygon]:
    return [[(int(x), int(y)) for x, y in re.findall(r"(\d+),(\d+)", line)]
            for line in level.splitlines() if line.startswith(key)]


def to_dimacs(level: str) -> str:
    """A variable a placement and an XOR clause a corner. The peer is told where the target lies."""
    width, height = map(int, re.findall(r"board: (\d+)x(\d+)", level)[0])
    goal = corners(read_polygons(level, "target"))
    suppliers: dict[Corner, list[int]] = defaultdict(list)
    clauses: list[str] = []
    last = 0
    for piece in read_polygons(level, "piece"):
        options = places(piece, width, height)
        first, count = last + 1, len(options)
        clauses.append(" ".join(map(str, range(first, first + count))))
        for variable, option in enumerate(options, first):
            for corner in corners([option]):
                suppliers[corner].append(variable)
            chosen_yet = variable + count  # a ladder of these allows at most one place
            clauses.append(f"-{variable} {chosen_yet}")
            if variable > first:
                clauses += [f"-{chosen_yet - 1} {chosen_yet}", f"-{chosen_yet - 1} -{variable}"]
        last += 2 * count
    clauses += [("x" if corner in goal else "x-") + " ".join(map(str, variables))
                for corner, variables in sorted(suppliers.items())]
    return f"p cnf {last} {len(clauses)}\n" + "".join(f"{clause} 0\n" for clause in clauses)


def run(*command: object) -> tuple[float, int]:
    """Milliseconds of CPU, and the exit status."""
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL,
                               stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return (usage.ru_utime + usage.ru_stime) * 1000, process.returncode


def time_ours(program: Path, level: Path) -> tuple[float, bool]:
    runs = [run(program, "solve", "layers", level)]
    if runs[0][0] < 20:
        runs += [run(program, "solve", "layers", level) for _ in range(4)]
    return statistics.median(cpu for cpu, _ in runs), runs[0][1] == 0


def compare(program: Path, peer: str, level: Path, folder: Path) -> None:
    formula = folder / "level.cnf"
    formula.write_text(to_dimacs(level.read_text()))
    theirs, status = run(peer, "--verb", 0, "--maxtime", PEER_SECONDS, formula)
    ours = time_ours(program, level)[0]
    print(f"  {level.name}: {ours:.2f} ms, CryptoMiniSat {theirs:.0f} ms"
          f"{'' if status == 10 else ' without a solution'}, {theirs / ours:.0f} times")


def report(program: Path, count: int, levels: list[Path], folder: Path) -> None:
    times, solved = zip(*(time_ours(program, level) for level in levels))
    showing = statistics.mean(
        len(corners(read_polygons(text, "target"))) /
        sum(len(corners([piece])) for piece in read_polygons(text, "piece"))
        for text in map(Path.read_text, levels))
    print(f"layers solver, {count} pieces, {showing:.0%} of corners showing: solved {sum(solved)} "
          f"of {len(levels)}, {sum(cpu < 1000 for cpu in times)} within 1 s; CPU median "
          f"{statistics.median(times):.1f} ms, worst {max(times):.1f} ms", flush=True)
    if count == PEER_PIECES and (peer := shutil.which("cryptominisat5")):
        for level in levels[:PEER_LEVELS]:
            compare(program, peer, level, folder)


def main() -> None:
    program, levels = Path(sys.argv[1]) / "evenodd", list(map(Path, sys.argv[2:]))
    with tempfile.TemporaryDirectory(prefix="evenodd-") as name:
        folder = Path(name)
        for count in () if levels else (8, 12, 16, 20):
            for seed in SEEDS:
                levels.append(folder / f"{count}-{seed}.level")
                levels[-1].write_text(tight_level(count, seed))
        by_size: dict[int, list[Path]] = defaultdict(list)
        for level in levels:
            by_size[len(read_polygons(level.read_text(), "piece"))].append(level)
        for count, group in sorted(by_size.items()):
            report(program, count, group, folder)


if __name__ == "__main__":
    main()

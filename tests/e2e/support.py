"""What the end-to-end tests share: the program, scratch folders and headless runs."""
import contextlib
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("EVENODD_UNDER_TEST", str(ROOT / "build/evenodd"))

# Won by: 2, then six steps left.
FOUR_CORNERS = """title: Corners
board: 13x10
piece: 0,0 4,0 4,4 0,4
piece: 8,0 10,2 8,4 6,2
target: 6,6 10,6 10,10 6,10
target: 8,6 10,8 8,10 6,8
"""


@contextlib.contextmanager
def scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="evenodd-") as folder:
        yield Path(folder)


def need(program: str) -> str:
    """The program's path; without it the test is skipped, except in CI."""
    path = shutil.which(program, path=os.environ["PATH"] + ":/usr/sbin")
    assert path or not os.environ.get("CI"), f"CI must have {program}"
    if not path:
        raise unittest.SkipTest(f"{program} is not installed")
    return path


def need_root() -> None:
    if os.geteuid() != 0:
        assert not os.environ.get("CI"), "CI must run as root"
        raise unittest.SkipTest("it needs root")


def evenodd(*arguments: object, stdin: str | bytes = "", status: int | None = 0,
            env: dict[str, str] | None = None) -> subprocess.CompletedProcess[str]:
    """Runs headless, with an empty environment, and checks the exit status."""
    done = subprocess.run([PROGRAM, *map(str, arguments)], env=env or {}, capture_output=True,
                          input=stdin.encode() if isinstance(stdin, str) else stdin, timeout=120,
                          start_new_session=True, check=False)
    result = subprocess.CompletedProcess(done.args, done.returncode, done.stdout.decode(),
                                         done.stderr.decode())
    assert status in (None, result.returncode), result
    return result

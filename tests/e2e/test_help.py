"""The summary that --help prints."""
import re

from support import evenodd


def test_help_lines_up_within_80_columns() -> None:
    lines = evenodd("--help").stdout.splitlines()
    assert max(map(len, lines)) <= 80
    rows = [re.match(r"  \S.*?  +", line) for line in lines if line.startswith("  ")]
    assert len(rows) > 20 and all(rows) and len({row.end() for row in rows}) == 1

"""Times the XOR of judge.c's figures in the polygon-clipping library, beside judge.c itself.

The peer is optional: npm install --prefix build polygon-clipping
"""
import re
import shutil
import subprocess
import sys
from pathlib import Path

PEER = """
const clipping = require(process.argv[1]);
const figures = require("fs").readFileSync(0, "utf8").trim().split("\\n").map(JSON.parse);
const pass = () => {
  const start = process.cpuUsage();
  for (const figure of figures)
    try { clipping.xor(...figure); } catch (error) {}
  return process.cpuUsage(start).user / figures.length;
};
console.log(Math.min(pass(), pass(), pass(), pass()));
"""


def output(*command: object, given: str = "") -> str:
    return subprocess.run(list(map(str, command)), input=given, capture_output=True, text=True,
                          check=True).stdout


def main(build: Path) -> None:
    library, judge = build / "node_modules/polygon-clipping", build / "tests/bench/judge"
    if not library.exists() or not shutil.which("node"):
        print(f"\npolygon-clipping is left out: npm install --prefix {build} polygon-clipping")
        return
    theirs = float(output("node", "-e", PEER, library.resolve(), given=output(judge, "figures")))
    ours = float(re.findall(r"([\d.]+) us", output(judge))[0])
    print(f"\nXOR of a figure: polygon-clipping {theirs:.0f} us, evenodd {ours:.3f} us, "
          f"{theirs / ours:.0f} times faster")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

"""Writes a dictionary, and a first few inputs for each fuzz target. Small inputs are quick ones.

usage: seed.py PROGRAM FOLDER
"""
import datetime
import re
import struct
import subprocess
import sys
import time
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CODE_DIGITS = b"0123456789abcdefghjkmnpqrstvwxyz"
NOW = int(time.time())
TODAY = NOW // 86400
DATE = datetime.date(1970, 1, 1) + datetime.timedelta(TODAY)
TRIANGLES = "board: 6x4\npiece: 0,0 2,0 0,2\npiece: 3,0 5,0 5,2\ntarget: 0,0 2,0 2,2 0,2\n"


def shipped(pattern: str) -> list[bytes]:
    return [path.read_bytes() for path in sorted(ROOT.glob(pattern))]


def encoded(*texts: str | bytes) -> list[bytes]:
    return [text.encode() if isinstance(text, str) else text for text in texts]


def by_check(*inputs: list[bytes]) -> list[bytes]:
    """For a target whose first byte chooses one of its checks."""
    return [bytes([check]) + sample for check, samples in enumerate(inputs) for sample in samples]


def dictionary() -> str:
    """The keys that the code looks for, and text that needs care."""
    source = "".join(path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("src/**/*.c")))
    keys = set(re.findall(r'(?:field_is|fields_find\w*|fields_write)\([^"()]*"([\w-]+)"', source))
    words = [f"\n{key}: " for key in sorted(keys)]
    words += ["\r\n", "\ufeff", "\u00a0", "\u202e", "\x9b", "é", "×", "│", "9999-12-31", "1970-01-01", "\x1b["]
    return "".join('"' + "".join(f"\\x{byte:02x}" for byte in word.encode()) + '"\n' for word in words)


def save(game: str, lines: str) -> str:
    return f"format: 1\ngame: {game}\nrules: 1\n{lines}\nunfinished: yes\nscore: 0\n"


DAILY_SAVE = save("jump", f"seed: 1\nrun: daily\nplayer: otter\ndate: {DATE}\nattempt: 2\nhinted: yes\nmoves: C X")


def replays() -> list[bytes]:
    return encoded(
        save("layers", f"{TRIANGLES}moves: P2 L H Z Y G1 G2 D G0 W350"),
        save("layers", f"{TRIANGLES}turns: 2\npinned: 1\nmoves: P2 T L3").replace("unfinished: yes\n", ""),
        save("layers", "difficulty: 1\nmoves: P2 H"),
        *(save("slide", f"{setup}\nmoves: H W9") for setup in ("size: 4x3\npicture: fox", "photo: 7", "numbers: yes")),
        save("slide", "scramble: 1 2 3/4 5 6/0 7 8\nmoves: L Z Y W350 L").replace("unfinished: yes\n", ""),
        *(save("snake", f"mode: {mode}\nmoves: A90 W900 L W4000 R W300 A200 W9000")
          for mode in ("classic", "battle", "timed", "sprint")),
        save("arena", "moves: N0 N97 J1 J2 S1 A90 B W3000 K1 W900 P1 L W9000 Q2"),
        *(save("jump", f"{mode}moves: C W707 J707 W9000 C W900 J900 W500") for mode in ("", "mode: wild\n", "mode: sprint\n")),
        DAILY_SAVE)


def journal(*records: tuple[int, int, str, int]) -> bytes:
    """Each record is a gap, a seat, a verb and a value; see InputRecord."""
    return b"".join(struct.pack("=BBcBi", gap, seat + 1, verb.encode(), 0, value)
                    for gap, seat, verb, value in records)


def journals() -> list[bytes]:
    pair = journal((0, -1, "N", 0), (0, -1, "N", 0x616E6E), (0, -1, "J", 1), (0, -1, "J", 2), (17, 0, "A", 90),
                   (60, 1, "B", 1), (0, 0, "T", 5), (90, 0, "W", 0), (0, 1, "K", 2), (30, 1, "P", 2), (17, 0, "Q", 1))
    leap = journal((0, -1, "C", 1), (27, -1, "J", 707), (255, -1, "W", 9000))
    return by_check([pair], [leap])


def png(colour_type: int, depth: int, interlaced: int, **chunks: bytes) -> bytes:
    """Every byte of its pixels is also a filter type, so rows may begin anywhere. The target adds checksums."""
    parts = {"IHDR": struct.pack(">IIBBBBB", 5, 3, depth, colour_type, 0, 0, interlaced), **chunks,
             "IDAT": zlib.compress(bytes(number * number // 7 % 5 for number in range(140))), "IEND": b""}
    return b"\x89PNG\r\n\x1a\n" + b"".join(struct.pack(">I", len(data)) + name.encode() + data + bytes(4)
                                           for name, data in parts.items())


def pngs() -> list[bytes]:
    turned = b"MM\0*" + struct.pack(">IHHHIHH", 8, 1, 0x112, 3, 1, 6, 0)
    files = [png(0, 1, 0, tRNS=bytes(2)), png(2, 8, 1, eXIf=turned), png(3, 4, 0, PLTE=bytes(range(9)), tRNS=b"\x80"),
             png(4, 8, 1), png(6, 16, 0)]
    text = shipped("levels/pictures/*.picture")[0]
    return by_check(files, [zlib.compress(text[:size], level) for size, level in ((70, 0), (70, 9), (400, 9))])


def data_files() -> list[bytes]:
    records = (f"format: 1\nstreak: {DATE} 2 3\ndailies: 2\nplayed: {DATE} jump 5 1 0 900 0 60 70\n"
               "late: 2027-01-01 slide 30 2 1 900 20 60 70\n"
               "record: slide 3x3-numbers 9 0 30 900 dnf 900 dnf 950 990 1200\n"
               "record: jump jump 2 0 5 900 900\n")
    draft = f"draft: 1\nfile: /a%20b.level\nstamp: 7\ntitle: T\n{TRIANGLES}turns: 1\ncorner: 1,1\ncorner: 2,1\n"
    return by_check(encoded(records, *shipped("tests/format-1/records")),
                    encoded("dealt: ranked\ntry: jump\nhint: slide\n"), encoded(DAILY_SAVE),
                    encoded(draft, *shipped("tests/format-1/folders/data/evenodd/drafts/*")),
                    encoded("# one\n  # two\r\ntitle: old\n"))


def arcade_files() -> list[bytes]:
    return by_check(encoded("guests: 5\nprompt-seconds: 30\nseats: 2\n"), encoded("Hello,\r\n\r\nall\n"),
                    encoded("ban: first otter\n#was second heron\n"),
                    encoded(f"name: otter\nrenamed: {NOW} heron\n", f"name: {TODAY} 1 first\n"),
                    encoded("code: BCDF GHJK LMNP\nkey: second\nguest: first\n"),
                    encoded("192.0.2.1 50000 127.0.0.1 22", "::ffff:192.0.2.1 1", "SHA256%3Aa%2Fb", "bcdf-ghjk-lmnp"))


def score_files() -> list[bytes]:
    return by_check(encoded("round: 2027-01-02-171\nrow: 3\nname: otter\nscore: 120\nplayer: 5\n"),
                    shipped("tests/format-1/folders/arcade/scores/*otter*/jump*all-time.replay"),
                    encoded("\ncheck: 1 2 3\ncheck: 4 5 6\n"), encoded(f"spent: {TODAY} 200000\n"),
                    encoded("jump.1.jump.all-time: 0 2 11 7 12 3\nslide.1.3x3.all-time: 0 0\n",
                            f"jump.1.jump.all-time: 0 32{' 1 2' * 32}\n"))


def main(program: str, folder: Path) -> None:
    codes = [subprocess.run([program, "share", number], capture_output=True, check=True).stdout
             for number in ("1", "40", "141", "175")]
    inputs = {
        "arcade": arcade_files(),
        "code": by_check(codes, [bytes(map(CODE_DIGITS.index, code[3:-7])) for code in codes]),
        "data": data_files(),
        "input": [b"w\x1b[A\x1b[119::119;65:3u\x1b[<32;5;6M\x1b[M !!\x1b[200~x\x1b[201~\x1b[0n\x1b]0;\x07",
                  b"\x1b[2;3R\x1b[2;R\x1bP>|XTerm(390)\x1b\\\x1bP1$r0;38:2::1:2:3m\x1b\\\x1b[?1u",
                  b"\x1bP>|kitty(0.40.1)\x1b\\\x1bOA\x1b[[A\x1b[3$\x1b[I", codes[0]],
        "journal": journals(),
        "level": encoded(f"{TRIANGLES}turns: 2\npinned: 1\n", TRIANGLES + "piece: 0,0 1,0 0,1\n" * 30,
                         *shipped("tests/format-1/*.level"), *shipped("levels/*.level")[::40]),
        "live": by_check(encoded("\nname: otter\ngame: jump\ntitle: Jump\nhidden: 0\npaused: 1\ndaily: 2\nrun: 3\n"
                                 "round: 4\nwatching: 5\nrace: 64\nrace-start: 7\n"),
                         encoded("1000\n" + save("jump", "seed: 1") + "\0" * 33)),
        "netpbm": [b"P6\n# c\n2 9\n255\n" + bytes(range(54)), b"P5 10 2 65535\n" + bytes(range(40))],
        "picture": encoded(f"colour:{' 16' * 16}\ncurve:{' 1,1 9,90' * 32}\n", *shipped("tests/format-1/*.picture")),
        "png": pngs(),
        "replay": replays(),
        "scores": score_files(),
        "scramble": encoded("4 1 2/7 8 3/6 5 0", "1,2,0,3", "2\n| 1 | 2 |\n|   | 3 |\n", "[[1, 2],\n [_, 3]]",
                            "┌─┬─┐\n│1│2│\n├─┼─┤\n│x│3│\n", "board: 1\t2\n\n.\t3 # last\n",
                            " ".join(map(str, range(64)))),
        "settings": encoded(*shipped("tests/format-1/settings"), "key-up: space\nkey_undo: é\ntheme: color safe\n"),
    }
    for target, samples in inputs.items():
        (folder / target).mkdir(parents=True, exist_ok=True)
        for number, sample in enumerate(samples):
            (folder / target / f"seed-{number}").write_bytes(sample)
    (folder / "dictionary").write_text(dictionary())


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))

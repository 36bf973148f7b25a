"""slide as a player meets it: keys, clicks, hints, records, pictures and photos."""
import re
import subprocess
import unittest
from pathlib import Path

from support import ROOT, evenodd, need, scratch
from terminal import Terminal

NEARLY = "1 2 3/4 5 6/0 7 8"  # solved by L2
RED, BLUE = b"\xff\x00\x00", b"\x00\x00\xff"
FLAG = b"P6 60 40 255\n" + (RED * 30 + BLUE * 30) * 40


def album(home: Path) -> list[Path]:
    return sorted(home.rglob("photos/*"))


def keys_for(replay: str) -> str:
    moves = " ".join(re.findall(r"^moves: (.*)$", replay, re.M))
    return "".join(re.findall("[LRUD]", moves)).translate(str.maketrans("LRUD", "adws"))


class Playing(unittest.TestCase):
    def test_500_keys_in_one_read_are_all_applied(self) -> None:
        with Terminal("slide", "--scramble", NEARLY) as terminal:
            terminal.expect("moves 0")
            terminal.send("sw" * 249 + "aa")
            terminal.expect("Solved")
            terminal.expect(r"moves +500")
            terminal.expect(r"optimal +2\b")
            terminal.quit()
            self.assertIn("score 500", evenodd("verify", *terminal.files(".replay")).stdout)

    def test_a_click_slides_a_row_and_nothing_else(self) -> None:
        with Terminal("slide", "--scramble", NEARLY, "--glyphs", "ascii") as terminal:
            terminal.expect("moves 0")
            terminal.settle(0.2)
            board = [line[:57] for line in terminal.screen.lines()]
            for tile in "58":
                y = next(y for y in range(1, 23) if tile in board[y])
                terminal.click(board[y].index(tile), y)
            terminal.expect("Perfect")
            terminal.expect(r"moves +2\b")

    def test_hints_finish_and_set_no_record(self) -> None:
        with Terminal("slide", "--seed", 4) as terminal:
            terminal.expect("moves 0")
            terminal.send("h")
            left = int(terminal.expect(r"(\d+) to go")[1])
            terminal.send("h" * left)
            terminal.expect("Solved, helped")
            terminal.expect(rf"optimal +{left}\b")
            self.assertNotIn("fastest", terminal.text())

    def test_show_me_plays_to_the_end(self) -> None:
        with Terminal("slide", "--scramble", NEARLY) as terminal:
            terminal.click_on("show me")
            terminal.expect("Solved, helped")

    def test_five_solves_make_an_average(self) -> None:
        options = ("--numbers", "--size", "2x2", "--seed", 1)
        keys = keys_for(evenodd("autoplay", "slide", *options).stdout)
        with Terminal("slide", *options) as terminal:
            terminal.expect(r"ao5 +-")
            terminal.send((keys + "r") * 4)
            terminal.expect(r"4 ago +\d")
            self.assertRegex(terminal.text(), r"ao5 +-")
            terminal.send(keys + "r")
            terminal.expect(r"ao5 +\d+\.\d\d")
            terminal.expect(rf"fewest +{len(keys)}\b")

    def test_bad_options_are_refused_with_the_reason(self) -> None:
        for options, reason in [(("--scramble", "2 1 3/4 5 6/7 8 0"), "solv"),
                                (("--size", "9x9"), "8"),
                                (("--picture", "dog"), "cat, fox"),
                                (("--picture", "no/such.jpg"), "no/such.jpg: No such file")]:
            self.assertIn(reason, evenodd("slide", *options, status=2).stderr)


class Pictures(unittest.TestCase):
    def test_pictures_verify_and_render(self) -> None:
        folder = ROOT / "levels/pictures"
        self.assertEqual(evenodd("verify", folder).stdout.count("ok, a picture"),
                         len(list(folder.iterdir())))
        drawing = "title: Half\ncolour: 231\npolygon: 0,0 60,0 60,120 0,120\n"
        self.assertEqual(evenodd("render", "-", "--glyphs", "ascii", stdin=drawing).stdout,
                         "Half\n" + ("@" * 22 + "." * 22 + "\n") * 22)
        self.assertIn(":4: ", evenodd("verify", "-", stdin=drawing + "line: 1", status=2).stderr)

    def test_a_drawing_of_ones_own_plays(self) -> None:
        with Terminal("slide", "--picture", ROOT / "levels/pictures/owl.picture") as terminal:
            terminal.expect("Your photo")


class Photos(unittest.TestCase):
    def test_a_run_outlives_its_photo_and_never_names_it(self) -> None:
        with scratch() as home:
            photo = home / "-secret $(name).ppm"
            photo.write_bytes(FLAG)
            with Terminal("slide", "--picture", photo, home=home) as terminal:
                terminal.expect("Your photo")
                terminal.send("wasd")
                terminal.settle(0.2)
                moves = terminal.expect(r"moves [2-4]")[0]
                terminal.quit()
                self.assertNotIn("secret", terminal.files(".save")[0].read_text())
            for gone, title in [(photo, "Your photo"), (album(home)[0], "The photo is gone")]:
                gone.unlink()
                with Terminal("slide", home=home) as terminal:
                    terminal.expect(f"{title}.*{moves}")
                    terminal.quit()

    def test_a_jpeg_is_turned_upright(self) -> None:
        with scratch() as home:
            jpeg = subprocess.run([need("convert"), "ppm:-", "jpeg:-"], input=FLAG, check=True,
                                  capture_output=True).stdout
            # Exif with one tag: orientation 6, "turn a quarter clockwise to view".
            exif = b"Exif\0\0MM\0*" + bytes.fromhex("00000008 0001 0112 0003 00000001 00060000 00000000")
            (home / "a.jpg").write_bytes(jpeg[:2] + b"\xff\xe1\0" + bytes([len(exif) + 2]) + exif + jpeg[2:])
            evenodd("autoplay", "slide", "--picture", home / "a.jpg", env=self.with_magick(home))
            copy = album(home)[0].read_bytes()
            header = b"P6\n40 60\n255\n"
            self.assertTrue(copy.startswith(header), copy[:20])
            self.assertGreater(copy[len(header)], 200)  # red at the top
            self.assertGreater(copy[-1], 200)  # blue at the bottom

    def test_damaged_files_get_a_clear_error(self) -> None:
        with scratch() as home:
            env = self.with_magick(home)
            jpeg, png = (subprocess.run([need("convert"), "rose:", f"{kind}:-"], check=True,
                                        capture_output=True).stdout for kind in ("jpeg", "png"))
            for contents, reason in [(jpeg[:len(jpeg) * 3 // 4], "truncated"),
                                     (png[:len(png) // 2], "truncated"),
                                     (FLAG[:-1], "truncated"), (b"", "empty"),
                                     (b"Dear diary", "not a picture")]:
                (home / "bad").write_bytes(contents)
                self.assertIn(reason, evenodd("slide", "--picture", home / "bad", env=env,
                                              status=2).stderr)
            with open(home / "bad", "wb") as huge:
                huge.truncate(1 << 30)
            self.assertIn("128 MiB", evenodd("slide", "--picture", home / "bad", status=2).stderr)
            self.assertEqual(album(home), [])

    def test_without_imagemagick_the_package_is_named(self) -> None:
        with scratch() as home:
            (home / "a.jpg").write_bytes(b"\xff\xd8\xff")
            (home / "a.ppm").write_bytes(FLAG)
            env = {"PATH": str(home)}
            self.assertIn("install the imagemagick package",
                          evenodd("slide", "--picture", home / "a.jpg", env=env, status=2).stderr)
            replay = evenodd("autoplay", "slide", "--picture", home / "a.ppm", env=env).stdout
            self.assertIn("The photo is gone", evenodd("render", "-", stdin=replay).stdout)

    @staticmethod
    def with_magick(home: Path) -> dict[str, str]:
        return {"HOME": str(home), "PATH": f"{Path(need('convert')).parent}:/usr/bin:/bin"}

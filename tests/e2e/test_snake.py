"""snake, headless and on a terminal."""
import re
import unittest

from support import evenodd
from terminal import Terminal


class Snake(unittest.TestCase):
    def test_snake_bot_runs_verify_and_a_false_score_does_not(self) -> None:
        for mode in ("battle", "timed", "classic"):
            replay = evenodd("autoplay", "snake", "--mode", mode, "--seed", 3).stdout
            self.assertIn(f"mode: {mode}", replay)
            evenodd("verify", "-", stdin=replay)
            evenodd("verify", "-", stdin=re.sub(r"score: ", "score: 1", replay), status=1)

    def test_snake_names_its_modes_when_given_another(self) -> None:
        self.assertIn("classic", evenodd("autoplay", "snake", "--mode", "grid", status=2).stderr)

    def test_snake_waits_in_silence_then_dies_at_the_wall(self) -> None:
        with Terminal("snake", "--mode", "classic", "--seed", 1) as terminal:
            terminal.expect("to start")
            terminal.settle(0.2)
            terminal.send("w")
            terminal.expect("You ran into the wall")
            terminal.expect("play again")
            terminal.quit()
            [replay] = terminal.files(".replay")
            self.assertRegex(replay.read_text(), r"A270 ?W\d+\n")
            evenodd("verify", replay)

    def test_snake_starts_with_a_click_and_resumes_paused(self) -> None:
        with Terminal("snake", "--mode", "timed") as first:
            first.expect("to start")
            first.click(40, 20)
            first.expect_gone("to start")
            first.quit()
            self.assertRegex(first.files(".save")[0].read_text(), r"A87\b|A87W")
            with Terminal("snake", "--mode", "timed", home=first.home) as second:
                second.expect("Paused")

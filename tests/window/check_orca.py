"""Listens to the real screen reader, through its log. Run by build-aux/check-orca."""

import re
import subprocess
import unittest

import tour
from case import WindowCase
from driver import wait_for

# Orca runs this at its start. Its log would otherwise come in blocks.
CUSTOMIZATIONS = "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n"
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\{|$)", re.DOTALL | re.MULTILINE)
CELL = r"(Row \d+, column \d+|Card \d+|Slot \w+|Room \d+): [^.]*\.?"


class Orca(WindowCase):
    def setUp(self):
        super().setUp()
        folder = self.app.home / "orca"
        folder.mkdir()
        (folder / "orca-customizations.py").write_text(CUSTOMIZATIONS)
        self.log = folder / "log"
        self.log.touch()
        self.known = 0
        command = ["orca", "--user-prefs", folder, "--debug-file", self.log, "--disable", "braille"]
        silent = {"SPEECHD_CMD": "/bin/false", "GSETTINGS_BACKEND": "memory", "G_DEBUG": ""}
        orca = subprocess.Popen(command, env=self.app.environment | silent)
        self.addCleanup(orca.wait)
        self.addCleanup(orca.kill)
        self.hear("Screen reader on")

    def said(self):
        return [" ".join(text.split()) for text in SPEECH.findall(self.log.read_text())]

    def hear(self, pattern):
        """Returns all that was said since the last call, once this was."""

        def news():
            lines = self.said()[self.known :]
            return lines if any(re.search(pattern, line) for line in lines) else None

        try:
            lines = wait_for(news, f"“{pattern}” to be said")
        except AssertionError as error:
            raise AssertionError(f"{error}, but heard {self.said()[self.known :]}") from None
        self.known += len(lines)
        print("".join(f"\n    {line}" for line in lines), flush=True)
        return lines

    def enter_game(self, game, start=None, **seats):
        """From the home page, since Orca misses what GTK 4.8 tells it while the app starts."""
        self.app.save_match(start, game=game)
        self.app.store(game, **seats)
        self.app.start().keys("Down")
        self.hear("2048")
        tour.act_on_window("open", game)
        return self.app

    def assert_no_cell(self, lines):
        self.assertEqual([line for line in lines if re.fullmatch(CELL, line)], [])

    def test_2048_tells_the_move_and_not_the_cell(self):
        app = self.enter_game("2048", "2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,4")
        self.hear("Row 1, column 1")
        app.keys("Right")
        self.assert_no_cell(self.hear("You: Right. New tile"))
        app.keys("ctrl+Down")
        self.hear("Row 2, column 1")

    def test_memory_tells_the_card(self):
        app = self.enter_game("memory")
        self.hear("Card 1: face down")
        app.keys("Return")
        self.assert_no_cell(self.hear("You: Card 1: "))

    def test_matrix_tells_the_slot(self):
        app = self.enter_game("matrix")
        self.hear("Slot a1")
        app.keys("Return")
        self.assert_no_cell(self.hear("You: .*a1"))

    def test_alcatraz_tells_both_moves(self):
        app = self.enter_game("alcatraz", "0,1,7;10;guards")
        self.hear("Room 0: guard")
        app.type("04")
        self.assert_no_cell(self.hear("Your turn"))

    def test_fast_play_is_silent_until_its_end(self):
        self.app.store(speed=60.0)
        app = self.enter_game("2048", "2,0,0/0,0,0/0,0,2", player="random")
        self.hear("Row 1, column 1")
        app.keys("space")
        lines = self.hear("No moves left")
        self.assert_no_cell(lines)
        self.assertLess(len(lines), 8)


if __name__ == "__main__":
    unittest.main(verbosity=2)

"""A teacher's tools in the real window."""

import json
import re
import struct
import subprocess
import unittest
from xml.etree import ElementTree

from case import MIDDLE, SAMPLES, WindowCase, cli
from driver import wait_for, xdotool


class Teacher(WindowCase):
    def set_up(self, game, position, keys):
        self.launch(f"{game} --position '{position}'")
        self.app.keys("ctrl+u")
        self.app.find("Board to set up")
        self.app.keys(*keys.split())

    def start_set_up(self, expected):
        self.app.keys("Return")
        wait_for(lambda: not self.app.widgets("Board to set up"), "the dialog to close")
        self.app.find(expected)

    def test_each_game_is_set_up_and_the_game_in_progress_is_kept(self):
        app = self.open_game()
        self.set_up("2048", "2,0/0,4", "1 2 8 Right 4 Down Delete")
        self.start_set_up("2048: Your Position")
        app.wait_for_board("128,4/0,0")

        self.set_up("alcatraz", "0,1,7;10;guards", "Right g")
        app.find("There must be three guards, and this position has 4")
        app.click(app.widgets("Room 7: guard")[-1])
        self.press("No Guard")
        self.start_set_up("Room 4: guard")
        app.find("Room 7: empty")

        self.set_up("memory", "A,A,?,?,?,?", "Right Right a")
        app.find("Three cards have the face A.*")
        app.keys("b", "asterisk")
        self.start_set_up("Card 3: B")

        self.set_up("matrix", "/".join([",".join("." * 9)] * 3), "Down Right 7 1 0 9")
        self.start_set_up("Slot b2: 7-10-9")
        self.launch("2048")
        app.wait_for_board(MIDDLE)

    def test_a_match_is_dealt_from_a_seed_saved_and_presented(self):
        self.app.expect_file_chooser()
        app = self.open_game()
        self.launch("2048 --seed 42")
        app.find("2048: Seed 42")
        dealt = app.board()
        self.press("Back to Your Game")
        app.keys("ctrl+shift+n")
        app.click(app.find("Seed .optional."))
        app.type("42x")
        app.find("“42x” is not a seed.*")
        app.keys("BackSpace", "Return")
        app.wait_for_board(dealt)
        app.wait_for_focus("Think Aloud")

        app.keys("F5")
        app.find("End Presentation")
        width, height = xdotool("getdisplaygeometry").split()
        wait_for(
            lambda: f"{width}x{height}" in xdotool("getactivewindow", "getwindowgeometry"), "F5"
        )
        app.keys("Page_Down")
        self.wait_for_moves([cli(f"explain 2048 --position {dealt}")["move"]])
        after = wait_for(lambda: app.board() != dealt and app.board(), "the move")
        app.keys("ctrl+s")
        self.assertEqual(
            json.loads(self.save_as("Save the Match", "a.json").read_text())["seed"], 42
        )

        self.assertEqual(self.launch("a.json").returncode, 0)
        app.find("a.json")
        app.wait_for_focus("Think Aloud")
        app.keys("Page_Up")
        app.wait_for_board(dealt)
        app.keys("Page_Down")
        app.wait_for_board(after)
        app.close_dialog("End Presentation")

    def test_bad_input_gets_its_cause_and_place(self):
        self.app.save_match("2,2/0,0")
        match = self.app.saved_match() | {"moves": [{"move": "left"}, {"move": "sideways"}]}
        (self.app.home / "bad.json").write_text(json.dumps(match))
        (self.app.home / "cut.json").write_text(json.dumps(match, indent=1).partition('"seed"')[0])
        (self.app.home / "colon.json").write_text(
            json.dumps(match, indent=1).replace('me":', 'me"')
        )
        app = self.open_game()
        for line, cause in {
            "2048 --position 2,2/0,3": "“3” in row 2, column 2 is not a tile",
            "memory --position A,?,7x": "“7x” is not a score",
            "alcatraz --position '0,1,1;10;guards'": "Room 1 is given twice",
            "matrix --seed -1": "“-1” is not a seed",
            "chess": "There is no game “chess”",
            "cut.json": "Line 6: The file is cut off",
            "colon.json": "Line 4: .* not plain JSON",
            "bad.json": "Move 2: “sideways” is illegal",
        }.items():
            result = self.launch(line)
            self.assertEqual(result.returncode, 1)
            self.assertRegex(result.stderr, cause)
            if line.endswith(".json"):
                app.find(f"{cause}.* Nothing was changed.")
                app.close_dialog(f"{cause}.*")
        self.assertEqual(app.board(), MIDDLE)

    def test_a_file_is_known_by_its_contents_and_not_its_name(self):
        self.app.save_match("2,2/0,0")
        (self.app.home / "week.lessons.json").write_text(json.dumps(self.app.saved_match()))
        lesson = "lesson-format: 1\nTitle: T\n[look]\nTree: max(1,2)\nText: From Notepad"
        (self.app.home / "mine.txt").write_text(lesson, encoding="utf-16")
        app = self.open_game()
        self.launch("week.lessons.json")
        app.wait_for_board("2,2/0,0")
        self.launch("mine.txt")
        app.find("From Notepad")
        experiment = (SAMPLES / "experiment-v1.json").read_text()
        (self.app.home / "theirs.txt").write_text(experiment, encoding="utf-16")
        self.launch("theirs.txt")
        app.find("Capacity 20")

    def test_pictures_and_a_worksheet_are_exported(self):
        self.app.expect_file_chooser()
        self.app.store(playground_tree="max(min(3,5),min(2,9,4))")
        self.app.command += ["2048", "--position", MIDDLE]
        app = self.app.start()
        app.find("Looking .*")
        app.keys("ctrl+e")
        self.open_tab("Breakdown")
        app.keys("alt+p")
        png = self.save_as("Save the Picture", "a.png").read_bytes()
        self.assertEqual(struct.unpack(">4sI", png[12:20]), (b"IHDR", 1600))
        self.open_tab("Board")
        app.keys("alt+s")
        svg = ElementTree.parse(self.save_as("Save the Picture", "a.svg"))
        digits = sum(len(tile) for tile in re.findall(r"[1-9]\d*", MIDDLE))
        self.assertEqual(len(svg.findall(".//{*}use[@x]")), digits)
        self.assertIsNone(svg.find(".//{*}image"))
        app.close_dialog("Preview")

        app.keys("alt+Left")
        app.click("Tree Playground.*")
        app.find("The tree, as text")
        app.keys("ctrl+s")
        pdf = self.save_as("Save the Worksheet", "a.pdf")
        text = subprocess.run(["pdftotext", pdf, "-"], check=True, capture_output=True, text=True)
        exercise, key, _ = text.stdout.split("\f")
        self.assertIn("The value is 3. Never read: F, G.", key)
        self.assertNotIn("≤", exercise)
        self.assertRegex(key, "≤ ?2")


if __name__ == "__main__":
    unittest.main()

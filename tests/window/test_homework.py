"""A teacher's own lesson, from the file to the table of marks."""

import csv
import json
import os
import subprocess
import unittest

from case import SAMPLES, WindowCase
from driver import wait_for

LESSON = SAMPLES / "lesson-v2.lesson"
ESSAY = "MIN takes the 3"


class Homework(WindowCase):
    def hand_in(self, name, file):
        self.app.find("Your Name", "text")
        self.app.keys("ctrl+a")
        self.app.type(name)
        self.app.keys("Return")
        return self.save_as("Save Your Answers", file)

    def test_three_hand_ins_become_a_table(self):
        app = self.app
        app.expect_file_chooser()
        (app.home / "class").mkdir()
        app.command = [os.environ["THINKALOUD"], str(LESSON)]
        app.start()
        app.find("Alpha-beta skips what cannot matter.\n\nThree questions follow.")
        app.keys("Return")
        self.press("Both")
        app.find("Not “Both”. Could a skipped leaf have won.")
        self.press("Hand In Your Answers")
        self.hand_in("Bo", "class/early.json")
        self.press("Only the work.*")
        self.press("Continue")
        self.press("Show Me")
        self.press("Continue")
        app.find("Why is the value 3.*")
        app.type(ESSAY)
        app.quit()

        app.command = [os.environ["THINKALOUD"]]
        app.store(page="lessons")
        app.start()
        app.click("Cuts – and Why")
        self.assertEqual(app.find("Your answer", "text").text, ESSAY)
        self.press("Hand In…")
        self.hand_in("Ada", "class/late.json")
        (app.home / "class/sum.json").write_text((SAMPLES / "hand-in-v1.json").read_text())
        (app.home / "class/notes.txt").write_text("Marks")

        self.launch("class")
        app.find("Ada, step 2: right at attempt 2")
        app.find("Bo, step 2: wrong")
        app.find("=1\\+1, step 3: asked for the answer")
        app.find("Left out: notes.txt: This is not a hand-in")
        app.find("This is no proof against cheating.*")
        app.click("4. Why is the value 3.*")
        app.find("@MIN takes 3.*<b>2</b>.")
        self.press("Save as CSV")
        saved = self.save_as("Save the Table", "marks.csv").read_text("utf-8-sig")
        command = [os.environ["THINKALOUD_CLI"], "collect", app.home / "class"]
        printed = subprocess.run([*command, "--csv", "-"], check=True, capture_output=True)
        self.assertEqual(saved, printed.stdout.decode("utf-8-sig"))
        rows = csv.DictReader(saved.splitlines(keepends=True))
        self.assertEqual(
            {row["name"]: (row["right"], row["outcome_3"], row["given_4"][:15]) for row in rows},
            {
                "'=1+1": ("1", "shown", "'@MIN takes 3, "),
                "Ada": ("1", "shown", ESSAY),
                "Bo": ("0", "open", ""),
            },
        )

    def test_moves_and_marked_leaves_are_recorded(self):
        app = self.app
        lesson = app.home / "mine.lesson"
        lesson.write_text(
            "Lesson-Format: 2\nTitle: T\nGame: 2048\nAgent: expectimax depth=1\n"
            "Position: 256,128,64,8/16,4,16,4/32,8,4,16/4,16,8,0\n"
            "[move]\nText: Which?\n[prune]\nTree: max(min(3,5),min(2,9))\nText: Mark\n"
        )
        app.command = [os.environ["THINKALOUD"], str(lesson)]
        app.start().find("Which.")
        app.keys("Down", "Right")
        app.find("Correct!")
        app.keys("Return")
        self.press("Check")

        def given():
            records = app.folder.with_name("lessons").glob("*.json")
            return [a["given"] for each in records for a in json.loads(each.read_text())["answers"]]

        wait_for(lambda: given() == [["Down", "Right"], ["No leaf is pruned"]], "the attempts")


if __name__ == "__main__":
    unittest.main()

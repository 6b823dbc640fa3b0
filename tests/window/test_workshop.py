"""Scripts in the window: writing them, agreeing to run them, and ranking them."""

import json
import os
import shutil
import subprocess
import unittest

from case import SAMPLES, WindowCase, cli
from driver import wait_for, xdotool
from tour import act, act_on_window

GREEDY = '''"""Greedy <b>"""

def choose(state):
    return {move: state.after(move).gained for move in state.moves}
'''
FIRST = '"""First"""\n\ndef choose(state):\n    return state.moves[0]\n'
LESSON = """Lesson-Format: 2
Title: Scripted
Game: 2048
[move]
Position: 2,2/0,4
Text: Which move?
Why: It plays {move}.
Script:
  def choose(state):
      return "right"
"""


class Workshop(WindowCase):
    def setUp(self):
        super().setUp()
        self.write("first.py", FIRST)
        command = [os.environ["THINKALOUD_CLI"], "run", "2048", "--games", "1", "--agent"]
        trial = subprocess.run(
            [*command, self.app.home / "first.py"], check=False, capture_output=True, text=True
        )
        if "sandbox" in trial.stderr or "need Python" in trial.stderr:
            self.skipTest(trial.stderr)

    def write(self, name, text):
        path = self.app.home / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        return path

    def code(self):
        return self.app.find("Python code").text

    def count_starts(self):
        """From now on, returns how often a script has been started."""
        log = self.write("starts", "")
        self.replace_bwrap(f'echo >> {log}\nexec {shutil.which("bwrap")} "$@"')
        return lambda: len(log.read_text())

    def replace_bwrap(self, lines):
        self.write("bin/bwrap", f"#!/bin/sh\n{lines}\n").chmod(0o755)
        self.app.environment["PATH"] = f"{self.app.home}/bin:{os.environ['PATH']}"

    def answer(self, title, button):
        self.app.find(title)
        self.app.widgets(button, "push button")[-1].click()
        wait_for(lambda: not self.app.widgets(title), "the dialog to close")
        self.app.wait_for_focus("Think Aloud")

    def test_the_guide_gives_way_in_a_small_window(self):
        app = self.app
        app.store(page="workshop", window_width=370, window_height=610)
        app.start().find("It runs.*")
        self.assertEqual(app.window_size(), [370, 610])
        self.assertEqual(app.widgets("How to begin"), [])
        xdotool("getactivewindow", "windowsize", 1080, 740)
        app.find("How to begin")

    def test_a_script_is_written_tuned_compared_and_kept(self):
        app = self.app
        app.store(page="workshop")
        app.start().find("It runs. On this board it chooses Right.")
        app.keys("Tab")
        self.assertFalse(app.has_focus("Python code"))
        self.open_tab("Tune")
        self.enter("Empty", "5")
        app.click("Python code", down=0.9)
        app.type("@term(weight=100)")
        app.keys("Return")
        app.type("def corner(board):")
        app.keys("Return")
        app.type("return boad[0][0]")
        app.find("Line 9: NameError: name 'boad' is not defined.*")
        app.find("The last working version plays on.")
        before = app.board()
        self.press("Step")
        wait_for(lambda: app.board() != before, "the move")
        self.press("Show Line")
        app.keys(*["Left"] * 7, "r")
        app.find("It runs. On this board it chooses .*")
        app.find("Corner", "slider")
        self.assertEqual(app.find("Empty", "text").text, "5")
        app.keys("Escape", "Tab")
        self.assertFalse(app.has_focus("Python code"))

        act(app, "workshop.compare")
        app.find("Is “Room to Breathe” better\\?")
        app.find(r"[1-9]\d* of 80 games.*")
        act(app, "lab.stop")
        act_on_window("open", "workshop")
        app.click("Python code", down=0.9)
        app.type(" +")
        written = self.code()
        app.quit()
        mine, previous = self.saved_experiment()["contestants"]
        self.assertEqual(previous["name"], "Previous version")
        self.assertEqual(mine["source"] + " +", written)
        self.assertNotIn("corner", previous["source"])
        self.assertEqual(mine["settings"]["empty"], 5)

        app.start().find("Line 9: SyntaxError.*")
        app.find("The last working version plays on.")
        self.assertEqual(self.code(), written)
        act_on_window("open", "2048")
        self.choose(app.find("Who Plays", "combo box"), "End")
        app.find("(Hint from t|T)he AI “Room to Breathe”.*")
        act_on_window("open", "workshop")
        act(app, "workshop.delete")
        app.find("It runs.*")
        act_on_window("recent")
        app.click(app.find("Script · .*"))
        app.find("Line 9: SyntaxError.*")

    def test_code_from_a_file_waits_for_a_yes(self):
        app = self.app
        script = self.write("greedy.py", GREEDY)
        cli(f"run 2048 --games 1 --agent {script} --record {app.home}/recorded")
        match = next((app.home / "recorded").iterdir())
        starts = self.count_starts()
        self.open_lab("2048", 2, {"Chance": "random"})
        self.launch(str(match))
        self.assertEqual(self.code(), GREEDY)
        self.answer("Run This Code\\?", "_?Cancel")
        last = app.board()
        app.keys("ctrl+z")
        wait_for(lambda: app.board() != last, "the undo")
        app.keys("ctrl+y")
        app.wait_for_board(last)

        self.launch(str(self.write("scripted.lesson", LESSON)))
        self.answer("Run This Code\\?", "_?Cancel")
        self.assertFalse(app.widgets("Which move\\?"))
        contestant = {"name": "Theirs", "agent": "script", "source": FIRST, "settings": {}}
        preset = {"format": "thinkaloud-preset", "version": 1, "game": "2048"} | contestant
        self.launch(str(self.write("theirs.json", json.dumps(preset))))
        self.answer("Run This Code\\?", "_?Cancel")
        act(app, "lab.run")
        self.assertEqual(self.code(), FIRST)
        self.assertEqual(starts(), 0)
        self.answer("Run This Code\\?", "_?Run")
        app.find("4 of 4 games")

        self.launch(str(match))
        self.answer("Run This Code\\?", "_?Run")
        app.keys("ctrl+z")
        app.find("Looked at .*")
        self.launch("scripted.lesson")
        self.answer("Run This Code\\?", "_?Run")
        self.press("Right")
        app.find("Correct! It plays Right.")

    def test_without_a_sandbox_a_followed_file_runs_only_if_allowed(self):
        app = self.app
        self.replace_bwrap("echo 'bwrap: No permissions' >&2; exit 1")
        for sample, folder, name in (
            ("draft-v1.json", "data/thinkaloud/workshop", "1.json"),
            ("consent-v1.json", "config/thinkaloud", "allowed-scripts.json"),
        ):
            (app.home / folder).mkdir(parents=True)
            shutil.copy(SAMPLES / sample, app.home / folder / name)
        app.store(page="workshop")
        app.expect_file_chooser()
        app.start().find("Always Left")
        app.find("Scripts run in a sandbox, and none .*No permissions.*")
        self.press("Run Anyway…")
        self.answer("Run Without a Sandbox\\?", "_?Allow")
        app.find("It runs. On this board it chooses Left.")

        act(app, "workshop.follow")
        app.wait_for_focus("Follow a File")
        app.type(f"{app.home}/first.py")
        app.keys("alt+o")
        app.wait_for_focus("Think Aloud")
        app.find("This code came in a file.")
        self.press("Run")
        app.find("It runs. On this board it chooses Up.")
        (app.home / "first.py").write_text(FIRST.replace("[0]", "[-1]"), "utf-16", newline="\r\n")
        app.find("It runs. On this board it chooses Right.")
        app.keys("ctrl+s")
        exported = self.save_as("Export the Script", "out.py")
        self.assertEqual(exported.read_text(), FIRST.replace("[0]", "[-1]"))

    def test_a_folder_is_ranked_as_on_the_command_line(self):
        app = self.app
        self.write("class/ada.py", GREEDY)
        self.write("class/bo.py", FIRST)
        self.write("class/cy.py", "def choose(state):\n    return 1 / 0\n")
        app.expect_file_chooser()
        app.start()
        self.launch("class")
        app.find("3 entries")
        for field, value in (("Games each", "3"), ("First seed", "7")):
            app.click(app.widgets(field)[-1], across=0.1)
            app.keys("ctrl+a", value, "Tab")
        self.press("Run")
        self.answer("Run This Code\\?", "_?Run")
        app.find(r".*cy\.py: Line 2: ZeroDivisionError.*")
        line = f"rank 2048 {app.home}/class --games 3 --seed 7 --csv {app.home}/expected.csv"
        best = cli(line)["ranking"][0]
        app.find(rf"1\. {best['name']}, {best['file']}: .* a move")
        self.press("Save as CSV")
        saved = self.save_as("Save the Table", "ranking.csv")
        self.assertEqual(saved.read_text(), (app.home / "expected.csv").read_text())

    def test_a_lesson_marks_the_code_and_keeps_it(self):
        app = self.app
        app.start()
        act_on_window("open-lesson", "write-minimax")
        app.find("It runs.*")
        self.press("Check My Script")
        app.find("On this board, your script should rate .*")
        app.click("Python code", down=0.9)
        app.keys("ctrl+Home", "Down", "End", "BackSpace")
        app.type("int(state.result == 'win')")
        app.quit()
        app.start()
        act_on_window("open-lesson", "write-minimax")
        self.press("Check My Script")
        app.find("Correct! It is right on all 20 test boards.*")
        self.press("Continue")
        app.find("Now value looks.*")
        app.click("Python code", down=0.9)
        app.keys("ctrl+End")
        app.type("# my attempt")
        self.press("Show Me")
        wait_for(lambda: "min(values)" in self.code(), "the answer")
        app.quit()
        kept = [path.read_bytes() for path in app.home.glob("**/recent/**/*") if path.is_file()]
        self.assertTrue(any(b"# my attempt" in text for text in kept))


if __name__ == "__main__":
    unittest.main()

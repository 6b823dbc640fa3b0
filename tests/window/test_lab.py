"""The Lab in the real window."""

import csv
import json
import os
import re
import subprocess
import unittest
from unittest import mock

from accessibility import FOCUSED
from case import WindowCase, cli
from driver import wait_for


def count_games(status):
    return int(status.split()[1].replace(",", ""))


class Lab(WindowCase):
    def activate(self, name):
        """By keyboard alone."""
        self.app.find(name)
        button = self.app.widgets(name, "(push|toggle) button")[
            -1
        ]  # The inner one of a menu's two.
        self.app.tab_to(button)
        self.app.keys("Return")
        return button

    def wait_for_text(self, label, pattern):
        """Quicker than a search of the window, which a toast might not outlast."""
        wait_for(lambda: re.fullmatch(pattern, label.name), f"“{pattern}”")

    def undo(self):
        self.app.find_toast("_?Undo")
        self.app.keys("alt+u")

    def pick(self, menu, mnemonic):
        """GTK 4.8 hides an open menu from AT-SPI, but its button loses the focus."""
        button = self.activate(menu)
        wait_for(lambda: not button.has_state(FOCUSED), "the menu")
        self.app.keys(mnemonic)

    def export(self, mnemonic, name, author=None):
        """Through the menu, and the real file chooser."""
        path = self.app.home / name
        self.pick("Export", mnemonic)
        if author is not None:
            self.app.find("Your Name", "text")
            self.app.type(author)
            self.app.keys("Return")
        self.app.wait_for_focus("Export")
        self.app.keys("ctrl+a")
        self.app.type(str(path))
        self.app.keys("alt+s")
        wait_for(path.exists, "the file")
        self.app.wait_for_focus("Think Aloud")
        return path

    def test_an_opened_experiment_is_played_again(self):
        app = self.open_lab("matrix", 20, {"One": "greedy", "Two": "random"})
        path = app.home / "theirs.json"
        cli(f"experiment {app.folder.with_name('lab') / 'experiment.json'} --out {path}")
        self.launch(path.name)
        app.find(r"A \(One\) is better.*")
        app.find(".*Played again, with the same results: .* of the file’s 40 games.")

        experiment = json.loads(path.read_text())
        loser = experiment["contestants"][1]
        loser["rows"] = re.sub(r"(^|;)(\d+ \d+)", r"\g<1>\g<2>0", loser["rows"])
        path.write_text(json.dumps(experiment))
        self.launch(path.name)
        app.find(r"Played again, game 4 of contestant B scores 518, but the file says 5,180.")
        self.assertFalse(app.widgets(".* is better .*|Confirm on Fresh Seeds"))
        app.quit()
        app.start().find("No verdict: playing these games again.*")

    def test_an_experiment_is_judged_kept_exported_and_replayed(self):
        self.app.expect_file_chooser()
        app = self.open_lab("matrix", 50, {"=1+1": "greedy", "<b>": "random"})
        self.press("Run")
        verdict = r"A \(=1\+1\) is better than B \(<b>\) by .* after 50 games."
        app.find(verdict)
        mean = cli("run matrix --agent greedy --games 50")["mean"]
        app.find(f"{mean:.0f} ± .* · 50 games · .*")
        app.quit()

        app.start().find(verdict)
        with open(self.export("e", "games.csv")) as file:
            rows = list(csv.DictReader(file))
        self.assertEqual({row["name"] for row in rows}, {"'=1+1", "<b>"})
        report = self.export("r", "report.pdf", "<Ada>")
        page = subprocess.run(["pdftotext", report, "-"], check=True, capture_output=True).stdout
        self.assertRegex(page.decode(), r"Name: <Ada> · Date: \d{4}-\d\d-\d\d")

        best = max(rows, key=lambda row: int(row["score"]))
        self.pick("Replay a Game of A", "Return")
        app.find(rf"=1\+1, game {best['seed']}")
        app.keys(*["ctrl+y"] * 27)
        app.find(f"{int(best['score']):,} points.")
        self.assertFalse(app.folder.with_name("matrix").exists())
        self.press("Back to the Lab")
        self.press("Confirm on Fresh Seeds")
        app.find("Confirmed. " + verdict)
        app.find("That ± is the 95% interval .*\nOn the first seeds: " + verdict)
        wait_for(lambda: self.saved_experiment()["seed"] == 51, "the fresh seeds")

    def test_by_keyboard_a_change_keeps_what_holds_and_undo_loses_nothing(self):
        app = self.open_lab("matrix", 20, {"One": "greedy", "Two": "random"})
        app.keys("Return")
        status = app.find("40 of 40 games")
        mean = cli("run matrix --agent random --games 20")["mean"]
        self.assertIn(
            f"B (Two): {mean:.0f} ± ", app.find("Mean Scores", "image").get("Description")
        )

        self.activate("Edit B")
        app.find("B: .*", "list item")
        app.keys("ctrl+a")
        app.type("Chance")
        app.keys("alt+a")
        verdict = app.find(r"A \(One\) is better than B \(Chance\) .* after 20 games.")
        app.wait_for_focus("Think Aloud")
        self.activate("Confirm on Fresh Seeds")
        self.wait_for_text(verdict, "Confirmed.*")
        self.undo()
        self.wait_for_text(verdict, "A .* after 20 games.")
        self.undo()
        self.wait_for_text(verdict, "Confirmed.*")

        self.activate("Add Mine")
        self.wait_for_text(status, "40 of 60 games")
        self.activate("Remove B")
        self.wait_for_text(status, "20 of 40 games")
        self.undo()
        self.wait_for_text(status, "40 of 60 games")

    def test_a_chosen_network_is_kept_and_handed_in_without_its_folder(self):
        self.app.expect_file_chooser()
        mine = self.app.home / "mine.weights"
        cli(f"train matrix --games 20 --out {mine}")
        app = self.open_lab("matrix", 1, {"One": "greedy", "Two": "learned"})
        self.activate("Edit B")
        app.tab_to(app.find("Advanced", "list item"))
        app.keys("Return")
        self.activate("Weights")
        app.wait_for_focus("Open a Network")
        app.type(str(mine))
        app.keys("alt+o")
        app.find("Use the Built-In Network")
        mine.unlink()
        self.press("Apply")
        wait_for(lambda: "mine.weights#" in str(self.saved_experiment()), "the contestant")
        app.quit()

        app.start()
        self.press("Run")
        app.find("2 of 2 games")
        self.press("Save…")
        text = self.save_as("Save the Experiment", "handed-in.json").read_text()
        self.assertNotIn(str(app.home), text)
        saved = json.loads(text)
        self.assertEqual(len(saved["networks"]), 1)
        two = saved["contestants"][1]
        with mock.patch.dict(os.environ, app.environment):
            run = cli(
                f"run matrix --agent learned --set weights={two['settings']['weights']} --games 1"
            )
        self.assertEqual(run["mean"], int(two["rows"].split()[1]))

    def test_a_narrow_window_shows_the_set_up_and_then_the_results(self):
        self.app.store(window_width=360, window_height=640)
        app = self.open_lab("matrix", 10, {"One": "greedy", "Two": "random"})
        app.find("Set-Up")
        self.assertFalse(app.widgets("Guess .*"))
        self.press("Run")
        app.find(".* after 10 games.")
        self.assertFalse(app.widgets("Add Mine"))

    def test_a_run_that_is_stopped_keeps_its_games(self):
        app = self.open_lab("2048", 100000, {"One": "random", "Two": "random"})
        self.press("Run")
        app.find(r"[\d,]+ of 200,000 games · about .* left")
        self.press_by_key("Pause")
        app.find("Provisional: .* did exactly alike .*")
        self.press("Stop")
        app.find("Resume")
        self.assertFalse(app.find(r"[\d,]+ of 200,000 games").name.startswith("0 "))

    def test_a_network_is_trained_saved_and_played_against(self):
        app = self.open_lab("2048", 1, {})
        self.open_tab("Learning")
        self.press("Train")
        app.find("target = .*÷ 2 [=≈] .*new value = .*")
        app.find("Games that reach 2048")
        self.press_by_key("Stop")
        app.find("Resume")
        weights = app.folder / "learned.weights"
        self.assertGreater(
            cli(f"run 2048 --agent learned --set weights={weights} --games 1")["mean"], 0
        )
        self.press("Play Against It")
        wait_for(lambda: len(app.boards()) == 2, "the race")
        self.assertIsNone(app.stored("2048/learned", "weights"))
        app.find("(Hint from t|T)he AI “Learned”.*")
        app.find("Pause")
        self.press("Back to the Lab")

        status, train = app.find("After .* it scores about .*"), app.find("Resume", "push button")
        trained = status.name
        self.pick("Compare, Save, Open or Reset", "r")
        self.wait_for_text(status, "This network knows nothing.*")
        app.click(train)
        # Training repeats itself, so only a larger count tells the two networks apart.
        self.wait_for_text(status, "After .*")
        wait_for(lambda: count_games(status.name) > count_games(trained), "more games than before")
        self.undo()
        self.wait_for_text(status, re.escape(trained))
        self.undo()
        self.wait_for_text(status, f"(?!{re.escape(trained)})After .*")


if __name__ == "__main__":
    unittest.main()

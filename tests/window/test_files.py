"""Files reach the page for their kind, however they are opened, and Back retraces the way."""

import json
import os
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path
from xml.etree import ElementTree

from case import MIDDLE, SAMPLES, WindowCase
from driver import APP_ID, wait_for, xdotool

ROOT = Path(__file__).parents[2]


class Types(unittest.TestCase):
    def test_the_desktop_is_told_of_every_kind(self):
        table = (ROOT / "src/app/shell/opener.c").read_text()
        kinds = re.findall(r'{ "(thinkaloud-[^"]+)", "([^"]+)", N_', table)
        wanted = {f"application/x-{name}": f"*.{extension}" for name, extension in kinds}
        types = ElementTree.parse(ROOT / f"data/{APP_ID}.xml.in").getroot()
        self.assertEqual({t.get("type"): t.find("{*}glob").get("pattern") for t in types}, wanted)
        entry = (ROOT / f"data/{APP_ID}.desktop.in").read_text()
        self.assertCountEqual(re.search("MimeType=(.*);", entry)[1].split(";"), wanted)


class Files(WindowCase):
    def copy(self, sample, name):
        return shutil.copy(SAMPLES / sample, self.app.home / name)

    def go_back(self, label):
        self.app.find(label, "push button").click()

    def test_each_kind_opens_on_its_page_and_back_retraces_the_way(self):
        app = self.open_game()
        for sample, name, shown in (
            ("lesson-v1.lesson", "a.lesson", "A <Sample> & Its Steps"),
            ("match-v1-matrix.json", "a.thinkaloud-match", "a.thinkaloud-match"),
            ("preset-v1.json", "old.json", ".*Goldfish.*"),
        ):
            self.copy(sample, name)
            self.assertEqual(self.launch(name).returncode, 0)
            app.find(shown)

        self.copy("experiment-v1.json", "a.thinkaloud-experiment")
        self.launch("a.thinkaloud-experiment")
        self.launch("old.json")
        given = json.loads((SAMPLES / "experiment-v1.json").read_text())["contestants"]
        names = [each["name"] for each in given] + ["Goldfish"]
        wait_for((app.folder.with_name("lab") / "experiment.json").exists, "the Lab's file")
        wait_for(
            lambda: [each["name"] for each in self.saved_experiment()["contestants"]] == names,
            "the preset to join the experiment",
        )

        self.assertIn("trained network", self.launch(str(SAMPLES / "weights-v1.weights")).stderr)
        app.close_dialog("This is a trained network.*")

        self.go_back("Back to the Game")
        self.go_back("Back to the Lesson")
        self.go_back("Back to Your Game")
        app.wait_for_board(MIDDLE)
        self.go_back("Home")
        app.find("Tree Playground")

    def test_a_chooser_starts_in_the_last_folder(self):
        self.app.expect_file_chooser()
        folder = self.app.home / "class 7"
        folder.mkdir()
        self.app.store(last_folder=folder.as_uri())
        app = self.open_game()
        app.keys("ctrl+s")
        app.wait_for_focus("Save the Match")
        app.keys("alt+s")
        wait_for((folder / "2048.thinkaloud-match").exists, "the file, under its proposed name")
        app.wait_for_focus("Think Aloud")
        app.keys("ctrl+s")
        self.save_as("Save the Match", "a.thinkaloud-match")
        wait_for(lambda: app.stored("", "last-folder") == app.home.as_uri(), "the new folder")
        app.wait_for_focus("Think Aloud")

    def test_a_dropped_file_opens(self):
        app = self.open_game()
        window = xdotool("getactivewindow")
        path = self.copy("match-v1-memory.json", "Zoë’s game.thinkaloud-match")
        command = [sys.executable, Path(__file__).with_name("drag_source.py"), path]
        source = subprocess.Popen(
            command, env=os.environ | {"GSK_RENDERER": "cairo", "GTK_A11Y": "none"}
        )
        self.addCleanup(source.wait)
        self.addCleanup(source.kill)
        source_window = xdotool("search", "--sync", "--onlyvisible", "--name", "Drag Source")

        def drag():
            """A drop that comes before the two programs have agreed on it is called off."""
            xdotool("mousemove", "--window", source_window, 50, 50, "mousedown", 1)
            for step in range(25):
                xdotool("mousemove", "--window", window, 100 + step, 200)
            xdotool("mouseup", 1)
            return app.widgets("Zoë’s game.thinkaloud-match")

        wait_for(drag, "the match to open")
        xdotool("windowactivate", "--sync", window)
        self.go_back("Back to Your Game")
        app.wait_for_board(MIDDLE)


if __name__ == "__main__":
    unittest.main()

"""What the window's tests share. Their expected answers come from thinkaloud-cli."""

import json
import os
import shlex
import subprocess
import unittest
from pathlib import Path

from accessibility import walk
from driver import App, wait_for, xdotool

MIDDLE = "256,128,32,8/4,16,64,2/2,8,2,0/0,2,0,0"
SAMPLES = Path(__file__).parent.parent / "samples"


def cli(line):
    command = [os.environ["THINKALOUD_CLI"], *line.split(), "--json"]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def store_experiment(app, title, game, games, contestants, opponent=None):
    """`contestants` has an agent and its settings for each name."""
    experiment = {
        "format": "thinkaloud-experiment",
        "version": 1,
        "title": title,
        "game": game,
        "rules": {},
        "seed": 1,
        "games": games,
        "runs": 1,
        "contestants": [
            {"name": name, "agent": agent, "settings": settings, "rows": ""}
            for name, (agent, settings) in contestants.items()
        ],
    }
    if opponent:
        experiment["opponent"] = {"agent": opponent, "settings": {}}
    folder = app.folder.with_name("lab")
    folder.mkdir(parents=True)
    (folder / "experiment.json").write_text(json.dumps(experiment))


class WindowCase(unittest.TestCase):
    def setUp(self):
        self.app = App()
        self.addCleanup(self.app.close)
        self.lift_time_limits()

    def tearDown(self):
        self.app.quit()

    def lift_time_limits(self):
        """The command line has none. With one, a busy machine would stop at another depth."""
        for agent in ("expectimax", "minimax", "gradient", "learned"):
            self.app.store(f"2048/{agent}", time_limit=0)

    def open_game(self, start=MIDDLE, player="person", **rules):
        self.app.save_match(start, **rules)
        self.app.store(page="2048")
        self.app.store("2048", player=player)
        return self.app.start()

    def open_lab(self, game, games, contestants, opponent=None):
        players = {name: (agent, {}) for name, agent in contestants.items()}
        store_experiment(self.app, "Mine", game, games, players, opponent)
        self.app.store(page="lab")
        return self.app.start()

    def saved_experiment(self):
        path = self.app.folder.with_name("lab") / "experiment.json"
        wait_for(path.exists, "the experiment to be saved")
        return json.loads(path.read_text())

    def launch(self, line):
        """A second start, while the first is running."""
        command = [*self.app.command, *shlex.split(line)]
        options = {"env": self.app.environment, "cwd": self.app.home, "text": True}
        return subprocess.run(command, check=False, capture_output=True, **options)

    def open_tab(self, name):
        self.app.click(self.app.find(name, "page tab"))

    def press(self, name):
        # New GTK leaves the padding of ancestors out of a position, so this aims down and right.
        self.app.click(self.app.find(name, "(push|toggle) button"), across=0.7, down=0.8)

    def press_by_key(self, name):
        """For a page that keeps changing, where GTK 4.8 may drop a click."""
        self.app.tab_to(self.app.find(name, "push button"))
        self.app.keys("space")

    def open_game_menu(self):
        self.app.click("Game Menu")

    def enter(self, field, text):
        self.app.tab_to(self.app.find(field, "text"))
        self.app.keys("ctrl+a")
        self.app.type(text)
        self.app.keys("Return")

    def choose(self, box, *keys):
        """Opens a drop-down, and picks the item that these keys go to."""
        closed = len(list(walk(box)))
        self.app.click(box)
        wait_for(lambda: len(list(walk(box))) > closed, "the list to open")
        xdotool("mousemove", 0, 0)  # The list selects whatever is under the pointer.
        self.app.settle()
        self.app.keys(*keys)
        self.app.keys("Return")
        wait_for(lambda: len(list(walk(box))) == closed, "the list to close")

    def save_as(self, title, name):
        path = self.app.home / name
        self.app.wait_for_focus(title)
        self.app.keys("ctrl+a")
        self.app.type(path)
        self.app.keys("alt+s")
        wait_for(path.exists, "the file")
        return path

    def wait_for_moves(self, expected):
        def played():
            match = self.app.saved_match()
            return [move["move"] for move in match["moves"][: match["played"]]] == expected

        wait_for(played, f"the moves {expected} to be saved")

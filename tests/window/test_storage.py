"""What is stored survives kills, folders that cannot be written, and newer releases.

KILLS says how often the app is killed while it saves; build-aux/test-kills asks for 200.
"""

import json
import os
import random
import resource
import subprocess
import time
import unittest

from case import MIDDLE, SAMPLES, WindowCase, cli
from driver import APP_ID, PATIENCE, wait_for

KILLS = int(os.environ.get("KILLS", "3"))
TROUBLE = "Trouble with a saved file"
FAILURE = "A save failed"


def open_page(name):
    window = f"/{APP_ID.replace('.', '/')}/window/1"
    command = ["gdbus", "call", "--session", "--dest", APP_ID, "--object-path", window]
    command += ["--method", "org.gtk.Actions.Activate", "open", f"[<'{name}'>]", "{}"]
    subprocess.run(command, check=True, capture_output=True)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Storage(WindowCase):
    def setUp(self):
        super().setUp()
        self.app.environment["G_MESSAGES_DEBUG"] = "thinkaloud"

    def save_long_match(self):
        """Played by the learner, so that Undo changes its file too."""
        folder = self.app.folder
        rules = "--set rows=5 --set columns=5 --set max-moves=500"
        cli(f"run 2048 --agent gradient --set depth=1 {rules} --games 1 --record {folder}")
        next(folder.iterdir()).rename(folder / "match.json")
        self.app.store(page="2048", show_panel=False)

    def go_to(self, played):
        self.app.keys("ctrl+z" if played < self.app.saved_match()["played"] else "ctrl+y")

    def kill_while_saving(self, played, delay):
        """Watches without a pause, since a save is over in a millisecond or two."""

        def look():
            return {entry.name: entry.inode() for entry in os.scandir(self.app.folder)}

        before, deadline = look(), time.monotonic() + PATIENCE
        self.go_to(played)
        while look() == before:
            self.assertLess(time.monotonic(), deadline, "Nothing was saved")
        time.sleep(delay)  # This picks the moment of the kill. Any moment must pass.
        self.app.process.kill()
        self.app.process.wait()

    def test_a_kill_while_saving_leaves_the_old_state_or_the_new(self):
        app, chance = self.app, random.Random(1)
        self.save_long_match()
        boards, versions = {}, []
        for played in (499, 500):
            app.start()
            self.go_to(played)
            wait_for(lambda played=played: app.saved_match()["played"] == played, "the save")
            boards[played] = app.board()
            app.quit()
            versions.append(contents(app.folder))
        self.assertEqual(len(set(versions[0].items()) ^ set(versions[1].items())), 4)

        app.start()
        outcomes = {"old": 0, "new": 0, "left a half-written file": 0}
        for _ in range(KILLS):
            old = app.saved_match()["played"]
            self.kill_while_saving(999 - old, chance.choice([0, 0.001, 0.01]) * chance.random())
            for path in versions[0]:
                self.assertIn(path.read_bytes(), [version[path] for version in versions])
            played = app.saved_match()["played"]
            outcomes["old" if played == old else "new"] += 1
            outcomes["left a half-written file"] += len(contents(app.folder)) > len(versions[0])
            app.start().wait_for_board(boards[played])
            self.assertEqual(contents(app.folder).keys(), versions[0].keys())
        print(f"{KILLS} kills: {outcomes}")

    def assert_told_once(self, cause):
        """Leaves the game of 2048 on show."""
        app = self.app
        app.find(TROUBLE)
        board = app.board()
        app.keys("ctrl+z")
        wait_for(lambda: app.board() != board, "play to go on")
        self.assert_toast_says(f"Saving failed, but you can play on.*{cause}.*")
        failures = app.log().count(FAILURE)
        wait_for(lambda: app.log().count(FAILURE) > failures, "another save to fail")
        app.settle()
        self.assertEqual(app.widgets(TROUBLE), [])

    def assert_toast_says(self, details):
        if not self.app.widgets(TROUBLE):  # A passing toast covers it.
            self.app.keys("Escape")
        self.press(".*Details")
        self.app.find(details)
        self.app.close_dialog(details)

    def test_a_read_only_folder_is_reported_once(self):
        app = self.app
        app.save_match(MIDDLE)
        app.store(page="2048", show_panel=False)
        for folder in (app.folder, app.folder.parent):
            folder.chmod(0o500)
            self.addCleanup(folder.chmod, 0o700)
        if os.getuid() == 0:  # Root could write all the same, unless it gives that right up.
            app.command = ["setpriv", "--bounding-set=-dac_override", *app.command]
        before = contents(app.folder.parent)
        app.start().keys("Left")
        for page in ("memory", "matrix", "2048"):
            open_page(page)
        self.assert_told_once("Permission denied")
        app.quit()
        self.assertEqual(contents(app.folder.parent), before)

    def test_a_full_folder_is_reported_once_and_used_when_there_is_room(self):
        app = self.app
        self.save_long_match()
        before = (app.folder / "match.json").read_bytes()
        app.start()
        room = resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (len(before) // 2, room[1]))
        app.keys("ctrl+z")
        self.assert_told_once("File too large")
        self.assertEqual((app.folder / "match.json").read_bytes(), before)
        self.assertEqual(list(app.folder.glob("match.json?*")), [])

        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, room)
        app.quit()
        self.assertEqual(app.saved_match()["played"], 498)

    def test_an_opened_match_that_is_replaced_on_a_full_disk_waits_for_room(self):
        app = self.app
        self.save_long_match()
        path = (app.folder / "match.json").rename(app.home / "long.json")
        app.start()
        self.launch(path.name)
        app.find(path.name)
        room = resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(
            app.process.pid, resource.RLIMIT_FSIZE, (path.stat().st_size // 2, room[1])
        )
        app.keys("ctrl+z")
        wait_for(lambda: FAILURE in app.log(), "a save to fail")
        self.launch("2048 --seed 42")
        app.find("2048: Seed 42")
        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, room)
        app.quit()
        kept = contents(app.folder.with_name("recent")).values()
        self.assertIn(499, [json.loads(text).get("played") for text in kept])

    def test_what_another_instance_learned_outlasts_the_resumed_match(self):
        app = self.open_game(player="gradient")
        app.keys("Return")
        wait_for(lambda: app.saved_match()["played"] == 1, "the move")
        app.quit()
        app.start().quit()
        recent = app.folder.with_name("recent")
        self.assertEqual(contents(recent), {})

        theirs = (SAMPLES / "knowledge-v1.json").read_text()
        (app.folder / "gradient-standard.json").write_text(theirs)
        app.start().quit()
        (kept,) = contents(recent).values()
        self.assertEqual(json.loads(kept), json.loads(theirs))

    def test_files_from_a_newer_release_are_refused_and_left_alone(self):
        app, data = self.app, self.app.folder.parent
        samples = {
            "2048/match.json": "match-v1.json",
            "2048/gradient-standard.json": "knowledge-v1.json",
            "2048/learned.weights": "weights-v1.weights",
            "alcatraz/match.json": "match-v1-alcatraz.json",
            "alcatraz/learner-standard.json": "notebook-v1.json",
            "matrix/match.json": "match-v1-matrix.json",
            "memory/match.json": "match-v1-memory.json",
            "lab/experiment.json": "experiment-v1.json",
        }
        for name, sample in samples.items():
            (data / name).parent.mkdir(parents=True, exist_ok=True)
            newer = (SAMPLES / sample).read_bytes().replace(b'"version":1', b'"version":99', 1)
            (data / name).write_bytes(newer)
        before = contents(data)
        app.store(page="2048", show_panel=False)
        app.store("2048", player="gradient")

        board = app.start().board()
        app.keys("Return")
        wait_for(lambda: app.board() != board, "the learner’s move")
        self.assert_toast_says(".*from a newer version.* is left as it is.*")
        for page in ("memory", "matrix", "alcatraz", "lab"):
            open_page(page)
        self.press("Run")
        self.open_tab("Learning")
        self.press("Train")
        app.find("target = .*")
        app.quit()
        self.assertEqual(contents(data), before)


if __name__ == "__main__":
    unittest.main()

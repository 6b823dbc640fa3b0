"""No work is lost: not by ending the app, replacing something, or a second instance."""

import json
import re
import shutil
import signal
import subprocess
import unittest
from pathlib import Path

from case import MIDDLE, SAMPLES, WindowCase
from driver import PATIENCE, wait_for, xdotool
from tour import act, act_on_window

SOURCES = Path(__file__).parents[2] / "src/app"
# Each page's source, with the places in `Endings.visit` that do work on it.
PAGES = {
    "game-page.c": ("2048", "memory", "matrix", "alcatraz", "opened"),
    "practice-page.c": (),  # A solved position is saved at once.
    "race-page.c": ("race",),
    "playground-page.c": ("playground",),
    "course-page.c": ("lessons",),
    "lesson-page.c": ("lessons",),
    "lab-page.c": ("lab", "learning"),
    "workshop-page.c": ("workshop",),
    "ranking-page.c": (),  # It only plays the files of a folder.
    "class-page.c": (),  # It only reads hand-ins.
    "home-page.c": (),  # It only leads to the others.
    "loading-page.c": (),  # It only waits for a file to be read.
    "review-page.c": (),  # All that it shows is worked out from the match.
}
# These go on working until the app ends.
GROWING = ("lab", "learning")


def count_games(path):
    return json.loads(path.read_bytes().partition(b"\n")[0])["games"] if path.exists() else 0


class LostWorkCase(WindowCase):
    def number_in(self, pattern):
        found = self.app.widgets(pattern)
        return int(re.fullmatch(pattern, found[0].name)[1].replace(",", "")) if found else 0

    def cells(self):
        cell = r"(Row|Slot|Room) \w+.*: .*"
        return wait_for(lambda: [each.name for each in self.app.widgets(cell)], "a board")

    def bring_back(self, title):
        act_on_window("recent")
        self.app.click(self.app.find(title, "list item"))
        self.app.wait_for_focus("Think Aloud")

    def write_experiment(self, games):
        experiment = json.loads((SAMPLES / "experiment-v1.json").read_text())
        player = {"agent": "expectimax", "settings": {"depth": 1}, "rows": ""}
        mine = {"title": "Mine: which/one?", "game": "2048", "rules": {}, "games": games, "runs": 1}
        contestants = [player | {"name": name} for name in ("One", "Two")]
        keys = {key: experiment[key] for key in ("format", "version", "seed")}
        path = self.app.folder.with_name("lab") / "experiment.json"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(keys | mine | {"contestants": contestants}))


class Endings(LostWorkCase):
    def visit(self, place):
        if place == "opened":
            self.launch("2048 --seed 42")
            self.app.find("2048: Seed 42")
        elif place == "lessons":
            self.launch("long.lesson")
            self.app.find(r"Step \d+ of 12")
        else:
            act_on_window("open", "lab" if place == "learning" else place)
        self.app.settle()
        if place in GROWING:
            self.open_tab("Learning" if place == "learning" else "Experiments")

    def look(self, place):
        if place == "memory":
            return len(self.app.widgets(r"Card \d+: taken"))
        if place == "playground":
            return self.number_in(r"B, leaf node, (\d+)")
        if place == "workshop":
            return self.app.find("Python code").text
        if place == "lessons":
            return self.number_in(r"Step (\d+) of \d+")
        if place == "lab":
            return self.number_in(r"([\d,]+) of [\d,]+ games.*")
        if place == "learning":
            return self.number_in(r"After ([\d,]+) games? it scores.*")
        return self.cells()

    def work(self, place, turn):
        app = self.app
        if place in ("2048", "opened"):
            app.keys("Left", "Down", "Right")
        elif place == "memory":
            for card in (1, 2):
                app.click(f"Card {2 * turn + card}: .*")
        elif place == "matrix":
            app.type("abcd"[turn] + "1")
        elif place == "playground":
            app.click(app.find("The tree, as text", "text"))
            app.keys("ctrl+a")
            app.type(f"max(1,{50 + turn})")
        elif place == "workshop":
            app.click("Python code", down=0.9)
            app.type(f"#{turn}")
        elif place == "lessons":
            act(app, "lesson.advance")
        elif place in GROWING:
            self.press("Run|Train|Resume")
        else:
            self.press("Step")
        app.settle()

    def kill_after_a_checkpoint(self, seen):
        """The others were saved sooner than these two."""

        def count_rows():
            return sum(each["rows"].count(";") for each in self.saved_experiment()["contestants"])

        weights = self.app.folder.with_name("2048") / "learned.weights"
        wait_for(lambda: count_games(weights) >= seen["learning"], "the network’s checkpoint")
        wait_for(lambda: count_rows() >= seen["lab"], "the experiment’s checkpoint")
        self.app.process.kill()

    def test_every_page_is_covered(self):
        self.assertEqual({path.name for path in SOURCES.rglob("*-page.c")}, set(PAGES))
        games = {path.name for path in (SOURCES / "games").iterdir() if path.is_dir()}
        self.assertLessEqual(games, set(PAGES["game-page.c"]))

    def test_work_on_every_page_survives_each_way_of_ending(self):
        app = self.app
        places = list(dict.fromkeys(place for each in PAGES.values() for place in each))
        endings = {
            "Ctrl+Q": lambda _: xdotool("key", "ctrl+q"),
            "closing": lambda _: xdotool("key", "ctrl+w"),
            "SIGTERM": lambda _: app.process.send_signal(signal.SIGTERM),
            "SIGKILL": self.kill_after_a_checkpoint,
        }
        step = "[look]\nTree: max(1,2)\nText: Look\n"
        (app.home / "long.lesson").write_text("Lesson-Format: 1\nTitle: Long\n" + 12 * step)
        self.write_experiment(50_000)
        app.save_match("A,A,B,B,C,C,D,D,E,E", game="memory")
        app.store(show_panel=False)
        app.store("memory", opponent="person")
        app.store("matrix", opponent="person")
        app.store("alcatraz", opponent="solver")
        app.store("2048", race_players=["random"])
        seen, ended = {}, None
        for turn, ending in enumerate([*endings, None]):
            app.start()
            for place in places:
                self.visit(place)
                if ended:
                    self.find_again(place, seen[place], ended)
                if ending:
                    is_still = ended and place not in (*GROWING, "lessons")
                    before = seen[place] if is_still else self.look(place)
                    self.work(place, turn)
                    seen[place] = self.wait_for_change(place, before)
            if ending:
                endings[ending](seen)
                app.process.wait(PATIENCE)
                if ending != "SIGKILL":
                    app.quit()
            ended = ending

    def wait_for_change(self, place, before):
        wait_for(lambda: self.look(place) != before, f"work on {place}")
        return wait_for(lambda: self.look(place), place)  # The first look may have met the change.

    def find_again(self, place, seen, ended):
        def is_there():
            now = self.look(place)
            return now >= seen if place in (*GROWING, "lessons") else now == seen

        wait_for(is_there, f"the work on {place} after {ended}")

    def tearDown(self):
        if self.app.process is not None:
            super().tearDown()


class RecentWork(LostWorkCase):
    def test_a_position_resumes_and_a_replaced_game_is_kept(self):
        app = self.open_game()
        self.launch("2048 --position 2,2,0/0,0,0/0,0,4")
        app.find("2048: Your Position")
        app.keys("Left")
        played = app.board()
        app.quit()
        recent = app.folder.with_name("recent")
        (old_entry,) = [path for path in recent.rglob("*") if path.is_file()]
        saved = old_entry.read_bytes()
        app.start().find("2048: Your Position")
        app.wait_for_board(played)

        # The match has moved to a new entry. Another instance may still save to the old one.
        (new_entry,) = [path for path in recent.rglob("*") if path.is_file()]
        self.assertNotEqual(new_entry, old_entry)
        old_entry.write_bytes(saved)
        for key, moves in (("ctrl+z", 0), ("ctrl+shift+z", 1)):
            app.keys(key)
            wait_for(lambda n=moves: json.loads(new_entry.read_text())["played"] == n, "a save")
        self.assertEqual(old_entry.read_bytes(), saved)
        old_entry.unlink()

        app.keys("ctrl+n")
        app.find(r"2048: Seed \d+")
        self.launch("2048")
        app.wait_for_board(MIDDLE)
        app.keys("Left")
        own = app.board()
        app.keys("ctrl+n")
        self.bring_back("2048: Your Position")
        app.wait_for_board(played)
        self.bring_back("2048: 1 move")
        app.wait_for_board(own)

    def test_what_is_reset_or_replaced_can_be_found_after_a_restart(self):
        app, data = self.app, self.app.folder.parent
        notebook = data / "alcatraz/learner-standard.json"
        weights = data / "matrix/learned.weights"
        for path, sample in ((notebook, "notebook-v1.json"), (weights, "weights-v1.weights")):
            path.parent.mkdir(parents=True)
            shutil.copy(SAMPLES / sample, path)

        def list_marks():
            marks = json.loads(notebook.read_text())["knows"]["marks"]
            return [(mark["position"], mark["move"]) for mark in marks]

        trained, marks = count_games(weights), list_marks()
        self.write_experiment(3)
        app.store("2048/expectimax", depth=1, snake_order=7.5)
        app.store(page="lab")

        app.start()
        self.press("Run")
        app.find("6 of 6 games")
        self.launch(str(SAMPLES / "experiment-v1.json"))
        self.open_tab("Learning")
        self.choose(app.find(".*", "combo box"), "End")
        act(app, "network.reset")
        act_on_window("open", "alcatraz")
        self.open_tab("Notebook")
        act(app, "knowledge.reset")
        act_on_window("open", "2048")
        self.open_tab("Tune")
        act(app, "settings.reset")
        app.quit()
        self.assertEqual(count_games(weights), 0)
        self.assertEqual(list_marks(), [])
        self.assertIsNone(app.stored("2048/expectimax", "snake-order"))

        app.start()
        self.bring_back(r"Mine: which/one\?")
        app.find("6 of 6 games")
        self.bring_back("Matrix: trained on .*")
        app.find(f"After {trained:,} games.*")
        self.bring_back("Alcatraz: .*")
        self.bring_back("2048: Expectimax")
        app.quit()
        self.assertEqual(count_games(weights), trained)
        self.assertEqual(list_marks(), marks)
        (kept,) = app.folder.with_name("2048").glob("players/*")
        player = json.loads(kept.read_text())
        self.assertEqual(
            (player["name"], player["settings"]["snake-order"]), ("My Expectimax", 7.5)
        )

    def test_two_instances_keep_both_games_and_both_scores(self):
        """Each has its own bus and its own copy of GSettings, as on two machines."""
        self.app.store(show_panel=False)
        app = self.open_game("64,64,0,0/8,0,0,0/8,0,0,0/0,0,0,0")
        first = xdotool("getactivewindow")
        shutil.copytree(app.home / "config", app.home / "other")
        elsewhere = {"XDG_CONFIG_HOME": str(app.home / "other"), "GTK_A11Y": "none"}
        command = ["dbus-run-session", "--", *app.command]
        with subprocess.Popen(command, env=app.environment | elsewhere) as other:
            try:
                wait_for(lambda: xdotool("getactivewindow") != first, "the other window")
                xdotool("key", "Left", "ctrl+n", "Left", "Down", "Right")
                wait_for(lambda: app.saved_match()["seed"] != 7, "the other’s game")
            finally:
                xdotool("key", "ctrl+q")
            self.assertEqual(other.wait(PATIENCE), 0)
        theirs = app.saved_match()

        xdotool("windowactivate", "--sync", first)
        app.keys("Up")
        mine = app.board()
        app.find_toast("Trouble with a saved file")
        app.quit()
        self.assertEqual(app.saved_match(), theirs)
        app.start()
        self.assertEqual(app.stored("2048", "high-scores"), {"standard": {"person": 128}})
        self.bring_back("2048, in a second window")
        app.wait_for_board(mine)


if __name__ == "__main__":
    unittest.main()

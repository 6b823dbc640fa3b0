"""Alcatraz's Q-learner, and the ranks on the way to 40 captures, in the real window."""

import json
import shutil
import unittest

from case import WindowCase, cli
from driver import wait_for
from tour import act, act_on_window, store_captures

NEARLY_CAUGHT = "3,5,8;10;prisoner"


class Prisoners(WindowCase):
    def prepare(self, start, **keys):
        self.app.save_match(start, game="alcatraz")
        self.app.store(page="alcatraz")
        self.app.store("alcatraz", **keys)

    def catch_him(self):
        for room, move in ((6, "89"), (10, "56")):
            self.app.find(f"Room {room}: prisoner")
            self.app.find("Your turn")
            self.app.type(move)

    def table(self):
        return json.loads((self.app.folder / "qlearner-standard.json").read_text())["knows"]

    def wait_for_games(self, games):
        path = self.app.folder / "qlearner-standard.json"
        wait_for(lambda: path.exists() and self.table()["games"] == games, f"{games} games")

    def test_a_capture_is_written_out_seeps_back_and_is_undone(self):
        self.prepare(NEARLY_CAUGHT, player="qlearner")
        self.app.store("alcatraz/qlearner", exploration=0.0)
        app = self.app.start()
        app.find("I would exploit what I know, but rooms 6 and 9 are all still worth 0.*")
        self.catch_him()
        app.find(r".*0 \+ 0\.5 × \(−100 − 0\) = −50")
        self.open_tab("Updates")
        app.find("Game 1, move 2 of 2: 6→10")
        self.press("Previous Update")
        app.find("From room 6 every move is still worth 0, so nothing seeps back.")
        self.press("Repeat the Ending")
        app.find("Repeat 1, move 1 of 2: 10→6")
        app.find(r".*0 \+ 0\.9 × \(−50\) = −45.*0 \+ 0\.5 × \(−45 − 0\) = −22\.5")
        self.wait_for_games(1)
        self.assertEqual([entry["value"] for entry in self.table()["values"]], [-50])
        app.keys("ctrl+z")
        app.find("No updates yet")
        self.wait_for_games(0)

    def test_training_is_as_on_the_command_line_and_is_undone_kept_and_imported(self):
        self.app.expect_file_chooser()
        self.prepare("0,1,7;10;guards", player="qlearner")
        app = self.app.start()
        self.open_tab("Train")
        self.press("1000 Games")
        app.find_toast("Training finished")
        undo = app.hold_undo()
        self.wait_for_games(1000)
        table = self.table()
        escapes = {point["games"]: point["escapes"] for point in table["curve"]}
        for games in (144, 200):
            run = cli(f"run alcatraz --agent qlearner --opponent habitual --seed 0 --games {games}")
            self.assertEqual(escapes[games], run["wins"])
        self.assertGreaterEqual(escapes[200] - escapes[144], 0.8 * 56)
        app.click(undo)
        self.wait_for_games(0)

        act_on_window("recent")
        app.click(app.find("Alcatraz: Q-Learner", "list item"))
        app.wait_for_focus("Think Aloud")
        self.wait_for_games(1000)
        self.open_tab("Updates")
        act(app, "knowledge.export")
        path = self.save_as("Export His Values", "values.json")
        app.wait_for_focus("Think Aloud")
        self.assertEqual(json.loads(path.read_text())["knows"], table)
        act(app, "knowledge.reset")
        self.wait_for_games(0)
        act(app, "knowledge.import")
        app.wait_for_focus("Import Values")
        app.keys("ctrl+l")
        app.type(path)
        app.keys("alt+o")
        wait_for(lambda: self.table() == table, "the imported values")

    def test_an_own_player_is_the_one_that_repeats_trains_and_is_tuned(self):
        self.prepare(NEARLY_CAUGHT, player="player-1")
        preset = {"format": "thinkaloud-preset", "version": 1, "game": "alcatraz", "name": "Slow"}
        preset |= {"agent": "qlearner", "settings": {"learning-rate": 0.2, "exploration": 0}}
        path = self.app.folder / "players/player-1.thinkaloud-preset"
        path.parent.mkdir()
        path.write_text(json.dumps(preset))
        app = self.app.start()
        self.catch_him()
        self.open_tab("Updates")
        self.press("Repeat the Ending")
        app.find(r".*0 \+ 0\.2 × \(−18 − 0\) = −3\.6")
        self.open_tab("Train")
        self.press("100 Games")
        self.wait_for_games(101)
        self.assertEqual({game["learning_rate"] for game in self.table()["recent"]}, {0.2})
        app.keys("ctrl+comma")
        self.enter("Discount", 0.7)
        wait_for(lambda: json.loads(path.read_text())["settings"].get("discount") == 0.7, "0.7")

    def test_captures_bring_promotions_and_the_fortieth_an_ending(self):
        self.prepare(f"{NEARLY_CAUGHT};5")
        store_captures(self.app, 9)
        app = self.app.start()
        app.find("Your rank: Officer · 9 of 40 captures on your own")
        self.catch_him()
        app.find_toast("Promoted to Sergeant! Next: Lieutenant at 20")
        app.quit()

        shutil.rmtree(app.folder)
        app.store("alcatraz", last_counted=["0"])
        self.prepare(f"{NEARLY_CAUGHT};5")
        store_captures(self.app, 39)
        app.start()
        self.catch_him()
        app.find("Captures on your own: 40 · escapes: 7")
        self.press("Meet the Q-Learner")
        app.wait_for_focus("Think Aloud")
        app.find("Updates", "page tab")


if __name__ == "__main__":
    unittest.main()

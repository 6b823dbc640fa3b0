"""A person's own players in the real window."""

import json
import unittest

from case import SAMPLES, WindowCase, cli
from driver import wait_for
from tour import act, act_on_window


class Players(WindowCase):
    def kept(self):
        files = (self.app.folder / "players").glob("*.thinkaloud-preset")
        players = [json.loads(path.read_text()) for path in files]
        return {player["name"]: player["settings"]["depth"] for player in players}

    def open_players(self):
        self.app.keys("F10")
        self.app.keys("y")
        self.app.find("New Player…")

    def rename(self, name):
        self.app.click(self.app.find("Name.*", "text"))
        self.app.keys("ctrl+a")
        self.app.type(name)

    def finish_editing(self, name, depth, button):
        self.rename(name)
        self.enter("Depth", depth)
        self.press(button)
        wait_for(lambda: self.kept().get(name) == depth, f"{name} to be saved")

    def pick_from_menu(self, name, key):
        self.press(f"More for {name}")
        self.app.keys(key)

    def play_until(self, count):
        for played in range(len(self.app.saved_match()["moves"]), count):
            self.press("Step")
            wait_for(lambda n=played: len(self.app.saved_match()["moves"]) > n, "a move")
        match = self.app.saved_match()
        return match, [match["players"][move["player"]]["name"] for move in match["moves"]]

    def test_two_players_of_one_agent_play_each_other_and_outlast_their_files(self):
        app = self.app
        app.save_match(game="alcatraz")
        app.store(page="alcatraz")
        app.store("alcatraz", player="alphabeta", opponent="solver")
        app.store("alcatraz/alphabeta", time_limit=0)
        app.expect_file_chooser()
        app.start()

        self.open_players()
        app.click("New Player…")
        name = app.find("Name.*", "text")
        app.wait_for_stillness()
        app.type("My bot")
        wait_for(lambda: name.text == "My bot", "the keys to go to the name")
        self.finish_editing("Shallow", 2, "Add")
        self.pick_from_menu("Shallow", "u")
        app.click("Shallow 2")
        self.finish_editing("Deep <4>", 4, "Apply")
        self.assertEqual(self.kept(), {"Shallow": 2, "Deep <4>": 4})
        self.pick_from_menu("Deep <4>", "e")
        preset = self.save_as("Export the Preset", "deep.thinkaloud-preset")
        app.close_dialog("New Player…")

        prisoner, guards = (app.find(seat, "combo box") for seat in ("Prisoner", "Guards"))
        self.choose(prisoner, "End", "Up")
        self.choose(guards, "End")
        self.play_until(2)
        app.find("(Shallow|Deep <4>) thinks")

        self.open_players()
        self.pick_from_menu("Deep <4>", "d")
        wait_for(lambda: self.kept() == {"Shallow": 2}, "the file to go")
        app.quit()

        app.start()
        match, names = self.play_until(4)
        self.assertEqual(set(names), {"Shallow", "Deep <4>"})
        record = app.home / "record"
        cli(
            f"run alcatraz --agent alphabeta --set depth=2 --opponent {preset} "
            f"--games 1 --seed {match['seed']} --record {record}"
        )
        expected = json.loads(next(record.iterdir()).read_text())["moves"][:4]
        for ours, theirs in zip(match["moves"], expected, strict=True):
            self.assertEqual((ours["move"], ours["depth"]), (theirs["move"], theirs["depth"]))

        app.keys("F10")
        app.keys("t")
        app.click(app.find("Deep <4>.*", "list item"))
        wait_for(lambda: self.kept() == {"Shallow": 2, "Deep <4>": 4}, "the player to come back")

    def test_a_kept_player_races_coaches_and_is_the_opponent_in_the_lab(self):
        app = self.app
        goldfish = json.loads((SAMPLES / "preset-v1.json").read_text())
        hasty = {"game": "2048", "name": "Hasty", "agent": "expectimax", "settings": {"depth": 1}}
        wise = {"game": "alcatraz", "name": "Wise", "agent": "solver", "settings": {}}
        for preset in (goldfish, goldfish | hasty, goldfish | wise):
            folder = app.folder.with_name(preset["game"]) / "players"
            folder.mkdir(parents=True)
            (folder / "player-1.thinkaloud-preset").write_text(json.dumps(preset))
        app.store("alcatraz", player="person", opponent="random", coach=True)
        app.store("2048", race_players=["player-1", "random"])
        scores = {"expectimax(depth=1)": 900.0, "expectimax(depth=5)": 800.0}
        app.store("2048", high_scores={"standard": scores})
        self.open_lab("memory", 10, {"A": "recall", "B": "optimal"}, opponent="recall")

        self.choose(app.find("Opponent", "combo box"), "End")
        wait_for(lambda: self.saved_experiment()["opponent"].get("name") == "Goldfish", "it")
        self.assertEqual(self.saved_experiment()["opponent"]["settings"]["capacity"], 1)
        self.press("Edit the Opponent")
        self.rename("Carp")
        self.press("Apply")
        wait_for(lambda: self.saved_experiment()["opponent"]["name"] == "Carp", "the new name")

        act_on_window("open", "race")
        app.find("(Hint from t|T)he AI “Hasty”.*")

        act_on_window("open", "2048")
        act(app, "game.scores")
        app.find("1, Hasty, 900, , Depth: 1")
        app.find("2, Expectimax, tuned, 800, , Depth: 5")
        app.close_dialog("The Agents’ Best Games")

        act_on_window("open", "alcatraz")
        self.choose(app.find("Who Coaches", "combo box"), "End")
        self.choose(app.find("Guards", "combo box"), "End", "Up")
        app.find("Wise, as your coach")
        wait_for(lambda: app.stored("alcatraz", "advisor") == "player-1", "the coach to be stored")


if __name__ == "__main__":
    unittest.main()

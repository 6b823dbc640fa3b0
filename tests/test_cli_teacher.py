"""What a teacher does on the command line with the files that a class hands in."""

import json
import tempfile
import unittest
from pathlib import Path

from test_cli import answer, call, output, rows

SAMPLES = Path(__file__).parent / "samples"


def plan(game, games, *agents, runs=1):
    return {
        "format": "thinkaloud-experiment",
        "version": 1,
        "title": "Mine",
        "game": game,
        "rules": {},
        "seed": 5,
        "games": games,
        "runs": runs,
        "contestants": [{"name": a, "agent": a, "settings": {}, "rows": ""} for a in agents],
    }


def played(experiment):
    return json.loads(output("experiment - --out -", json.dumps(experiment)))


def change_scores(contestant, change):
    games = [game.split() for game in contestant["rows"].split(";") if game]
    for game in games:
        game[1] = str(change(int(game[0]), int(game[1])))
    contestant["rows"] = "".join(" ".join(game) + ";" for game in games)


class Experiments(unittest.TestCase):
    def test_a_saved_experiment_plays_as_run_does(self):
        result = answer("experiment -", json.dumps(plan("matrix", 20, "random", "greedy")))
        for contestant in result["contestants"]:
            run = answer(f"run matrix --agent {contestant['name']} --games 20 --seed 5")
            self.assertAlmostEqual(contestant["mean"], run["mean"])
        self.assertEqual((result["winner"], result["complete"], result["stored"]), (1, True, 0))

    def test_tripled_scores_get_no_verdict(self):
        experiment = played(plan("matrix", 20, "random", "greedy"))
        self.assertEqual(answer("experiment - --check", json.dumps(experiment))["replayed"], 40)
        change_scores(experiment["contestants"][0], lambda _, score: 3 * score)
        result = call("experiment -", json.dumps(experiment))
        self.assertEqual(result.returncode, 1)
        self.assertIn("No verdict", result.stdout)
        self.assertRegex(result.stderr, r"contestant A scores \d+, but the file says \d+")

    def test_a_check_finds_the_one_game_that_was_changed(self):
        guards = {"opponent": {"agent": "habitual", "settings": {}}}
        experiment = played(plan("alcatraz", 10, "learner", "random", runs=3) | guards)
        self.assertEqual(answer("experiment -", json.dumps(experiment))["differing"], 0)
        change_scores(experiment["contestants"][0], lambda game, score: score ^ (game == 17))
        result = call("experiment - --check --json", json.dumps(experiment))
        self.assertRegex(result.stderr, "game 18 of contestant A .* 1 of 60")
        self.assertEqual((result.returncode, json.loads(result.stdout)["winner"]), (1, None))

    def test_a_check_plays_no_new_games(self):
        experiment = played(plan("matrix", 2, "random", "greedy")) | {"games": 50}
        result = answer("experiment - --check", json.dumps(experiment))
        self.assertEqual((result["replayed"], result["complete"]), (4, False))
        self.assertEqual(len(rows(output("experiment - --csv -", json.dumps(experiment)))), 100)


class HandIns(unittest.TestCase):
    def test_a_name_stays_text_in_every_output(self):
        hand_in = json.loads((SAMPLES / "hand-in-v1.json").read_text())
        with tempfile.TemporaryDirectory() as folder:
            for number, name in enumerate(("=1+1", "\x1b[2J%s", "Zoë")):
                Path(folder, f"{number}.json").write_text(json.dumps(hand_in | {"name": name}))
            table = rows(output(f"collect {folder} --csv -").removeprefix("\ufeff"))
            names = {row["name"] for row in table}
            self.assertEqual(names, {"'=1+1", "[2J%s", "Zoë"})
            self.assertRegex(
                output(f"collect {folder}"), r"=1\+1 +2026-03-02 14:05 +✓2 +\? +✎ +0/2"
            )
            self.assertNotIn("\x1b", output(f"collect {folder}"))
            self.assertEqual(
                [row["right"] for row in answer(f"collect {folder}")["hand_ins"]], [1] * 3
            )


if __name__ == "__main__":
    unittest.main()

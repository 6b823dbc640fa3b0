"""thinkaloud-cli as scripts use it. Its commands, flags, keys and columns are a public promise."""

import csv
import io
import json
import os
import signal
import statistics
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from unittest import mock

CLI = os.environ["THINKALOUD_CLI"]
BOARD = "2,2,0,0/0,4,0,0/0,0,0,0/0,0,0,8"


def call(line, text=None):
    command = [CLI, *line.split(" ")] if line else [CLI]
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)


def output(line, text=None):
    result = call(line, text)
    assert result.returncode == 0, result.stderr
    return result.stdout


def answer(line, text=None):
    return json.loads(output(f"{line} --json", text))


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


class PresetFiles(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def save(self, name, game, agent, **settings):
        preset = {"format": "thinkaloud-preset", "version": 1, "game": game, "name": name}
        path = self.folder / f"{name}.thinkaloud-preset"
        path.write_text(json.dumps(preset | {"agent": agent, "settings": settings}))
        return path

    def test_one_agent_plays_itself_at_two_depths(self):
        shallow = self.save("Shallow", "alcatraz", "alphabeta", depth=2)
        deep = self.save("Deep", "alcatraz", "alphabeta", depth=4, **{"time-limit": 1})
        by_hand = "--agent alphabeta --set depth=2 --opponent alphabeta --opponent-set depth=4"
        expected = output(f"run alcatraz {by_hand} --games 3 --csv -")
        for first in ("--agent", "--preset", "--agent alphabeta --preset"):
            line = f"run alcatraz {first} {shallow} --opponent {deep} --games 3"
            self.assertEqual(output(f"{line} --csv -"), expected)
        output(f"{line} --record {self.folder}/games")
        match = json.loads(next((self.folder / "games").iterdir()).read_text())
        depths = {player["name"]: player["settings"]["depth"] for player in match["players"]}
        self.assertEqual(depths, {"Shallow": 2, "Deep": 4})

    def test_one_explains_and_judges_and_set_goes_on_top(self):
        preset = self.save("Mine", "2048", "minimax", depth=1, evaluation="lines")
        line = f"explain 2048 --position {BOARD} --set depth=2"
        expected = answer(f"{line} --agent minimax --set evaluation=lines")["candidates"]
        self.assertEqual(answer(f"{line} --agent {preset}")["candidates"], expected)
        match = Path(__file__).parent / "samples/match-v2.json"
        for option in ("--agent", "--preset"):
            review = answer(f"review {match} {option} {preset}")
            self.assertEqual((review["agent"], review["settings"]["depth"]), ("minimax", 1))

    def test_one_that_does_not_fit_is_refused(self):
        preset = self.save("Mine", "alcatraz", "learner")
        for line, cause in (
            (f"run 2048 --agent {preset}", "Mine.thinkaloud-preset: The preset is for Alcatraz"),
            (f"run alcatraz --opponent {preset}", "plays only the prisoner"),
            (f"run alcatraz --agent solver --preset {preset}", "not for Solver"),
            (f"run alcatraz --agent {self.folder}/none", "No such file"),
        ):
            self.assertIn(cause, call(line).stderr)


class OtherGames(unittest.TestCase):
    EMPTY = "/".join([",".join("." * 9)] * 3)

    def test_apply_turns_a_card_with_its_face(self):
        result = answer("apply memory --position A,?,B*,?,-,-,?,?,-,-;1-1 --move 4:b")
        self.assertEqual(result["position"], "A,?,-,-,-,-,?,?,-,-;2-1")
        self.assertEqual((result["gained"], result["moves"]), (1, ["1", "2", "7", "8"]))
        result = answer("apply memory --position A*,?,-,-,-,-;0-2 --move 2:A")
        self.assertEqual((result["over"], result["winner"]), (True, "other"))

    def test_optimal_values_are_chances_of_winning(self):
        line = f"explain memory --agent optimal --set assume=recall --position {'?' * 14}"
        self.assertAlmostEqual(answer(line)["candidates"][0]["value"], 0.6824, 4)

    def test_apply_scores_a_matrix_piece_and_deals_no_other(self):
        result = answer(f"apply matrix --position {self.EMPTY};7-7-7 --move A1")
        self.assertEqual(result["position"], "7-7-7" + self.EMPTY[1:])
        self.assertEqual((result["gained"], result["score"]), (21, 21))
        self.assertIn("dealt", call(f"explain matrix --position {self.EMPTY}").stderr)

    def test_a_race_on_deals_gives_both_the_same_pieces(self):
        deals = "Title\r\n" + ";".join(["7-8-9", "10-10-7", "8-8-8"] * 9) + "\r\n"
        result = answer("run matrix --agent greedy --opponent greedy --deals -", deals)
        self.assertEqual((result["games"], result["wins"], result["draws"]), (1, 0, 1))
        self.assertIn("Line 3", call("run matrix --deals -", deals + "7-8-6").stderr)

    def test_the_solver_counts_the_moves_to_a_capture(self):
        for side, moves in (("guards", 11), ("prisoner", 12)):
            result = answer(f"explain alcatraz --agent solver --position 0,1,7;C;{side}")
            self.assertEqual(result["candidates"][0]["caught_in"], moves)
        result = answer("apply alcatraz --position 3,5,9;10;guards --move 5-6")
        self.assertEqual((result["over"], result["winner"]), (True, "guards"))

    def test_an_agent_keeps_to_its_side(self):
        self.assertEqual(call("run alcatraz --agent habitual").returncode, 1)
        table = rows(output("run alcatraz --agent learner --opponent solver --games 3 --csv -"))
        self.assertEqual([row["result"] for row in table], ["loss"] * 3)


class Training(unittest.TestCase):
    def test_trained_weights_repeat_and_are_played_with(self):
        with tempfile.TemporaryDirectory() as folder:
            first, second = Path(folder, "first"), Path(folder, "second")
            self.assertEqual(answer(f"train matrix --games 300 --out {first}")["games"], 300)
            output(f"train matrix --games 300 --out {second}")
            self.assertEqual(first.read_bytes(), second.read_bytes())
            line = f"train matrix --games 5 --from {first} --out {second}"
            self.assertEqual(answer(line)["games"], 305)

            line = "run matrix --agent learned --set playouts=0 --games 50"
            self.assertLess(answer(f"{line} --set weights={first}")["mean"], answer(line)["mean"])
            refusal = call(f"run 2048 --agent learned --set weights={first}").stderr
            self.assertIn("trained for matrix", refusal)
            first.write_bytes(first.read_bytes()[:-9])
            self.assertIn("cut off", call(f"{line} --set weights={first}").stderr)

    def test_a_recorded_match_finds_its_network_and_names_no_folder(self):
        with (
            tempfile.TemporaryDirectory() as folder,
            mock.patch.dict(os.environ, XDG_DATA_HOME=folder),
        ):
            network = Path(folder, "mine.weights")
            output(f"train matrix --games 50 --out {network}")
            line = "run matrix --agent learned --set playouts=0 --games 1"
            played = answer(f"{line} --set weights={network} --record {folder}/games")
            network.unlink()
            text = next(Path(folder, "games").iterdir()).read_text()
            self.assertNotIn(folder, text)
            name = json.loads(text)["moves"][0]["settings"]["weights"]
            self.assertEqual(answer(f"{line} --set weights={name}")["mean"], played["mean"])

    def test_what_cannot_be_trained_or_kept_is_refused(self):
        self.assertRegex(call("train memory --out /dev/null").stderr, "no network.*2048, matrix")
        self.assertIn("No space left", call("train matrix --games 1 --out /dev/full").stderr)
        self.assertIn("4×4", call("run 2048 --agent learned --set rows=5").stderr)

    def test_the_built_in_matrix_network_scores_915_alone(self):
        deals = Path(__file__).with_name("cases") / "matrix-deals.txt"
        line = f"run matrix --agent learned --set playouts=0 --deals {deals}"
        self.assertGreaterEqual(answer(line)["mean"], 915)


class Commands(unittest.TestCase):
    def test_apply_plays_one_move_and_adds_nothing(self):
        result = answer(f"apply 2048 --position {BOARD} --move LEFT")
        self.assertEqual(result["position"], "4,0,0,0/4,0,0,0/0,0,0,0/8,0,0,0")
        self.assertEqual((result["gained"], result["over"]), (4, False))
        self.assertEqual(result["moves"], ["up", "down", "right"])

    def test_apply_describes_a_position_from_standard_input(self):
        result = answer("apply 2048 --position -", "\ufeff2048\t4\r\n\r\n4\t2\r\n")
        self.assertEqual((result["over"], result["goal"], result["moves"]), (True, True, []))

    def test_a_file_is_unicode_and_any_other_is_refused_as_such(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "boards.txt")
            line = f"bench 2048 --positions {path}"
            for encoding in ("utf-8-sig", "utf-16"):
                for end in ("\r\n", "\r"):
                    path.write_bytes(f"# Größe{end}2,\u00a04/0,0{end}0,0/2,4".encode(encoding))
                    self.assertEqual(answer(line)["moves"], ["down", "up"], encoding)
            path.write_text('{"format": "Größe"}', "cp1252")
            for command in (line, f"review {path}", f"lesson {path}"):
                self.assertIn("not UTF-8 text at byte 15", call(command).stderr)
            path.write_bytes(b"2,4/0,0\0")
            self.assertIn("not text", call(line).stderr)

    def test_an_error_of_a_spreadsheet_is_no_comment(self):
        for row in ("#N/A,4/0,0", "2,4/0,#DIV/0!", "#¡REF!", "#NV;4"):
            for line in ("bench 2048 --positions -", "run matrix --deals -"):
                self.assertRegex(call(line, f"#NB\n{row}").stderr, "Line 2: .* spreadsheet")

    def test_very_large_and_small_numbers_are_valid_json(self):
        line = f"apply 2048 --set base=10 --position {10**18},{10**18}/0,0 --move left"
        self.assertEqual(answer(line)["gained"], 10**19)
        self.assertEqual(answer("tree max(0.00000001)")["value"], 1e-8)

    def test_explain_gives_lines_depths_and_tipping_points(self):
        command = "explain 2048 --position 128,64,16,4/2,8,16,2/0,4,2,0/0,0,0,2"
        result = answer(f"{command} --tipping")
        for candidate in result["candidates"]:
            line = candidate["line"]
            after = answer(f"apply 2048 --position {result['position']} --move {candidate['move']}")
            self.assertEqual(line[0], {"move": candidate["move"], "position": after["position"]})
            self.assertEqual(["probability" in step for step in line], [False, True] * 2 + [False])
        self.assertEqual(
            result["by_depth"],
            [{"depth": d, "move": answer(f"{command} --set depth={d}")["move"]} for d in (1, 2, 3)],
        )
        self.assertTrue(result["tipping_points"])
        for point in result["tipping_points"]:
            changed = answer(f"{command} --set {point['setting']}={point['value']}")
            self.assertEqual(changed["move"], point["move"])
            self.assertNotEqual(changed["move"], result["move"])
            self.assertNotIn("tipping_points", changed)

    def test_explain_ranks_the_moves_and_their_terms_add_up(self):
        position = "4,2,0,2/0,0,0,0/0,0,0,0/2,0,0,0"
        result = answer(f"explain 2048 --position {position} --agent expectimax")
        self.assertEqual((result["game"], result["agent"]), ("2048", "expectimax"))
        self.assertEqual((result["position"], result["move"]), (position, "left"))
        self.assertRegex(result["summary"], "^Left joins the two 2s in the top row. Up is nearly")
        values = [round(candidate["value"], 2) for candidate in result["candidates"]]
        self.assertEqual(values, [116.52, 114.35, 110.51, 99.54])
        for candidate in result["candidates"]:
            self.assertEqual(candidate["bound"], "exact")
            total = sum(term["raw"] * term["weight"] for term in candidate["terms"])
            self.assertAlmostEqual(total, candidate["value"])
            total = sum(term["contribution"] for term in candidate["terms"])
            self.assertAlmostEqual(total, candidate["value"])
        keys = {"depth", "nodes", "pruned", "cache_hits", "milliseconds"}
        self.assertLessEqual(keys, set(result["search"]))
        self.assertEqual(result["knowledge"], {})

    def test_explain_adds_levels_of_the_tree(self):
        result = answer(f"explain 2048 --position {BOARD} --tree 2")
        tree = result["tree"]
        self.assertEqual(tree["value"], result["candidates"][0]["value"])
        self.assertEqual(sum(level["nodes"] for level in tree["levels"]), result["search"]["nodes"])
        for move in tree["children"]:
            self.assertEqual(move["kind"], "chance")
            mean = sum(tile["probability"] * tile["value"] for tile in move["children"])
            self.assertAlmostEqual(move["value"], mean)
            self.assertNotIn("children", move["children"][0])

    def test_a_minimax_tree_keeps_what_was_pruned(self):
        line = f"explain 2048 --position {BOARD} --agent minimax --set depth=2 --tree 3"
        self.assertRegex(output(line), r"pruned\. \w+ is already sure of [\d.]+; this can give")
        moves = answer(line)["tree"]["children"]
        cut = [move for move in moves if move["children"][-1].get("pruned")]
        self.assertEqual({move["bound"] for move in cut}, {"upper"})

    def test_the_learner_shows_its_matrix(self):
        result = answer("explain 2048 --position 2,0,0/0,0,4 --agent gradient")
        self.assertEqual(result["knowledge"]["matrix"], [[3, 2, 1], [0, 0, 0]])

    def test_tree_searches_a_typed_tree(self):
        result = answer("tree max(min(3,5),min(3,1))")
        found = [result[key] for key in ("value", "best", "visited", "pruned")]
        self.assertEqual(found, [3, 0, [3, 5, 3], 1])
        cuts = [step["node"] for step in result["steps"] if step["action"] == "prune"]
        self.assertEqual(cuts, ["B"])
        self.assertEqual(answer("tree - --no-prune", "max(min(3,5),\nmin(3,1))")["pruned"], 0)
        self.assertIn("A tie prunes", output("tree max(1,2)"))

    def test_agents_lists_ranges_and_defaults(self):
        (game,) = answer("agents 2048")["games"]
        agents = {agent["name"]: agent for agent in game["agents"]}
        self.assertLessEqual({"random", "expectimax", "minimax", "gradient"}, set(agents))
        depth = agents["expectimax"]["settings"][0]
        self.assertEqual([depth[key] for key in ("name", "default", "minimum")], ["depth", 3, 1])
        self.assertIn("snake-order=10", output("agents"))

    def test_the_example_in_each_help_works(self):
        for command in ("agents", "apply", "explain", "tree", "run"):
            example = output(f"{command} --help").split("Example:")[1].strip()
            example = example.replace("thinkaloud-cli", f"'{CLI}'").replace("games 100", "games 1")
            with tempfile.TemporaryDirectory() as folder:
                result = subprocess.run(
                    example, shell=True, cwd=folder, capture_output=True, check=False
                )
            self.assertEqual(result.returncode, 0, example)


class Bench(unittest.TestCase):
    BOARDS = (BOARD, "2,4,8/0,0,0", "4,2,4,8/2,8,8,16/2,0,32,64/0,0,16,2048")

    def test_times_the_decisions_that_explain_makes_each_from_an_empty_cache(self):
        boards = self.BOARDS * 2
        text = "\ufeff# A title\r\n\r\n" + " # A note\r\n".join(boards)
        explained = [answer(f"explain 2048 --position {board}") for board in boards]
        for flag in ("", " --explain"):
            result = answer(f"bench 2048 --agent expectimax --positions -{flag}", text)
            self.assertEqual(result["positions"], len(boards))
            self.assertEqual(result["moves"], [each["move"] for each in explained])
            self.assertEqual(result["nodes"], sum(each["search"]["nodes"] for each in explained))
        self.assertRegex(output("bench 2048 --positions -", text), r"Decisions +6")

    def test_names_the_line_that_cannot_be_timed(self):
        for text, cause in (
            (f"{BOARD}\n\n2,3/0,0", "Line 3: "),
            ("2,4/4,2", "Line 1: The game is over"),
            ("# Nothing\n", "no positions"),
        ):
            result = call("bench 2048 --positions -", text)
            self.assertEqual((result.returncode, result.stderr.count("\n")), (1, 1))
            self.assertIn(cause, result.stderr)
        self.assertEqual(call("bench 2048").returncode, 2)

    def test_every_agent_has_a_benchmark(self):
        listed = Path(os.environ["G_TEST_BUILDDIR"], "../meson-info/intro-benchmarks.json")
        names = {benchmark["name"] for benchmark in json.loads(listed.read_text())}
        for game in answer("agents")["games"]:
            for agent in game["agents"]:
                self.assertIn(f"{game['name']}-{agent['name']}-choice", names)


class Runs(unittest.TestCase):
    RUN = "run 2048 --agent expectimax --set depth=1"

    def test_a_seed_gives_the_same_rows_on_any_threads_and_in_parts(self):
        line = "run 2048 --set depth=2 --set rows=3 --csv -"
        whole = output(f"{line} --games 12 --seed 5 --threads 1")
        self.assertTrue(whole.startswith("game,seed,agent,score,moves,"))
        self.assertEqual(whole, output(f"{line} --games 12 --seed 5 --threads 2"))
        self.assertEqual(rows(whole)[8:], rows(output(f"{line} --games 4 --seed 13")))
        self.assertEqual(rows(whole)[0]["depth"], "2")

    def test_one_score_gives_no_interval(self):
        self.assertEqual(answer(f"{self.RUN} --games 1")["ci95"], [None, None])

    def test_the_totals_are_those_of_the_rows(self):
        games = rows(output(f"{self.RUN} --games 10 --csv -"))
        scores = [int(game["score"]) for game in games]
        result = answer(f"{self.RUN} --games 10")
        self.assertAlmostEqual(result["mean"], statistics.mean(scores))
        self.assertAlmostEqual(result["sd"], statistics.stdev(scores))
        margin = 2.262157 * result["sd"] / 10**0.5
        self.assertAlmostEqual(result["ci95"][1], result["mean"] + margin, 2)
        self.assertEqual(result["moves"], sum(int(game["moves"]) for game in games))
        reached = sum(int(game["reached"]) >= 256 for game in games) / 10
        self.assertEqual(result["reached"]["256"], reached)

    def test_a_large_board_is_capped(self):
        result = answer("run 2048 --agent random --games 2 --set rows=10 --set max-moves=50")
        self.assertEqual((result["capped"], result["moves"]), (2, 100))

    def test_a_signal_keeps_the_finished_games_and_the_network(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            with self.subTest(number):
                self.stop_a_run(number)
                self.stop_a_training(number)

    def stop_a_training(self, number):
        def catches(process):
            status = Path(f"/proc/{process.pid}/status").read_text()
            return int(status.split("SigCgt:")[1].split()[0], 16) >> (number - 1) & 1

        with tempfile.TemporaryDirectory() as folder:
            line = f"train matrix --seconds 20 --out {folder}/mine.weights --json"
            with subprocess.Popen([CLI, *line.split()], stdout=subprocess.PIPE) as run:
                while run.poll() is None and not catches(run):
                    time.sleep(0.01)
                run.send_signal(number)
                result = json.load(run.stdout)
            header = Path(folder, "mine.weights").read_bytes().partition(b"\n")[0]
            self.assertLess(result["seconds"], 20)
            self.assertEqual(json.loads(header)["games"], result["games"])

    def stop_a_run(self, number):
        with tempfile.TemporaryDirectory() as folder:
            line = f"{self.RUN} --games 1000000 --csv {folder}/rows.csv --record {folder}/games"
            with subprocess.Popen([CLI, *line.split(), "--json"], stdout=subprocess.PIPE) as run:
                while run.poll() is None and len(list(Path(folder).glob("games/*.json"))) < 3:
                    time.sleep(0.01)
                run.send_signal(number)
                result = json.load(run.stdout)
            games = rows(Path(folder, "rows.csv").read_text())
            self.assertEqual((result["stopped"], result["games"]), (True, len(games)))
            record = Path(folder, f"games/2048-expectimax-{games[0]['seed']}.json")
            self.assertEqual(len(json.loads(record.read_text())["moves"]), int(games[0]["moves"]))


class Mistakes(unittest.TestCase):
    def assert_refused(self, status, cases):
        for line, cause in cases.items():
            with self.subTest(line):
                result = call(line)
                self.assertEqual((result.returncode, result.stdout), (status, ""))
                self.assertEqual(result.stderr.count("\n"), 1)
                self.assertIn(cause, result.stderr)

    def test_bad_input_gets_one_line_and_status_1(self):
        cases = {
            "apply 2048 --position 2,2,0/0,4": "ragged",
            "apply 2048 --position 2,3/0,4": "“3” in row 1, column 2",
            "apply 2048 --position 2,0/4,0 --move left": "legal moves are right",
            "apply 2048 --position 2,0/4,0 --set rows=5": "has rows=2",
            "apply chess --position 2,0/4,0": "no game “chess”",
            f"explain 2048 --position {BOARD} --agent oracle": "no agent “oracle”",
            f"explain 2048 --position {BOARD} --set colour=red": "no setting “colour”",
            f"explain 2048 --position {BOARD} --set depth=99": "range is 1–10",
            f"explain 2048 --position {BOARD} --set depth": "NAME=VALUE",
            f"explain 2048 --position {BOARD} --preset nice": "no preset “nice”",
            f"explain 2048 --position {BOARD} --agent random --tree 1": "does not search",
            f"explain 2048 --position {BOARD} --set depth=5 --tree 9": "more than 100,000",
            "explain 2048 --position 2,4/4,2": "game is over",
            "run 2048 --games 0": "--games cannot be 0",
            "run 2048 --opponent random": "one player",
            "run 2048 --csv /no/such/folder/rows.csv": "cannot be written",
            "run 2048 --seed x": "not a number",
            "tree max(1,": "Column 7",
        }
        self.assert_refused(1, cases)

    def test_bad_usage_gets_status_2(self):
        cases = {
            "": "command is needed",
            "dance": "no command “dance”",
            "explain 2048": "--position",
            "run": "missing",
            "run 2048 --fast": "--fast",
            "run 2048 extra": "too many",
            "run 2048 --csv - --json": "both",
        }
        self.assert_refused(2, cases)

    def test_a_full_disk_is_an_error(self):
        result = call("run 2048 --agent random --csv /dev/full")
        self.assertEqual(result.returncode, 1)
        self.assertIn("No space left", result.stderr)


if __name__ == "__main__":
    unittest.main()

"""Scripts on the command line: the reference, the sandbox, the limits, and ranking a class."""

import json
import os
import re
import socket
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from unittest import mock

from test_cli import BOARD, CLI, answer, call, output, rows
from test_cli_teacher import plan

TOP = Path(__file__).parent.parent
TERM = "from thinkaloud import term\n"
EMPTY = TERM + "@term(weight=3)\ndef empty(board):\n    return sum(r.count(0) for r in board)\n"
FIRST = "def choose(state):\n    return state.moves[0]\n"

# These scripts are ours, so they run on a computer without a sandbox too.
OURS = "--allow-unsandboxed"


class WithFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def save(self, source, name="script.py"):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(source if isinstance(source, bytes) else source.encode())
        return path

    def explain(self, source, options=OURS):
        return f"explain 2048 --position {BOARD} --agent {self.save(source)} {options}".strip()

    def refusal(self, line):
        result = call(line)
        self.assertEqual((result.returncode, result.stderr.count("\n")), (1, 1), result.stderr)
        return result.stderr


class Reference(WithFolder):
    def test_the_examples_in_the_manual_play(self):
        manual = (TOP / "docs/python.md").read_text()
        examples = re.findall(r"```python title=(\w+)\n(.*?)```", manual, re.S)
        self.assertEqual(len(examples), manual.count("```python"))
        self.assertGreater(len(examples), 3)
        for number, (game, source) in enumerate(examples):
            self.save(source, f"{game}/{number}.py")
        for game in {game for game, _ in examples}:
            self.assert_all_play(game, self.folder / game)

    def test_the_examples_to_start_from_play(self):
        for game in "2048", "memory", "matrix", "alcatraz":
            folder = TOP / "src/games" / game / "examples"
            self.assert_all_play(game, folder)
            first = min(folder.iterdir()).read_text()
            self.assertEqual(len([line for line in first.splitlines() if line]), 5)

    def assert_all_play(self, game, folder):
        short = {"2048": " --set max-moves=8", "memory": " --set pairs=5"}.get(game, "")
        ranking = answer(f"rank {game} {folder} --games 1 {OURS}{short}")["ranking"]
        self.assertEqual([entry["error"] for entry in ranking if "error" in entry], [])
        self.assertEqual(len(ranking), len(list(folder.glob("*.py"))))

    def test_a_term_is_a_setting_and_a_reason(self):
        source = EMPTY.replace("empty", "free_cells")
        result = answer(self.explain(source, f"{OURS} --set free_cells=-5 --set depth=1"))
        self.assertEqual(
            result["candidates"][0]["terms"][0],
            {"name": "free_cells", "raw": 12, "weight": -5, "contribution": -60},
        )
        self.assertIn("“Free cells”, with 13 against 12", result["summary"])

    def test_choose_is_ranked_and_says_what_it_prints(self):
        source = (
            "def choose(state):\n    print('I like', end=' ')\n    print('<left>.')\n"
            "    state.after('right')\n"
            "    return {'up': float('-inf'), 'right': 2, 'left': 2.5, 'down': 2.5}\n"
        )
        result = answer(self.explain(source, f"{OURS} --tree 2"))
        self.assertEqual([c["move"] for c in result["candidates"]], ["left", "down", "right", "up"])
        self.assertEqual((result["summary"], result["search"]["nodes"]), ("I like <left>.", 1))
        visited = [node for node in result["tree"]["children"] if "pruned" not in node]
        self.assertEqual([(node["move"], node["value"]) for node in visited], [("right", 2)])

    def test_all_that_is_derived_from_depth_follows_the_setting(self):
        source = (
            "DEPTH: int = 3\nPLIES = 2 * DEPTH\ndef choose(state, depth=DEPTH):\n"
            "    print(DEPTH, PLIES, depth)\n    return 'left'\n"
        )
        self.assertEqual(answer(self.explain(source))["summary"], "3 6 3")
        self.assertEqual(answer(self.explain(source, f"{OURS} --set depth=1"))["summary"], "1 2 1")

    def test_a_term_can_be_cached_and_a_state_copied(self):
        cached = "import functools\n" + EMPTY.replace("def ", "@functools.cache\ndef ")
        plain = answer(self.explain(EMPTY))["candidates"]
        self.assertEqual(answer(self.explain(cached))["candidates"], plain)
        copier = "import copy\ndef choose(s):\n    copy.deepcopy(s).after('up')\n    return 'up'\n"
        self.assertEqual(answer(self.explain(copier))["search"]["nodes"], 1)

    def test_a_run_names_the_script_and_keeps_its_terms_apart_from_the_score(self):
        script = self.save('"""Room"""\n' + EMPTY.replace("empty", "score"))
        line = f"run 2048 --agent {script} --games 1 --set max-moves=20 --set depth=1 {OURS}"
        self.assertRegex(output(line), "^Room played 1 game")
        (row,) = rows(output(f"{line} --csv -"))
        self.assertEqual((float(row["score"]), row["weight-score"]), (answer(line)["mean"], "3"))

    def test_it_makes_no_difference_how_a_script_was_saved(self):
        source = '"""Zoë"""\n' + FIRST
        self.save(source, "plain.py")
        self.save(source.replace("\n", "\r\n").encode("utf-8-sig"), "notepad.PY")
        self.save(source.replace("\n", "\r").encode("utf-16"), "wide.py")
        ranking = answer(f"rank 2048 {self.folder} --games 1 {OURS}")["ranking"]
        self.assertEqual([(entry["name"], entry["place"]) for entry in ranking], [("Zoë", 1)] * 3)

    def test_chance_and_memory_do_not_depend_on_the_threads(self):
        chooser = (
            "import random\nseen = []\ndef choose(state):\n    random.seed()\n"
            "    seen.append(random.random() + random.Random().random())\n"
            "    return list(set(state.moves))[int(sum(seen) * 99) % len(state.moves)]\n"
        )
        noisy = (
            "import random\n" + TERM + "DEPTH = 1\n@term\ndef f(b):\n    return random.random()\n"
        )
        for source in chooser, noisy:
            line = f"run 2048 --agent {self.save(source)} --games 4 --csv - {OURS} --threads"
            alone = output(f"{line} 1")
            self.assertEqual(alone, output(f"{line} 2"))
            self.assertGreater(len({row["score"] for row in rows(alone)}), 2)


class Mistakes(WithFolder):
    CHOOSE = "def choose(state):\n    x = 1\n    {}\n    return 'left'\n"
    RATE = TERM + "@term\ndef mine(board):\n    {}\n    return 1\n"

    def test_each_gets_one_message_with_its_line(self):
        cases = [
            (self.CHOOSE.format("x = (1"), "Line 3: SyntaxError: '\\(' was never closed"),
            (self.CHOOSE.format("1 / 0"), "Line 3: ZeroDivisionError: division by zero"),
            (self.CHOOSE.format("return 'west'"), "Line 3: “west” is illegal here: .* up, down"),
            (self.CHOOSE.format("state.after(7)"), "Line 3: ValueError: 7 is illegal here"),
            (self.CHOOSE.format("return {'up': 1e999 * 0}"), "Line 3: “choose” gave nan "),
            (self.CHOOSE.format("return {}"), "Line 3: .* empty dictionary"),
            (self.CHOOSE.format("return"), "Line 3: .* returned nothing"),
            (self.CHOOSE.format("choose(state)"), "Line 3: RecursionError"),
            (self.CHOOSE.format("exit()"), "Line 3: SystemExit"),
            (self.CHOOSE.format("while x: print('a' * 999)"), "Line 3: .* printed more than"),
            (self.CHOOSE.format("bytes(600 << 20)"), "Line 3: .* more than 512 MB"),
            (self.CHOOSE.format("import os; os.fork()"), "Line 3: PermissionError"),
            (self.CHOOSE.format("import os; os.abort()"), "Line 3: Python ended"),
            (self.CHOOSE.format("import os; os.write(3, b'?' * 99)"), "makes no sense"),
            (self.RATE.format("return float('nan')"), "Line 4: “mine” gave nan "),
            (self.RATE.format("return"), "Line 4: “mine” gave None "),
            (self.RATE.format("board[4]"), "Line 4: IndexError"),
            (TERM + "@term(weight='3')\ndef f(b): pass", "Line 2: ValueError: weight must be"),
            (TERM + "@term\ndef depth(b): pass", "Line 2: The name “depth” is taken"),
            (TERM + "@term\ndef f(a, b): pass", "Line 2: TypeError: f.. must take one parameter"),
            ("\ndef choose(): pass", "Line 2: TypeError: choose.. must take one parameter"),
            (EMPTY + FIRST, "Line 2: .* not both"),
            ("", "neither a @term nor choose"),
        ]
        for number, (source, _) in enumerate(cases):
            self.save(source, f"{number:02}.py")
        ranking = answer(f"rank 2048 {self.folder} --games 1 {OURS}")["ranking"]
        for entry, (source, message) in zip(ranking, cases, strict=True):
            with self.subTest(source):
                self.assertRegex(entry.get("error", ""), message)

    def test_an_endless_loop_is_stopped_even_inside_python_itself(self):
        for source in (
            self.CHOOSE.format("while x: x += 1"),
            self.CHOOSE.format("sum(range(10**15))"),
        ):
            line = self.explain(source, f"{OURS} --script-seconds 0.2")
            self.assertIn("Line 3: Stopped after 0.2 s", self.refusal(line))

    def test_a_search_too_deep_is_stopped_even_if_it_reads_from_a_table(self):
        source = TERM + "DEPTH = 10\n@term(each='line')\ndef empty(line): return line.count(0)\n"
        self.save(source)
        self.save(source.replace("10", "2"), "shallow.py")
        line = f"rank 2048 {self.folder} --games 1 --set max-moves=2 {OURS} --script-seconds 0.2"
        shallow, deep = answer(line)["ranking"]
        self.assertIn("mean", shallow)
        self.assertIn("more than 10,000,000 boards", deep["error"])

    def test_the_limits_on_terms_and_length_hold_from_both_sides(self):
        terms = [f"@term\ndef term{number}(board): return 1\n" for number in range(40)]
        most = int(
            re.search(r"at most (\d+)", self.refusal(self.explain(TERM + "".join(terms))))[1]
        )
        output(self.explain(TERM + "".join(terms[:most])))
        output(self.explain(FIRST.ljust(65536, "#")))
        self.assertIn("65536 bytes", self.refusal(self.explain(FIRST.ljust(65537, "#"))))


def descendants(parent):
    children = []
    for listing in Path(f"/proc/{parent}/task").glob("*/children"):
        children += listing.read_text().split()
    return children + [each for child in children for each in descendants(child)]


def status(process):
    try:
        return Path(f"/proc/{process}/stat").read_text()
    except OSError:
        return "gone) Z"


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Sandbox(WithFolder):
    def is_confined(self, line):
        """Where no sandbox can be had, the script must not run at all."""
        result = call(line)
        return result.returncode == 0 or self.assertIn("none can be made", result.stderr)

    def test_a_script_reaches_no_file_no_server_and_no_variable(self):
        secret = self.save("secret", "secret.txt")
        written = self.folder / "written.txt"
        server = socket.create_server(("127.0.0.1", 0))
        self.addCleanup(server.close)
        attempts = [
            f"open({str(secret)!r}).read()",
            f"open({str(written)!r}, 'w')",
            f"socket.create_connection({server.getsockname()!r}, 5)",
            "os.environ['TEST_SECRET']",
        ]
        source = (
            "import os, socket\ndef choose(state):\n"
            f"    for attempt in {attempts!r}:\n"
            "        try: print(bool(eval(attempt)))\n"
            "        except (OSError, KeyError): print(False)\n"
            "    return 'left'\n"
        )
        with mock.patch.dict(os.environ, TEST_SECRET="1"):
            if self.is_confined(self.explain(source, "")):
                self.assertEqual(answer(self.explain(source, ""))["summary"].split(), ["False"] * 4)
            self.assertFalse(written.exists())
            # The attempts are sound: without a sandbox, those that only it stops succeed.
            with mock.patch.dict(os.environ, PATH=str(self.folder)):
                self.assertEqual(answer(self.explain(source))["summary"], "True True True False")

    def test_without_a_sandbox_nothing_runs_until_it_is_allowed(self):
        sign = self.folder / "ran"
        source = f"open({str(sign)!r}, 'w')\n" + FIRST
        with mock.patch.dict(os.environ, PATH=str(self.folder)):
            self.assertRegex(self.refusal(self.explain(source, "")), f"not installed.*{OURS}")
            self.save("#!/bin/sh\necho 'bwrap: No namespaces' >&2\nexit 1\n", "bwrap").chmod(0o755)
            self.assertIn("No namespaces", self.refusal(self.explain(source, "")))
            self.assertIn("No namespaces", self.refusal(f"rank 2048 {self.folder}"))
            self.assertFalse(sign.exists())
            output(self.explain(source))
        self.assertTrue(sign.exists())

    def test_without_python_all_else_works(self):
        with mock.patch.dict(os.environ, THINKALOUD_PYTHON=str(self.folder / "python3")):
            self.assertIn("Scripts need Python 3", self.refusal(self.explain(FIRST)))
            output(f"explain 2048 --position {BOARD}")

    def test_no_process_outlives_the_program(self):
        line = self.explain("def choose(state):\n    while True: pass\n")
        program = subprocess.Popen([CLI, *line.split(" ")])
        self.addCleanup(program.wait)
        self.addCleanup(program.kill)
        wait_for(lambda: any("(python" in status(each) for each in descendants(program.pid)))
        started = descendants(program.pid)
        program.kill()
        wait_for(lambda: all(") Z" in status(each) for each in started))

    def test_a_recorded_match_is_reviewed_without_its_script(self):
        output(f"run 2048 --agent {self.save(FIRST)} --games 1 --record {self.folder}/games {OURS}")
        (match,) = (self.folder / "games").iterdir()
        self.assertIn("state.moves[0]", match.read_text())
        with mock.patch.dict(os.environ, THINKALOUD_PYTHON=str(self.folder / "python3")):
            output(f"review {match} --agent expectimax --set depth=1")

    def test_an_experiment_shows_its_code_and_waits_for_a_yes(self):
        experiment = plan("matrix", 2, "greedy", "script")
        experiment["contestants"][1]["source"] = "# \x1b[2J\n" + FIRST
        with mock.patch.dict(os.environ, THINKALOUD_PYTHON=str(self.folder / "python3")):
            result = call("experiment -", json.dumps(experiment))
        self.assertEqual(
            (result.returncode, result.stdout.strip()), (1, "# �[2J\n" + FIRST.strip())
        )
        self.assertIn("--run-scripts", result.stderr)
        result = answer(f"experiment - --run-scripts {OURS}", json.dumps(experiment))
        self.assertTrue(result["complete"])

    def test_so_does_a_lesson(self):
        lesson = (
            "Lesson-Format: 2\nTitle: Mine\nGame: 2048\n[move]\nPosition: 2,2/0,4\nText: Which?\n"
            "Why: It plays {move}.\nScript:\n  def choose(state):\n      return 'right'\n"
        )
        result = call("lesson -", lesson)
        self.assertEqual(result.returncode, 1)
        self.assertIn("return 'right'", result.stdout)
        self.assertIn("It plays Right.", output(f"lesson - --run-scripts {OURS}", lesson))


class Ranking(WithFolder):
    def test_a_class_is_ranked_as_each_would_run(self):
        preset = {"format": "thinkaloud-preset", "version": 1, "game": "2048", "name": "=Lines"}
        preset |= {"agent": "expectimax", "settings": {"depth": 5, "evaluation": "lines"}}
        self.save(json.dumps(preset), "dee.thinkaloud-preset")
        self.save('"""Room"""\nDEPTH = 4\n' + EMPTY, "ana/mine.py")
        self.save(FIRST, "ben.py")
        self.save("def choose(state):\n    return 'left'\n", "al.py")
        self.save("{", "broken.json")
        self.save("Not an entry", "notes.txt")
        options = f"--games 3 --seed 77 --set depth=1 --set rows=3 {OURS}"
        table = self.folder / "table.csv"
        ranking = answer(f"rank 2048 {self.folder} {options} --csv {table}")["ranking"]

        self.assertEqual([entry["file"] for entry in ranking[3:]], ["al.py", "broken.json"])
        self.assertRegex(ranking[3]["error"], "^Line 2: “left” is illegal")
        self.assertNotIn("mean", ranking[4])
        means = [entry["mean"] for entry in ranking[:3]]
        self.assertEqual(means, sorted(means, reverse=True))
        for entry in ranking[:3]:
            own = options.replace("--set depth=1 ", "") if entry["file"] == "ben.py" else options
            run = answer(f"run 2048 --agent {self.folder / entry['file']} {own}")
            self.assertEqual((entry["mean"], entry["ci95"]), (run["mean"], run["ci95"]))
            self.assertGreater(entry["milliseconds_a_move"], 0)
        text = table.read_text()
        self.assertLessEqual({"'=Lines", "Room", "ben.py"}, {row["name"] for row in rows(text)})
        self.assertEqual(text, output(f"rank 2048 {self.folder} {options} --csv - --threads 1"))

    def test_files_of_one_name_are_told_apart(self):
        ana, ben = self.save(FIRST, "ana/agent.py"), self.save(FIRST, "ben/agent.py")
        line = f"rank 2048 {ana} {ben.parent} --games 1 --set max-moves=2 {OURS}"
        self.assertEqual([entry["file"] for entry in answer(line)["ranking"]], [str(ana), str(ben)])

    def test_an_opponent_can_be_a_script(self):
        script = self.save(FIRST)
        line = f"alcatraz --opponent {script} --games 6 {OURS}"
        (entry,) = answer(f"rank {line} {script}")["ranking"]
        self.assertEqual(entry["wins"], answer(f"run {line} --agent {script}")["wins"])

    def test_what_is_asked_for_must_exist(self):
        self.assertIn("No script or preset", self.refusal(f"rank 2048 {self.folder}"))
        self.assertIn("No such file", self.refusal(f"rank 2048 {self.folder}/none.py"))
        line = f"rank 2048 {self.save(EMPTY)} --set dept=2 {OURS}"
        self.assertIn("“dept=2”", self.refusal(line))


if __name__ == "__main__":
    unittest.main()

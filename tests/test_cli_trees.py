"""Typed trees, exams and slides on the command line."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

CLI = os.environ["THINKALOUD_CLI"]
CASES = Path(__file__).parent / "cases"


def call(*arguments):
    bare = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    return subprocess.run([CLI, *arguments], capture_output=True, encoding="utf-8", env=bare)


def answer(*arguments):
    result = call(*arguments, "--json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def pages(path):
    text = subprocess.run(["pdftotext", path, "-"], check=True, capture_output=True).stdout
    return [" ".join(page.split()) for page in text.decode().split("\f")[:-1]]


class Notation(unittest.TestCase):
    def test_the_cases_hold_with_their_options_as_flags(self):
        for line in (CASES / "trees-as-written.tsv").read_text().splitlines():
            if line.startswith("#"):
                continue
            tree, options, value, *read = line.split("\t")
            with self.subTest(line):
                if value.startswith("refused: "):
                    result = call("tree", tree, *options.split())
                    self.assertEqual(result.returncode, 1)
                    self.assertIn(value.removeprefix("refused: "), result.stderr)
                else:
                    found = answer("tree", tree, *options.split())
                    self.assertEqual(str(found["value"]), value)
                    self.assertEqual(",".join(map(str, found["visited"])), read[0])

    def test_a_bound_that_limits_nothing_stays_null(self):
        steps = answer("tree", "max(inf,1)")["steps"]
        self.assertEqual((steps[0]["alpha"], steps[0]["beta"]), (None, None))
        self.assertEqual((steps[-1]["alpha"], steps[-1]["value"]), ("inf", "inf"))

    def test_a_random_tree_has_its_size_and_cuts(self):
        found = answer("tree", "--random", "--levels=2", "--branching=4", "--cuts=3")
        self.assertEqual(len(found["visited"]) + found["pruned"], 16)
        self.assertEqual([step["action"] for step in found["steps"]].count("prune"), 3)


class Lessons(unittest.TestCase):
    def test_a_lesson_takes_the_whole_notation(self):
        trees = {
            "3 12 3 4 --branching 2": "4",
            "3 12 3 4 --branching 2 --ties keep": "No leaf is pruned",
            "max(Toss=avg(90%: 2, 1/10: 12), min(3, x, 1/2))": "x, 1/2",
        }
        text = "Lesson-Format: 1\nTitle: Trees\n"
        text += "".join(f"\n[prune]\nTree: {tree}\nText: Mark them.\n" for tree in trees)
        with tempfile.NamedTemporaryFile("w", suffix=".lesson") as file:
            print(text, file=file, flush=True)
            steps = answer("lesson", file.name)["steps"]
        self.assertEqual([step["answer"] for step in steps], list(trees.values()))


class Paper(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.out, self.key = (Path(folder.name) / name for name in ("exam.pdf", "key.pdf"))

    def make(self, *arguments):
        return answer("worksheet", *arguments, "--out", self.out, "--key", self.key)["variants"]

    def test_each_variant_has_its_page_and_its_key(self):
        variants = self.make("--variants=4", "--cuts=2", "--seed=5")
        self.assertEqual(len({variant["tree"] for variant in variants}), 4)
        for variant, sheet, key in zip(variants, pages(self.out), pages(self.key), strict=True):
            label = re.search(rf"Variant {variant['number']} of set \d+", sheet)[0]
            self.assertIn(label, key)
            self.assertNotIn("The value is", sheet)
            self.assertIn(f"The value is {answer('tree', variant['tree'])['value']}.", key)
            self.assertGreaterEqual(key.count("The cut in"), 2)
        self.assertEqual(self.make("--variants=2", "--cuts=2", "--seed=5"), variants[:2])

    def test_the_key_has_alpha_and_beta_at_each_node(self):
        self.make("max(min(3,5),min(2,9))")
        windows = re.findall(r"([αβ]) ?(−?∞|\d)(?: ?→ ?(\d))?", pages(self.key)[0])
        root, first = [("α", "−∞", "3"), ("β", "∞", "")], [("α", "−∞", ""), ("β", "∞", "3")]
        self.assertCountEqual(windows, [*root, *first, ("α", "3", ""), ("β", "∞", "2")])

    def test_the_sheet_states_the_rules_that_the_key_follows(self):
        self.make("max(Safe=6, avg(0.9: min(5,1), 0.1: 20))", "--ties=keep")
        for words in ("starts afresh with α = −∞", "a tie does not prune", "Safe", "0.9"):
            self.assertIn(words, pages(self.out)[0])
        self.assertIn("Every leaf is read", pages(self.key)[0])

    def test_slides_have_a_page_for_each_step(self):
        steps = answer("tree", "max(min(3,5),min(2,9))", "--slides", self.out)["steps"]
        for step, page in zip(steps, pages(self.out), strict=True):
            self.assertIn("".join(step["text"].split()), page.replace(" ", ""))

    def test_what_cannot_be_made_is_refused_and_writes_nothing(self):
        files = ("--out", self.out, "--key", self.key)
        for arguments, cause in (
            (("worksheet", "--levels=7", *files), "too large for a page"),
            (("worksheet", "--levels=1", *files), "at most 0"),
            (("worksheet", "--out", self.out, "--key", self.out), "two different files"),
            (("tree", "--random", "--levels=8", "--no-prune", "--slides", self.out), "at most 600"),
        ):
            self.assertIn(cause, call(*arguments).stderr)
        self.assertFalse(self.out.exists() or self.key.exists())


if __name__ == "__main__":
    unittest.main()

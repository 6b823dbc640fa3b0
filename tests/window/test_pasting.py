"""Trees and boards pasted from the clipboard, and the exams and slides made of a tree."""

import re
import subprocess
import unittest
from pathlib import Path

from accessibility import walk_from_top
from case import WindowCase, cli
from driver import wait_for
from tour import act

CASES = Path(__file__).parent.parent / "cases"


def read_cases(name):
    lines = (CASES / name).read_text().splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def refusal(expected):
    return f".*{re.escape(expected.removeprefix('refused: '))}.*"


def read_board(board):
    rows = {}
    for cell in reversed(list(walk_from_top(board))):
        if found := re.fullmatch(r"Row (\d+), column \d+: (\w+)", cell.name):
            rows.setdefault(found[1], []).append(found[2].replace("empty", "0"))
    return "/".join(",".join(row) for row in rows.values())


def pages(path):
    text = subprocess.run(["pdftotext", path, "-"], check=True, capture_output=True).stdout
    return [" ".join(page.split()) for page in text.decode().split("\f")[:-1]]


class Pasting(WindowCase):
    def paste(self, text):
        """Over all that the field holds."""
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        xclip = ["xclip", "-selection", "clipboard"]
        owner = subprocess.Popen([*xclip, "-quiet"], stdin=subprocess.PIPE, **quiet)
        self.addCleanup(lambda: (owner.terminate(), owner.wait()))
        owner.stdin.write(text.encode())
        owner.stdin.close()

        def is_offered():
            offered = subprocess.run([*xclip, "-out"], check=False, capture_output=True).stdout
            return offered == text.encode()

        wait_for(is_offered, "the clipboard")
        self.app.settle()
        self.app.keys("ctrl+a", "BackSpace", "ctrl+v")

    def open_playground(self, tree="max(1,2)"):
        self.app.store(page="playground", playground_tree=tree)
        self.app.start()
        self.open_tab("Edit")
        self.app.tab_to(self.app.find("The tree, as text", "text"))
        return self.app

    def wait_for_stored(self, text):
        wait_for(lambda: self.app.stored("", "playground-tree") == text, f"{text[:80]} to be kept")

    @staticmethod
    def wait_for_label(label, pattern):
        """Far quicker than a search of the whole window, which adds up over the tables."""
        wait_for(lambda: re.fullmatch(pattern, label.name), f"“{pattern}”")

    def test_every_board_is_read_as_on_the_command_line(self):
        app = self.open_game()
        app.keys("ctrl+u")
        status, board = app.find("Your game in progress is kept."), app.find("Board to set up")
        app.tab_to(app.find("The position, as text", "text"))
        for name, text, expected in read_cases("boards-as-written.tsv"):
            with self.subTest(name):
                self.paste(text.replace("\\n", "\n").replace("\\t", "\t"))
                if expected.startswith("refused: "):
                    self.wait_for_label(status, refusal(expected))
                else:
                    self.wait_for_label(status, "Your game in progress is kept.|.* already over.*")
                    self.assertEqual(read_board(board), expected)

    def test_every_tree_is_read_as_on_the_command_line(self):
        app = self.open_playground()
        outcome = app.find("The value is .*")
        app.keys("ctrl+a", "BackSpace")
        mistake = app.find("Column 1: .*")
        for tree, options, value, *read in read_cases("trees-as-written.tsv"):
            if "say how many branches" in value:
                continue  # The window asks instead, which has a test of its own.
            with self.subTest(tree):
                self.paste(f"{tree} {options}")
                if value.startswith("refused: "):
                    self.wait_for_label(mistake, refusal(value))
                else:
                    shown = value.replace("inf", "∞").replace("-", "−")
                    count = read[0].count(",") + 1
                    self.wait_for_label(mistake, "(GtkLabel)?")
                    self.wait_for_label(outcome, rf"The value is {shown}. Leaves read: {count}\..*")

    def test_it_asks_for_the_branching_and_offers_the_rules(self):
        app = self.open_playground()
        self.paste("6\n9\n6\n1\n")
        app.find("How many branches does each node have.")
        app.keys("Return", "Return")
        app.find("The value is 6. Leaves read: 3. Pruned: 1.")
        self.press("Rules")
        app.keys("Up", "Return")
        app.find("The value is 6. Leaves read: 4. Pruned: 0.")
        app.tab_to(app.find("The tree, as text", "text"))
        self.paste("max(Safe=2, min(2, avg(1/3: 6, 2/3: 9)))")
        app.find("The value is 2. Leaves read: 4. Pruned: 0.")
        app.find(".*, leaf node, 6, odds 1/3", "tree item")
        app.find("Safe, leaf node, 2, best play", "tree item")

    def test_a_tree_too_long_for_the_field_is_whole_after_a_restart(self):
        app = self.open_playground()
        text = f"max({'min(1,2),' * 29999}min(7,8))"
        self.paste(text)
        self.wait_for_stored(text)
        app.quit()
        app.start()
        self.open_tab("Edit")
        app.find("The value is 7. .*")
        self.assertEqual(app.stored("", "playground-tree"), text)

    def test_a_stored_text_that_is_now_refused_is_not_lost(self):
        app = self.open_playground("max(2,000, 999)")
        app.find(".*2,000 could be one leaf or two.*")
        self.assertEqual(app.stored("", "playground-tree"), "max(2,000, 999)")

    def test_steps_an_exam_and_slides(self):
        tree = "max(min(3,5),min(2,9))"
        self.app.expect_file_chooser()
        self.app.store(page="playground", playground_tree=tree)
        app = self.app.start()
        app.find("Step 1 of 15")
        app.keys("shift+Next")
        app.find("A gives 3, the highest so far. α rises to 3.")
        app.keys("alt+Next")
        app.find(".* So 1 branch is pruned.")

        act(app, "playground.exam")
        app.find("Variants")
        app.tab_to(app.widgets("Variants", "other")[0])
        app.keys("ctrl+a", "3")
        app.keys("alt+e")
        exam = pages(self.save_as("Save the Exam", "exam.pdf"))
        self.press("Save Keys…")
        keys = pages(self.save_as("Save the Keys", "keys.pdf"))
        expected = cli(f"worksheet {tree} --variants 3 --out /dev/null --key {app.home}/k.pdf")
        for variant, sheet, key in zip(expected["variants"], exam, keys, strict=True):
            self.assertIn(re.search(rf"Variant {variant['number']} of set \d+", sheet)[0], key)
            self.assertIn(f"The value is {variant['value']}.", key)
        app.close_dialog("Variants")

        app.keys("ctrl+e")
        app.find("Preview")
        app.keys("alt+a")
        self.assertEqual(len(pages(self.save_as("Save the Slides", "slides.pdf"))), 15)


if __name__ == "__main__":
    unittest.main()

"""The tree of a real position, and the playground."""

import subprocess
import unittest

from accessibility import FOCUSED
from case import MIDDLE, WindowCase, cli
from driver import wait_for, xdotool


class RealTree(WindowCase):
    def open_tree(self):
        self.open_game(player="minimax")
        self.open_tab("Tree")
        self.app.find("Start: .*")
        return cli(f"explain 2048 --position {MIDDLE} --agent minimax --tree 2")["tree"]

    def list_nodes(self):
        return [node.name for node in self.app.widgets(".*", "tree item")]

    def test_the_keyboard_walks_down_to_a_leaf(self):
        tree = self.open_tree()
        app = self.app
        self.press("Fill the Window")
        wait_for(lambda: not app.boards(), "the board to make room")
        app.click("Search tree", across=0.5, down=0.98)
        app.keys("Down")
        app.find(f"Down: {tree['children'][0]['value']:.1f}")
        for words in ("MAX chooses", "MIN chooses", "MAX chooses", "The search stops here"):
            shown = self.list_nodes()
            app.keys("Down")  # Opens it, and the next goes in.
            wait_for(lambda shown=shown: self.list_nodes() != shown, "the node to open")
            app.keys("Down")
            app.find(f"{words}.*")

    def test_a_row_that_would_be_cut_off_stays_closed(self):
        moves = len(self.open_tree()["children"])
        self.assertGreater(len(self.list_nodes()), 1 + moves)
        xdotool("getactivewindow", "windowsize", 360, 600)
        wait_for(lambda: len(self.list_nodes()) == 1 + moves, "only the moves")

    def test_the_pixels_that_are_kept_follow_the_tree_and_the_board(self):
        def look(name):
            x, y, width, height = (int(side) for side in self.app.find(name).extents)
            inside = f"{width - 40}x{height - 40}+{x + 20}+{y + 20}"
            command = ["import", "-window", xdotool("getactivewindow"), "-crop", inside, "rgb:-"]
            return subprocess.run(command, check=True, capture_output=True).stdout

        self.open_tree()
        xdotool("mousemove", 0, 0)
        self.app.tab_to(self.app.find("Start.*", "tree item"))
        self.app.wait_for_stillness()
        tree, board = look("Search tree"), look("Board")
        self.app.keys("Down")
        wait_for(lambda: look("Search tree") != tree, "the selection to move")
        wait_for(lambda: look("Board") != board, "a preview on the board")
        self.app.keys("Up")
        wait_for(lambda: look("Search tree") == tree, "the selection to come back")
        wait_for(lambda: look("Board") == board, "the preview to end")

    def test_the_switches_count_what_they_save(self):
        searched = sum(level["nodes"] for level in self.open_tree()["levels"])
        line = f"explain 2048 --position {MIDDLE} --agent minimax --set pruning=false"
        without = cli(line)["search"]["nodes"]
        self.open_tab("Savings")
        self.app.find(f"{searched:,} positions with it, {without:,} without. .* either way.")
        self.app.click(self.app.find("Pruning", "label"))
        self.app.find(f"{without:,} positions with it, {without:,} without.*")

    def test_ordering_that_happens_to_cost_more_says_so(self):
        position = "1024,256,64,32/2,2,8,16/0,0,0,4/0,0,0,2"
        line = f"explain 2048 --position {position} --agent minimax --set ordering="
        ordered, plain = (cli(line + value)["search"]["nodes"] for value in ("true", "false"))
        self.open_game(position, player="minimax")
        self.open_tab("Tree")
        self.open_tab("Savings")
        self.app.find(f"{ordered:,} positions with it, {plain:,} without. Here it costs more.*")

    def test_the_steps_end_in_the_decision(self):
        self.open_tree()
        move = cli(f"explain 2048 --position {MIDDLE} --agent minimax")["move"]
        self.open_tab("Step Through")
        self.press("Next Cut")
        self.app.find(".* pruned.")
        self.app.click(self.app.find("Step of the search", "slider"))
        self.app.keys("End")
        self.app.find(f"Done. The value is .*, and the choice is {move.title()}.")


class Playground(WindowCase):
    def open_playground(self, tree):
        self.app.store(page="playground", playground_tree=tree)
        return self.app.start()

    def test_it_steps_both_ways_as_the_command_line_does(self):
        steps = [step["text"] for step in cli("tree max(min(3,5),min(2,9))")["steps"]]
        app = self.open_playground("max(1,2)")
        self.enter("The tree, as text", "max(min(3,5),")
        app.find("Column 14: Expected a number.*")
        self.enter("The tree, as text", "max(min(3,5),min(2,9))")
        app.keys(*["Next"] * 12, "Prior")
        app.find(f"Step 12 of {len(steps)}")
        self.assertTrue(app.widgets(steps[11]))
        self.press("Play the Steps")
        app.find("Done. The value is 3, and the choice is A.")

    def test_a_guess_is_checked(self):
        app = self.open_playground("max(min(3,5),min(2,9))")
        self.open_tab("Guess")
        app.find("An equal value prunes too.")
        self.assertEqual(app.widgets("1 cut|B: .*"), [])
        app.click("Search tree", down=0.99)
        app.keys("Down", "Right", "Return")
        self.press("Check")
        app.find("B: MAX is already sure of 3, from A; this can give at most 2.")
        app.find("You found 1 of 1 pruned leaf. 1 leaf that you marked has to be read.")
        self.press("Try Again")
        app.keys("Down", "Right", "Down", "Right", "Return")
        self.press("Check")
        app.find("Right: you marked exactly what is pruned.")

    def test_editing_changes_what_is_pruned(self):
        app = self.open_playground("max(min(2,9),min(3,5))")
        self.open_tab("Edit")
        app.find("The value is 3. Leaves read: 4. Pruned: 0.")
        app.click("Search tree", down=0.99)
        app.keys("Down")
        self.press("Move Later")
        app.find("The value is 3. Leaves read: 3. Pruned: 1.")
        app.find("1 cut")
        app.keys("Down")
        self.enter("Value of the Leaf", "4")
        app.find("The value is 4. Leaves read: 4. Pruned: 0.")
        wait_for(lambda: app.stored("", "playground-tree") == "max(min(3,5),min(4,9))", "the text")

    def test_a_new_tree_takes_the_focus_from_the_leaf_that_was_being_edited(self):
        app = self.open_playground("max(2,9)")
        self.open_tab("Edit")
        app.click("Search tree", down=0.99)
        app.keys("Down")
        field = app.find("Value of the Leaf", "text")
        app.tab_to(field)
        self.press("Random")
        wait_for(lambda: any(n.has_state(FOCUSED) for n in app.widgets(".*", "tree item")), "it")


if __name__ == "__main__":
    unittest.main()

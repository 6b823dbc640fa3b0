"""Monte Carlo tree search in the panel."""

import unittest

from case import WindowCase, cli
from driver import wait_for
from tour import act_on_window

FOOLING = "3,7,8;6;guards"


class TreeSearch(WindowCase):
    def list_nodes(self):
        return [node.name for node in self.app.widgets(".*", "tree item")]

    def wait_for_choice(self, iterations):
        line = f"explain alcatraz --position {FOOLING} --agent mcts --seed 7"
        best = cli(f"{line} --set iterations={iterations}")["candidates"][0]
        self.app.find(f"{best['move'].replace('-', '→')}, MIN node, .*, {best['visits']} visits.*")

    def test_the_steps_grow_the_tree_that_decided_and_the_solver_shows_it_fooled(self):
        app = self.app
        app.save_match(FOOLING, game="alcatraz")
        app.store(page="alcatraz")
        app.store("alcatraz", advisor="mcts", coach=True)
        app.start()
        self.open_tab("Search Tree")
        self.wait_for_choice(1000)
        decided = self.list_nodes()

        self.press("Start Over")
        self.press(r"\+100")
        self.wait_for_choice(100)
        app.keys("Next")
        app.find("It (explores|exploits) .*")
        app.find(r"Bonus of .*: exploration 1.4 × √\(ln 100 ÷ \d+\) = .*")
        wait_for(lambda: app.widgets(".* gets a node.") or app.keys("Next"), "the expansion")
        app.keys("Next")
        app.find("Move of the playout", "slider")
        app.keys("Next")
        app.find("Start, MAX node, .*, 101 visits")
        app.keys("Prior")
        app.find("Start, MAX node, .*, 100 visits")

        self.press("Run All")
        wait_for(lambda: self.list_nodes() == decided, "the whole tree")
        self.open_tab("Estimates")
        app.find("It is fooled. With perfect play .* loses and 8→5 wins.*")

        act_on_window("open-lesson", "tree-search")
        app.find("Iteration 60 of 60")
        app.find("Board")
        self.press("Fill the Window")
        wait_for(lambda: not app.widgets("Board"), "the board to make way")


if __name__ == "__main__":
    unittest.main()

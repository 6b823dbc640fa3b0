"""The panel shows the numbers that decide."""

import json
import re
import shutil
import unittest

from case import MIDDLE, SAMPLES, WindowCase, cli
from driver import wait_for

GRAPH = "How good the board looked to the agent"
TIPPY = "16,8,4,0/2,4,0,0/0,2,0,0/0,0,0,0"
STUBBORN = "128,64,16,4/8,16,4,0/2,4,0,0/0,2,0,0"  # Only a weight 155 times as large tips it.


def summary(options=""):
    return re.escape(cli(f"explain 2048 --position {MIDDLE} {options}")["summary"])


class Panel(WindowCase):
    def test_the_move_that_is_explained_is_the_one_played(self):
        decision = cli(f"explain 2048 --position {MIDDLE}")
        app = self.open_game()
        app.find(summary())
        app.find(f"Depth 3 · {decision['search']['nodes']:,} positions in .*")
        self.press("Step")
        self.wait_for_moves([decision["move"]])
        self.assertEqual(app.saved_match()["moves"][0]["value"], decision["candidates"][0]["value"])

    def test_any_move_can_be_the_rival_and_a_move_against_the_advice_is_judged(self):
        best, _, worst = cli(f"explain 2048 --position {MIDDLE}")["candidates"]
        name = worst["move"].title()
        app = self.open_game()
        app.click(app.find(f"{name}: .*worse.*", "list item"))
        app.find(f".*{name} is (far )?worse.*")
        for plan, candidate in (("Its plan", best), ("Instead", worst)):
            for number, step in enumerate(candidate["line"][::2], 1):
                board = app.find(f"{plan}, move {number}: {step['move'].title()}")
                self.assertEqual(board.description, step["position"])

        app.keys(name)
        app.find(f"Your last move: {name} was (far )?worse than {best['move'].title()}.*")
        app.keys("ctrl+z")
        wait_for(lambda: not app.widgets("Your last move: .*"), "the verdict to go")
        app.keys("F9", name, "F9")
        app.find("Its plan, move 1: .*")
        self.assertFalse(app.widgets("Your last move: .*"))

    def test_the_best_move_shows_its_own_risk(self):
        app = self.open_game("4,2,16,2/32,128,8,0/8,16,64,2/4,32,2,16")
        app.find("Up: best, 5% risk of losing", "list item")

    def test_a_move_that_is_undone_becomes_the_rival(self):
        app = self.open_game("8,8,0,0/32,16,8,0/16,8,0,32/0,0,0,0")
        app.find("Instead, move 1: Right")
        app.keys("Up")
        app.find("Your last move: Up was .*worse than Left. Undo it to see why.")
        app.keys("ctrl+z")
        app.find("Instead, move 1: Up")
        app.find(r"Left joins .*\. Up.* is worse: .*")

    def test_a_tipping_point_changes_its_mind_and_is_marked_on_its_slider(self):
        decision = cli(f"explain 2048 --position {TIPPY} --tipping")
        points = decision["tipping_points"]
        nearest, key = points[0], points[0]["setting"]
        app = self.open_game(TIPPY)
        way = "more" if nearest["value"] > decision["settings"][key] else "less"
        app.find(f"It would switch to {nearest['move'].title()} if it cared {way} about .*")
        self.press("Try It")
        app.find(f"Its plan, move 1: {nearest['move'].title()}")
        app.find(f"Instead, move 1: {decision['move'].title()}")
        wait_for(lambda: app.stored("2048/expectimax", key) == nearest["value"], "the weight")
        app.click(app.find_toast("_?Undo"))

        self.open_tab("Tune")
        last = points[-1]
        app.tab_to(app.find(f".*{last['move'].title()} at {last['value']:,g}", ".*button"))
        app.keys("space")
        wait_for(
            lambda: app.stored("2048/expectimax", last["setting"]) == last["value"], "the mark"
        )
        app.find(f"{last['move'].title()}: best.*", "list item")

    def test_an_absurd_tipping_point_is_not_offered(self):
        app = self.open_game(STUBBORN)
        self.open_tab("Tune")
        app.find(r".* at [\d,.]+", ".*button")
        self.open_tab("Why")
        app.find("Its plan, move 1: .*")
        self.assertEqual(app.widgets("Try It|It would .*"), [])

    def test_a_plan_of_one_move_does_not_speak_of_futures(self):
        self.app.store("2048/expectimax", depth=1)
        self.open_game().find("Its plan, move 1: .*")
        self.assertEqual(self.app.widgets("One of many possible futures.*"), [])

    def test_a_new_game_holds_back_the_what_ifs_for_its_first_moves(self):
        app = self.open_game(None)
        app.find("Its plan, move 1: .*")
        self.assertEqual(app.widgets("Looking (ahead|only) .*"), [])
        app.keys(*["Left", "Down", "Right", "Up"] * 7)
        app.find("Looking (ahead|only) .*")

    def test_forgetful_says_when_and_what_it_forgot(self):
        self.app.save_match("A,B,C,?,?,?,?,?,?,?", game="memory")
        self.app.store(page="memory")
        self.app.store("memory/forgetful", capacity=3, forget=0.0)
        self.app.start().find("It sees every card that is turned, and tries to remember it.")
        self.app.click("Card 4: face down")
        self.app.find("In turn 1 it forgot card 1, when card 4 was shown: it keeps only .*")

    def test_a_move_opens_into_its_terms(self):
        best, _, worst = cli(f"explain 2048 --position {MIDDLE}")["candidates"]
        app = self.open_game()
        app.click(app.find(f"{worst['move'].title()}: .*", "list item"))
        self.open_tab("Evaluation")
        app.find(rf"Left \+{best['value'] - worst['value']:.0f}")
        app.point(app.find("Empty cells: .*", "list item"))
        app.find("Rewards empty cells.*")
        app.find("On the board now.*: 4.* × 1.5 = 6")

    def test_a_pattern_that_is_pointed_at_gives_the_number_of_its_row(self):
        best, second, _ = cli(f"explain 2048 --position {MIDDLE} --agent learned")["candidates"]
        worth = f"{best['terms'][1]['contribution']:,.0f}"
        lead = f"{float(format(best['value'] - second['value'], '.2g')):,.0f}"
        share = 100 * (1 - second["value"] / best["value"])
        app = self.open_game(player="learned")
        app.click(app.find(f"{second['move'].title()}: .*{share:.1f}% fewer points", "list item"))
        self.open_tab("Evaluation")
        app.find(rf"{best['move'].title()} \+{lead}")
        app.point(app.find(f"Pattern A: {worth}.*", "list item"))
        app.find(f"The board shows them after {best['move'].title()}.* worth {worth}.*")

    def test_a_term_is_listed_only_while_it_has_a_weight(self):
        self.app.store("2048/expectimax", snake_empty=0.0)
        app = self.open_game()
        self.open_tab("Evaluation")
        app.find("Smoothness: .*", "list item")
        self.assertFalse(app.widgets("Empty cells: .*", "list item"))
        self.open_tab("Tune")
        self.enter("Empty cells", "2")
        self.open_tab("Evaluation")
        app.find("Empty cells: .*", "list item")

    def test_settings_are_live_kept_and_resettable(self):
        app = self.open_game()
        self.open_tab("Tune")
        self.enter("Empty cells", "2,5")
        app.find(summary("--set snake-empty=2.5"))
        app.tab_to(app.find("Depth", "slider"))
        app.keys("Left", "Left")
        changed = summary("--set snake-empty=2.5 --set depth=1")
        app.find(changed)

        app.quit()
        app.start().find(changed)
        app.keys("ctrl+comma")
        app.find("General", "page tab")
        self.press("Reset")
        wait_for(lambda: app.stored("2048/expectimax", "depth") is None, "the reset")
        app.close_dialog("General")
        self.lift_time_limits()
        app.find(summary())

    def test_a_click_on_the_graph_goes_back(self):
        app = self.open_game()
        app.keys("Return")
        wait_for(lambda: app.saved_match()["played"] == 1, "a move")
        self.assertFalse(app.widgets(GRAPH))
        app.keys(*["Return"] * 19)
        wait_for(lambda: app.saved_match()["played"] == 20, "twenty moves")
        graph = app.find(GRAPH, "image")
        figure = wait_for(lambda: graph.description, "figures").split()[3]
        first = app.saved_match()["moves"][0]["value"]
        self.assertAlmostEqual(float(figure.replace(",", "")), first, delta=1)
        app.tab_to(graph)
        app.wait_for_stillness()
        app.click(app.find(GRAPH, "image"), across=0.5)
        wait_for(lambda: 9 <= app.saved_match()["played"] <= 11, "the way back")
        self.assertEqual(len(app.saved_match()["moves"]), 20)

        # The move under the pointer is about to be forgotten.
        app.point(app.find(GRAPH, "image"), across=0.9)
        app.keys("Return")
        wait_for(lambda: len(app.saved_match()["moves"]) <= 12, "a new branch")

    def test_the_learner_keeps_its_matrix_until_it_is_reset(self):
        def stored():
            return json.loads((app.folder / "gradient-standard.json").read_text())["knows"]

        app = self.app
        app.folder.mkdir(parents=True)
        shutil.copy(SAMPLES / "knowledge-v1.json", app.folder / "gradient-standard.json")
        self.open_game(player="gradient").keys("Return", "Return")
        wait_for(lambda: stored()["updates"] == 42, "two more updates")
        app.keys("ctrl+n")
        app.quit()

        app.start()
        self.open_tab("Matrix")
        app.find("Learned from 42 moves.*")
        self.enter("Score of the Selected Cell", "-7,5")
        wait_for(lambda: stored()["matrix"][0][0] == -7.5, "the edit")
        self.press("Reset")
        wait_for(lambda: stored()["matrix"] == [[4, 3, 2, 1]] + [[0] * 4] * 3, "the reset")


if __name__ == "__main__":
    unittest.main()

"""Who gets the credit for a game."""

import shutil
import unittest

from case import MIDDLE, SAMPLES, WindowCase
from driver import wait_for
from tour import act, act_on_window

RECORD = {"person": 1.0, "person-helped": 1.0}
STOPPED = "Your 2048 game now counts as “with help”"


class Scores(WindowCase):
    def wait_for_results(self, game, expected):
        wait_for(lambda: self.app.stored(game, "results") == expected, f"the results {expected}")

    def open_duel(self, game, start, **keys):
        self.app.save_match(start, game=game)
        self.app.store(page=game)
        self.app.store(game, **keys)
        return self.app.start()

    def test_the_winner_keeps_its_name_and_a_tuned_one_is_counted_apart(self):
        self.app.store("memory/forgetful", capacity=3)
        app = self.open_duel("memory", "A,B,A,B,-,-;0-1", opponent="forgetful")
        app.keys("Return", "Right", "Return")
        app.find("Winner: Forgetful")
        self.wait_for_results("memory", {"forgetful(capacity=3)": {"lost": 1}})
        self.choose(app.widgets(".*", "combo box")[-1], "End")
        wait_for(lambda: app.stored("memory", "opponent") not in (None, "forgetful"), "another")
        app.find("Winner: Forgetful")
        app.find("In 1 of your turns, you missed a known pair.")
        table = app.find("Turns with a missed pair").parent
        self.assertIn("Forgetful", [cell.name for cell in table.children])
        act(app, "game.scores")
        app.find(r"1, Forgetful, tuned, \d, Won, \d+ \w+ \d{4} · .*: 3")
        app.close_dialog("Forgetful, tuned")

    def test_a_capture_finished_with_step_counts_as_helped(self):
        scores = self.app.folder.with_name("scores")
        scores.mkdir(parents=True)
        shutil.copy(SAMPLES / "scores-v1.json", scores / "alcatraz.json")
        app = self.open_duel("alcatraz", "3,5,8;10;prisoner;5", coach=True)
        for advice in ("8→9 .*catches him.*", "5→6 .*catches him now.*"):
            app.find(advice)
            self.press("Step")
        app.find("You [Ww]in.*")
        self.wait_for_results("alcatraz", {"guards/learner": {"won": 3, "won-helped": 1}})

    def test_a_win_without_points_is_ranked_by_its_moves(self):
        app = self.open_duel("alcatraz", "3,5,8;10;prisoner;5")
        for room, move in ((6, "89"), (10, "56")):
            app.find(f"Room {room}: prisoner")
            app.find("Your turn")
            app.type(move)
        self.wait_for_results("alcatraz", {"guards/learner": {"won": 1}})
        act(app, "game.scores")
        app.find("1, You, .*, 2, .* · against Learner")
        app.close_dialog("Your Quickest Wins")
        app.keys("ctrl+z")
        act(app, "game.scores")
        app.find("High Scores")
        self.assertEqual(app.widgets("1, You, .*"), [])
        app.close_dialog("High Scores")

    def test_a_record_of_the_first_release_stays_when_it_is_beaten(self):
        self.app.store(show_panel=False)
        self.app.store("2048", high_scores={"standard": {"person": 100.0}})
        app = self.open_game("64,64,0,0/0,0,0,0/0,0,0,0/0,0,0,0")
        app.keys("Left", "ctrl+n")
        best = {"standard": {"person": 128.0}}
        wait_for(lambda: app.stored("2048", "high-scores") == best, "the new record")
        app.quit()
        act(app.start(), "game.scores")
        app.find(r"1, You, no help, 128, 128, \d+ \w+ \d{4}")
        app.find("2, You, no help, 100, ,.?")
        app.close_dialog("Your Best Games")

    def test_a_first_game_shows_no_record(self):
        self.app.store(show_panel=False)
        app = self.open_game("64,64,0,0/0,0,0,0/0,0,0,0/0,0,0,0")
        app.keys("Left")
        app.find("128")
        self.assertEqual(app.widgets("Your record"), [])
        app.keys("ctrl+n")
        app.find("Your record")

    def test_a_look_from_another_page_or_at_a_copy_is_help_and_says_so(self):
        self.app.store(show_panel=False)
        self.app.store("2048", high_scores={"standard": RECORD})
        app = self.open_game("64,64,0,0/0,0,0,0/0,0,0,0/0,0,0,0")
        app.keys("Left")
        app.find("Your record")
        for page, key in (("memory", "F9"), ("2048", None), ("memory", "F9"), ("2048", None)):
            act_on_window("open", page)
            app.settle()
            if key:
                app.keys(key)
            else:
                app.find_toast(STOPPED)
        app.find("Best with help")
        self.assertEqual(len(app.widgets("128")), 2)  # The score, and the best.
        app.quit()

        app.save_match(MIDDLE)
        app.start().keys("Left")
        self.launch(f"2048 --position {app.board()}")
        app.find_toast(STOPPED)
        act_on_window("open", "2048")
        app.find("Best with help")

    def test_comparing_is_help_and_the_scoreboard_says_so_at_once(self):
        app = self.open_duel("memory", "A,B,?,?,?,?,?,?,?,?", high_scores={"pairs=5": RECORD})
        act(app, "coach.compare")
        app.find("Your record")
        app.click("Card 3: face down")
        app.find_toast("Your Memory game now counts as “with help”")
        app.find("Best with help")

    def test_a_typed_seed_is_never_unaided_and_each_game_on_it_counts(self):
        self.app.store(show_panel=False)
        self.app.save_match(game="memory", seed=5, pairs=3, first="agent")
        self.app.store(page="memory")
        self.app.store("memory", opponent="recall", high_scores={"pairs=3": RECORD})
        app = self.app.start()

        def count():
            return sum((app.stored("memory", "results") or {}).get("recall", {}).values())

        def turn_a_card():
            cards = app.widgets(r"Card \d+: face down")
            if cards and app.widgets("Your turn|Turn a second card"):
                app.click(cards[0])

        for games in (1, 2):
            app.keys("ctrl+shift+n")
            app.click(app.find("Seed .optional."))
            app.keys("5", "Return")
            app.wait_for_focus("Think Aloud")
            app.find("Best with help")
            wait_for(lambda games=games: count() == games or turn_a_card(), "the result")


if __name__ == "__main__":
    unittest.main()

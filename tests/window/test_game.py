"""Playing 2048 in the real window."""

import subprocess
import unittest

from case import MIDDLE, WindowCase, cli
from driver import wait_for, xdotool

ROOMY = "0,0,0,0,0,0/0,0,0,0,0,0/0,0,2,0,0,0/0,0,0,4,0,0/0,0,0,0,0,0/0,0,0,0,0,0"
ROUND = ["left", "down", "right", "up"]


class Playing(WindowCase):
    def test_a_first_game_is_played_saved_and_resumed(self):
        app = self.app
        app.save_match(ROOMY, rows=6, columns=6)
        app.start().keys("Down", "Return")  # Past the first lesson, to the first game.
        app.find("You are playing")

        # Far faster than the tiles slide.
        app.keys("Left", "Down", "Right", "Up", *"asdw", *"hjlk")
        app.drag("Board", -120, 10)
        app.drag("Board", 0, 120)
        self.wait_for_moves(ROUND * 3 + ROUND[:2])
        end = app.board()
        app.keys("ctrl+z", "ctrl+z", "ctrl+z", "ctrl+shift+z")
        self.wait_for_moves(ROUND * 3)
        board = app.board()

        app.quit()
        app.start().wait_for_board(board)
        self.press("Redo")
        self.press("Redo")
        app.wait_for_board(end)

    def test_letters_go_by_their_place_on_the_keyboard(self):
        subprocess.run(["setxkbmap", "fr"], check=True)
        self.addCleanup(subprocess.run, ["setxkbmap", "us"], check=True)
        app = self.open_game(ROOMY)
        app.keys(38, 39, 40, 25)
        self.wait_for_moves(ROUND)

    def test_the_goal_is_announced_and_play_goes_on(self):
        app = self.open_game("1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0")
        app.keys("Left")
        app.find("2048 reached!")
        self.press("Keep Going")
        app.keys("Right")
        self.wait_for_moves(["left", "right"])
        self.assertEqual(app.widgets("2048 reached!"), [])

    def test_a_move_that_wins_and_ends_the_game_reports_both(self):
        app = self.open_game("1024,1024/8,16", rows=2, columns=2)
        app.keys("F9", "Left")
        app.find("2048 reached, and no moves left")
        scores = wait_for(lambda: app.stored("2048", "high-scores"), "a high score")
        self.assertEqual(scores, {"rows=2,columns=2": {"person": 2048}})

    def test_a_game_in_which_an_agent_moved_is_not_the_persons(self):
        app = self.open_game("64,64,0,0/0,0,0,0/0,0,0,0/0,0,0,0")
        app.keys("Left", "Return")
        wait_for(lambda: app.saved_match()["played"] == 2, "the agent’s move")
        app.keys("ctrl+z", "ctrl+n")
        undo = app.hold_undo()
        scores = wait_for(lambda: app.stored("2048", "high-scores"), "a high score")
        self.assertEqual(list(scores["standard"]), ["together"])

        self.wait_for_moves([])
        app.click(undo)
        self.wait_for_moves(["left"])

    def test_an_agent_plays_on_through_new_games_at_the_remembered_speed(self):
        self.app.store(restart_when_over=True)
        app = self.open_game("2,0/0,4", rows=2, columns=2)
        self.choose(app.widgets(".*", "combo box")[-1], "End")
        app.find("Learned is paused")
        app.click(app.find("Speed", "slider"))
        app.drag(app.find("Speed", "slider"), 240, 0)
        app.find("Top speed")
        self.press("Autoplay")
        wait_for(lambda: app.saved_match()["seed"] != 7, "a second game")
        app.quit()
        self.assertIn("learned", app.stored("2048", "high-scores")["rows=2,columns=2"])
        app.start().find("Top speed")

    def test_nothing_waits_for_a_deep_search(self):
        self.app.store("2048/expectimax", depth=10, cache=False)
        app = self.open_game(ROOMY)
        app.keys("Left", "Return")
        app.find("Expectimax is looking deeper…")
        app.find("Expectimax is deciding…")
        app.keys("ctrl+z")
        app.wait_for_board(ROOMY)
        app.keys("Return", "ctrl+n")
        wait_for(lambda: app.saved_match()["seed"] != 7, "a new game")
        app.find("Expectimax is looking deeper…")
        self.assertFalse(app.widgets("Expectimax is deciding…"))
        app.quit()
        self.assertEqual(app.saved_match()["moves"], [])

    def test_a_damaged_save_is_set_aside(self):
        app = self.app
        app.save_match(MIDDLE)
        damaged = (app.folder / "match.json").read_text()[:-20]
        (app.folder / "match.json").write_text(damaged)
        app.store(page="2048")
        app.start().find("Trouble with a saved file")
        self.assertEqual((app.folder / "match.json.damaged-1").read_text(), damaged)
        self.assertTrue(cli(f"apply 2048 --position {app.board()}")["moves"])

    def test_the_new_game_dialog_changes_the_rules(self):
        app = self.open_game()
        app.keys("ctrl+shift+n")
        app.find("Rows", "text")
        self.enter("Rows", "2")
        self.enter("Columns", "99")
        app.find_toast("Columns cannot be 99: its range is 2–10")
        self.enter("Base", "10")
        app.keys("alt+s")
        app.find("2×4 · base 10")
        self.assertRegex(app.board(), r"^((0|10|100)[,/]?){8}$")

    def test_ctrl_and_the_arrows_go_from_cell_to_cell(self):
        app = self.open_game()
        app.keys("ctrl+Right", "ctrl+Down")
        wait_for(lambda: app.has_focus("Row 2, column 2: 16"), "the focus")
        self.assertEqual(app.board(), MIDDLE)

    def test_a_signal_saves_the_last_move(self):
        app = self.open_game()
        xdotool("key", "Left")
        wait_for(lambda: app.board() != MIDDLE, "the move")
        app.process.terminate()
        app.process.wait()
        self.assertEqual(app.saved_match()["played"], 1)


if __name__ == "__main__":
    unittest.main()

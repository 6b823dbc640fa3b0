"""Memory, Matrix and Alcatraz in the real window."""

import json
import re
import unittest

from case import WindowCase, cli
from driver import wait_for, xdotool

FULL = ",".join(["7-8-9"] * 9)
NEARLY_CAUGHT = "3,5,8;10;prisoner;5"


class Duel(WindowCase):
    def open(self, game, start=None, rules=None, **keys):
        self.app.save_match(start, game=game, **(rules or {}))
        self.app.store(page=game)
        self.app.store(game, **keys)
        return self.app.start()

    def moves(self):
        match = self.app.saved_match()
        return [move["move"] for move in match["moves"][: match["played"]]]

    def wait_for_results(self, game, expected):
        wait_for(lambda: self.app.stored(game, "results") == expected, f"the results {expected}")


class Memory(Duel):
    def test_stray_clicks_do_no_harm_and_half_a_turn_resumes(self):
        app = self.open("memory", "A,B,C,A,B,C,D,D,-,-;1-0", opponent="recall")
        app.click("Card 9: taken")
        app.click("Card 1: face down")
        app.click("Card 1: A")
        self.wait_for_moves(["1"])
        app.quit()

        app.start().find("Card 1: A")
        app.find("Turn a second card")
        app.find("Remembered cards: 1, 2, 3, 4, 5, 6, 7, 8")
        app.click("Card 2: face down")
        app.click("Card 3: face down")
        app.keys("Return")
        app.find("I remember the . on cards .*")
        wait_for(lambda: len(self.moves()) > 2, "the opponent's card to be saved")
        self.assertEqual(self.moves()[:2], ["1", "2"])
        self.assertTrue(all("agent" in move for move in app.saved_match()["moves"][2:]))

    def test_a_win_with_the_faces_shown_is_kept_apart_and_reviewed(self):
        app = self.open("memory", "A,A,-,-,-,-;1-1")
        app.keys("Return", "Right", "Return")
        app.find("You win!")
        self.wait_for_results("memory", {"forgetful": {"won": 1}})
        app.quit()

        app.save_match("A,A,B,B,-,-;1-0", game="memory", seed=8)
        app.start()
        self.press("Show Faces")
        app.find("Remembered cards: 1 A, 2 A, 3 B, 4 B")
        app.keys("Return", "Right", "Return", "Right", "Return", "Left", "Left", "Down", "Return")
        app.find("Neither player missed a known pair.")
        self.wait_for_results("memory", {"forgetful": {"won": 1, "won-helped": 1}})

    def test_large_text_leaves_the_cards_where_they_are_clicked(self):
        self.app.scale_text(2)
        self.app.store(show_panel=False, window_width=1000, window_height=760)
        app = self.open("memory", rules={"pairs": 3}, opponent="person")
        app.click("Board", across=0.75, down=0.8)
        self.wait_for_moves(["6"])

    def test_a_missed_pair_opens_to_replay(self):
        app = self.open("memory", "A,A,B,B,-,-;1-0", opponent="person")
        for card in (1, 3, 1, 2, 3, 4):
            app.click(f"Card {card}: .*")
        app.click(app.find(".*, turn 1: missed the A on cards 1 and 2, and 1 other known pair"))
        app.find("Card 1: A")
        self.wait_for_moves(["1"])


class Matrix(Duel):
    def test_the_opponent_places_the_same_piece_afterwards(self):
        board = f"{FULL}/{FULL}/{','.join(['7-8-9'] * 7)},.,."
        app = self.open("matrix", f"{board} vs {board};7-8-9,10-10-10")
        expected = cli(f"explain matrix --agent greedy --position {board};7-8-9")
        app.find("Once your opponent has moved.*")
        app.click(r"Slot i3: free, 7-8-9 would score \d+")
        app.find(re.escape(expected["summary"]))
        app.find("Your turn")
        app.type("h3")
        app.find("Winner: Greedy")
        self.assertEqual(self.moves()[:3], ["i3", expected["move"], "h3"])
        self.wait_for_results("matrix", {"greedy": {"lost": 1}})
        scores = wait_for(lambda: app.stored("matrix", "high-scores"), "the high scores")
        self.assertGreater(scores["mode=race"]["greedy"], scores["mode=race"]["person"])
        lead = scores["mode=race"]["greedy"] - scores["mode=race"]["person"]
        graph = app.find("Points ahead · Greedy", "image")
        self.assertEqual(float(graph.description.split()[-1]), lead)

    def test_the_slot_that_the_reason_compares_is_listed_however_low_it_ranks(self):
        board = "/".join([",".join("." * 9)] * 3)
        self.app.store("matrix/greedy", opening=True)
        app = self.open("matrix", f"{board} vs {board};9-8-9,7-7-7")
        app.type("a1")
        app.find(".* c2 is one of 6 equally good slots there.")
        app.find("e2: far worse")

    def test_a_dialog_that_closes_under_an_open_list_leaves_the_keys_working(self):
        app = self.open("matrix")
        app.keys("ctrl+shift+n")
        app.click(app.find("Seed.*", "text"))
        app.point(app.find("Mode|Solo", "combo box"))
        with app.frozen():
            xdotool("key", "Return", "click", 1)  # Enter takes a quarter of a second.
        wait_for(lambda: app.count_windows() == 1, "the dialog to close")
        app.wait_for_focus("Think Aloud")
        app.type("e2")
        app.find("Slot e2: \\d.*")

    def test_advice_is_given_for_an_entered_piece(self):
        app = self.open("matrix", rules={"mode": "advice"}, advisor="montecarlo")
        self.enter("The Piece That Was Dealt", "9 9 6")
        app.find_toast(".*is not a piece.*")
        self.enter("The Piece That Was Dealt", "9 9 7")
        self.open_tab("Playouts")
        app.find("Mean final score after 300 playouts each")
        self.press("Next Playout")
        app.find(r"Playout 2: [\d,]+ points")
        self.press("Step")
        for number in ("10", "7", "8"):
            self.press(number)
        wait_for(lambda: self.moves()[::2] == ["9-9-7", "10-7-8"], "both pieces")


class Alcatraz(Duel):
    def notebook(self):
        return json.loads((self.app.folder / "learner-standard.json").read_text())["knows"]

    def test_illegal_moves_in_a_row_each_say_why(self):
        self.app.set_up_gtk(enable_animations=1)
        app = self.open("alcatraz", NEARLY_CAUGHT)
        app.find("Your turn")
        for _ in range(6):  # Each toast comes while the last is still sliding in.
            app.type("8785")
        app.find_toast("Room 5 is occupied")
        app.type("87")
        app.find_toast("Guards never move left.*")

    def test_a_guided_capture_writes_a_lesson_that_undo_takes_back(self):
        app = self.open("alcatraz", NEARLY_CAUGHT, coach=True)
        app.find("8→9 forces the prisoner from room 6 into room 10, and catches him within 1 .*")
        app.drag("Room 8: guard", 112, 0)
        app.find("5→6 catches him now: room 10 has no way out.*")
        app.click("Room 5: guard")
        app.click("Room 6: empty")
        app.find("He crosses out his last move, and what led to it")
        self.press("Show")
        app.find("Going from room 6 to 10 got him caught.* the mistake came earlier.")
        self.press("Earlier")
        app.find("Going from room 10 to 6 left him only .* he will try room 9 next time.")
        self.press("Done")
        app.find("This capture teaches him to avoid 2 moves.")
        wait_for(lambda: (app.folder / "learner-standard.json").exists(), "the notebook")
        self.assertEqual([mark["move"] for mark in self.notebook()["marks"]], ["6-10", "10-6"])

        app.keys("ctrl+z")
        wait_for(lambda: self.notebook()["marks"] == [], "the lesson to go")
        self.wait_for_results("alcatraz", {"guards/learner": {"won-helped": 0}})
        app.type("56")
        self.open_tab("Notebook")
        app.click("Game 1: never 10→6 here")
        app.find("He plays 10→6: the move that he will never make here again.")
        app.close_dialog("He plays .*")
        self.wait_for_results("alcatraz", {"guards/learner": {"won-helped": 1}})

    def test_a_newcomer_sees_the_prisoner_think_and_no_coach(self):
        app = self.open("alcatraz", "0,1,7;10;prisoner")
        app.find("My notebook has nothing on room 10 with guards in 0, 1 and 7.*")
        app.find("The prisoner has learned nothing yet.*")
        self.assertEqual(app.widgets(".*as your coach"), [])

    def test_an_escape_shows_the_move_that_lost(self):
        app = self.open("alcatraz", "3,5,9;10;guards;29", player="solver", coach=False)
        app.type("52")
        app.find(r"Here you had a sure win, and 5→2 gave it up. Can you find a better move\?")
        self.assertEqual(app.widgets(".*5→6.*"), [])
        self.press("Go Back to That Move")
        self.wait_for_moves([])

    def test_a_refusal_and_the_task_go_once_they_are_out_of_date(self):
        app = self.open("alcatraz", "3,5,9;10;guards;29", coach=False)
        app.find("Corner him, .*")
        app.click("Room 7: empty")
        app.find_toast("There is no guard in room 7.*")
        app.type("52")
        app.find("He got away.*")
        wait_for(lambda: not app.widgets("There is no guard .*"), "the refusal to go")

    def test_training_gives_the_curve_of_the_command_line(self):
        app = self.open("alcatraz", "0,1,7;10;guards")
        notebook = app.folder / "learner-standard.json"
        self.open_tab("Train")
        self.press("100 Games")

        def knows():
            return json.loads(notebook.read_text())["knows"]

        wait_for(lambda: notebook.exists() and knows()["games"] == 100, "100 games")
        for games in (10, 50, 100):
            run = cli(f"run alcatraz --opponent habitual --seed 0 --games {games}")
            self.assertEqual(knows()["curve"][games - 1]["escapes"], run["wins"])
        self.assertGreater(knows()["escapes"], 50)

    def test_training_survives_a_kill_and_a_reset_can_be_undone(self):
        app = self.open("alcatraz", "0,1,7;10;guards")
        self.open_tab("Train")
        self.press("1000 Games")
        wait_for(lambda: (app.folder / "learner-standard.json").exists(), "a save")
        app.process.kill()
        app.process.wait()

        app.start()
        self.open_tab("Notebook")
        count = app.find(r"[1-9]\d* losing moves learned").name
        self.assertEqual(list(app.folder.glob("*.damaged-*")), [])
        app.click(app.find("Export, Import or Reset"))
        app.keys("Up", "Return")
        undo = app.hold_undo()
        app.find("0 losing moves learned")
        app.click(undo)
        app.find(count)


if __name__ == "__main__":
    unittest.main()

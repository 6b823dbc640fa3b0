"""Review and Compare in the real window."""

import re
import unittest

from case import MIDDLE, WindowCase, cli
from driver import wait_for
from tour import act


class Review(WindowCase):
    def record(self, game, options):
        """Leaves a game between agents to be resumed, and returns the command line's review."""
        folder = self.app.home / "recorded"
        cli(f"run {game} --games 1 --record {folder} {options}")
        self.app.save_match(game=game)
        self.app.store(page=game)
        path = next(folder.iterdir()).rename(self.app.folder / "match.json")
        return cli(f"review {path}")

    def test_a_miss_on_purpose_is_listed_apart_from_the_slips(self):
        self.record("memory", "--agent optimal --opponent optimal")
        app = self.app.start()
        self.open_tab("Turns")
        app.find("Neither player missed a known pair.")
        app.find("Seen cards turned again")
        app.find("On purpose, to show nothing new")
        self.assertEqual(app.widgets("Turns with a missed pair"), [])
        app.click(app.find(".*, turn .*: turned the .* again"))
        wait_for(lambda: not app.widgets("Winner: .*"), "the game to go back to that turn")

    def test_a_good_second_try_ends_on_the_fault_of_the_first(self):
        app = self.app
        app.save_match("128,32,8,4/0,16,2,8/8,8,0,16/16,0,16,8")
        app.store(page="2048")
        app.start()
        app.keys("Down")
        act(app, "coach.review")
        self.press("Try Again")
        app.find(".* Find a good move instead.")
        self.press("Right")
        app.find("Well done! Right is better than Down, and merges as much as .*")
        app.find("A simpler AI, “Expectimax”, agrees with the judge and can show why")
        app.find("Left joins.* Down is far worse: .*")
        self.press("Play On From Here")
        app.find("Trial: Move 1")
        wait_for(lambda: app.board().split("/")[2].endswith("16,16"), "the move that was found")
        wait_for(lambda: app.widgets("Key moments") or app.keys("alt+Left"), "the review")
        app.find("Solved")

    def test_a_try_whose_fault_lies_ahead_is_explained_with_the_answer(self):
        app = self.app
        app.save_match("2,128,16,4/8,8,32,0/32,0,0,0/4,4,0,0")
        app.store(page="2048")
        app.start().keys("Down")
        act(app, "coach.review")
        self.press("Try Again")
        self.press("Up")
        app.find("Up falls short too: .* You will see it with the answer.*")
        self.press("Show Me")
        app.find("Instead, move 1: Up")

    def test_a_mistake_can_be_found_and_tried_again(self):
        moves = self.record("2048", "--agent random")["moves"]
        mistakes = [place for place, move in enumerate(moves) if move["grade"] == "mistake"]
        self.app.store("2048/expectimax", depth=10, time_limit=150, cache=False)
        app = self.app.start()
        self.press("Review")
        app.find(f"{len(mistakes)} mistakes in {len(moves)} moves")
        rows = app.widgets(r"Move \d+: \w+", "label")
        listed = [int(re.search(r"\d+", row.name)[0]) - 1 for row in rows]
        self.assertEqual(len(listed), 3)
        by_cost = sorted(mistakes, key=lambda place: -moves[place]["loss"])
        self.assertLessEqual(set(listed), set(mistakes))
        self.assertEqual(bool(app.widgets("The easiest to learn from .*")), listed != by_cost[:3])
        app.find(f"Graph at Move {listed[0] + 1}: .*. Mistake")
        app.keys("Home", "Next")
        app.find(f"Graph at Move {next(place for place in mistakes if place > 0) + 1}: .*")

        # This judge would take for ever.
        self.choose(app.find("Judge|Learned", "combo box"), "Down")
        self.press("Cancel")
        app.find("The judge is the AI “Learned”, which forecasts .* an estimate.*")

        move = moves[listed[0]]
        app.click(f"Move {listed[0] + 1}: {move['move'].title()}")
        app.find(r"Better: \?")
        self.assertEqual(app.widgets(f"(Better: )?{move['best'].title()}( (was|on this) .*)?"), [])
        self.press("Show Me")
        app.find(f"{move['best'].title()} was better. The trouble with .*")
        cells = app.find(f"{move['best'].title()} on this board").description
        tiles = re.findall(r": (\w+)", cells.replace("empty", "0"))
        board = "/".join(",".join(tiles[first : first + 4]) for first in range(0, 16, 4))
        self.press("Try Again")
        app.wait_for_board(board)
        self.press("Play On From Here")
        app.keys(move["best"].title())
        wait_for(lambda: app.board() != board, "the better move")
        self.press("Back")
        self.press("Back to the Review")
        self.press("Back to Your Game")
        app.find("No moves left")
        app.quit()
        self.wait_for_moves([move["move"] for move in moves])

    def test_an_exact_judge_grades_both_sides_and_the_opponent_plays_on(self):
        review = self.record("alcatraz", "--agent random --opponent random")
        app = self.app.start()
        self.press("Review")
        app.find("Exact")
        app.find(f"{review['players'][0]['mistakes']} mistakes in .*")
        self.press("Guards · Random")
        app.find(f"{review['players'][1]['mistakes']} mistakes in .*")
        self.press("Show Me")
        better = app.find("Better: [^?]*").name.removeprefix("Better: ")
        played = app.find("Played: .*").name.removeprefix("Played: ")
        self.press("Try Again")
        app.find("Click who should move.*")
        app.type(played.replace("→", ""))
        app.find(f"Already tried: {played}")
        self.press("Show Me")
        app.find(f".*{better} .*\\. {played} is (far )?worse: .*")
        self.press("Play On From Here")
        prisoner = app.find("Room .*: prisoner").name
        app.type(better.replace("→", ""))
        app.find(f"(?!{prisoner})Room .*: prisoner")

    def open_lost_prison_game(self):
        """The first move has a hidden fault, and the second loses at once."""
        app = self.app
        app.save_match("1,4,7;3;guards", game="alcatraz")
        moves = [{"move": move} for move in ("4-5", "3-2", "5-9", "2-5", "9-10", "5-4")]
        app.write_match(app.saved_match() | {"moves": moves, "played": len(moves)})
        app.store(page="alcatraz")
        return app.start()

    def test_a_second_try_in_a_lost_position_asks_only_to_hold_out(self):
        app = self.open_lost_prison_game()
        app.find(r"Here there was no sure win, and 5→9 led to a quick loss\. .*")
        self.press("Review")
        self.press("Guards · You")
        app.find("There was no sure win, .*")
        self.press("Try Again")
        app.find(".*so keep the game going: .*")

    def test_a_hidden_fault_is_played_again_with_the_coach(self):
        app = self.open_lost_prison_game()
        self.press("Review")
        self.press("Guards · You")
        self.press("Previous Move")
        app.find("Better: [^?]*")
        self.press("Try With Coach")
        app.find("Solver, as your coach")
        self.assertFalse(app.stored("alcatraz", "coach"))

    def test_the_prisoner_keeps_his_lesson_after_playing_on(self):
        app = self.app
        app.save_match("3,5,9;6;prisoner;28", game="alcatraz")
        app.store(page="alcatraz")
        app.start().find("Captures.*")
        app.find("Room 10: prisoner")
        app.type("52")
        for step in ("Review", "Try Again", "Play On From Here"):
            self.press(step)
        app.find("Your turn")
        self.assertEqual(app.widgets("Captures.*"), [])
        app.type("56")
        self.press("Play Again")
        self.open_tab("Notebook")
        app.find("Game 1: never .*")


class Compare(WindowCase):
    @staticmethod
    def explain(agent, position):
        return cli(f"explain 2048 --position {position} --agent {agent} --set depth=2")

    def start_comparing(self, player):
        for agent in ("expectimax", "minimax"):
            self.app.store(f"2048/{agent}", depth=2)
        self.open_game(player=player)
        self.open_game_menu()
        self.app.keys("c")
        return self.app

    def test_the_agent_is_covered_until_the_person_has_moved(self):
        app = self.start_comparing("person")
        app.find("Covered Until You Move")
        self.assertEqual(app.widgets("Moves, best first|Expectimax: .*"), [])

        for place, tally in ((0, "1 of 1 move"), (-1, "1 of 2 moves")):
            decision = self.explain("expectimax", app.board())
            move = decision["candidates"][place]["move"].title()
            app.keys(move)
            app.find(f"Agreed on {tally}")
            app.find(f"You: {move}")
            grade = "(a toss-up|close|nearly as good|worse|far worse)"
            against = f".*{move}(, which .*,)? is {grade}.*"
            app.find(against if place else re.escape(decision["summary"]))

        self.press("Stop Comparing")
        app.find("Moves, best first")

    def test_two_agents_answer_about_the_board(self):
        app = self.start_comparing("minimax")
        for agent in ("expectimax", "minimax"):
            decision = self.explain(agent, MIDDLE)
            app.find(f"{agent.title()}: {decision['move'].title()}")
        app.keys("Return")
        app.find("Agreed on . of 2 moves")
        self.wait_for_moves([decision["move"]])


if __name__ == "__main__":
    unittest.main()

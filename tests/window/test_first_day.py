"""From the first start to practising one's own mistakes, by what is on the screen."""

import json
import re
import unittest

from case import WindowCase, cli
from driver import App, wait_for


class FirstDay(WindowCase):
    def answer_first_lesson(self):
        self.app.click("Card 6: face down, seen as crab")
        self.app.find("Correct!.*")
        for _ in range(3):
            self.press("Continue")
            self.press("Show Me")
        self.press("Continue")

    def win_at_memory(self):
        for card in (1, 10, 2, 12, 3, 6, 4, 9, 5, 11, 7, 14, 8, 13):
            self.app.click(f"Card {card}: face down")

    def test_two_lessons_a_game_its_review_and_practice(self):
        app = self.app = App(newcomer=True)
        self.addCleanup(app.close)
        app.save_match(seed=7)
        app.start()
        self.press(".*Rules and Memory.*")
        self.answer_first_lesson()
        app.keys("Return")
        app.find("Play a game against Forgetful.*")
        self.press("Got It")
        self.win_at_memory()
        app.find("Done! Its rules never changed.*")
        app.find(".*A trial game, so not in your scores.", "label")
        self.press("Next Lesson")

        for _ in range(3):
            self.press("Show Me")
            self.press("Continue")
        app.find("You have seen every answer.*")
        self.press("Try It")
        app.find("Play a game against Optimal.*")
        self.press("Skip")
        app.find("Heuristics")
        wait_for(lambda: app.stored("", "lessons-seen") == ["knowing-less"], "the seen lesson")
        self.assertEqual(app.stored("", "lessons-finished"), ["rules-and-memory"])
        self.assertIsNone(app.stored("memory", "opponent"))
        self.assertIsNone(app.stored("memory", "results"))

        self.press("Home")
        self.press("2048")
        self.press("Got It")
        wait_for(
            lambda: app.widgets("Review") or app.keys(*["Left", "Up", "Right", "Down"] * 10),
            "the end",
        )
        self.press("Review")
        self.press("Try Again")
        self.press("Show Me")
        self.press("Done")
        better = app.find("Better: [^?]*").name.removeprefix("Better: ")
        played = app.find("Played: .*").name.removeprefix("Played: ")
        self.press("Try Again")
        app.find(f"In the game, the move here was {played}.*")
        app.keys(played)
        app.find("That is the same move as in the game.*")
        app.keys(better)
        app.find(f"Correct! No move is better than {better}.")
        for way_back in ("Done", "Back to Your Game", "Home"):
            self.press(way_back)

        self.press("Practice")
        count = int(re.search(r"\d+$", app.find(r"2048 · Position 1 of \d").name)[0])
        decision = cli(f"explain 2048 --position {app.board()} --agent learned --set depth=2")
        app.keys(decision["move"].title())
        app.find("Correct!.*")
        for _ in range(count - 1):
            self.press("Continue")
            self.press("Show Me")
        self.press("Continue")
        app.find(f"1 of {count} at the First Try")
        self.press("Done")
        stored = json.loads((app.folder.with_name("practice") / "mistakes.json").read_text())
        self.assertEqual((len(stored["mistakes"]), len(stored["solved"])), (count - 1, 1))


if __name__ == "__main__":
    unittest.main()

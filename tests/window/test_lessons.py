"""The lessons, as a newcomer meets them."""

import json
import os
import unittest

import tour
from case import MIDDLE, SAMPLES, WindowCase
from driver import App, wait_for

SAMPLE = SAMPLES / "lesson-v1.lesson"


class Lessons(WindowCase):
    def go_on(self, step):
        self.press("Continue")
        self.app.find(f"Step {step} of .")

    def test_from_first_start_to_a_finished_lesson(self):
        app = self.app = App(newcomer=True)
        self.addCleanup(app.close)
        app.start()
        self.press("Memory")
        self.press("Start the Lesson")
        app.click("Card 9: face down")
        app.find("Card 9 is not the agent’s choice. Look for two grey cards.*")
        self.assertFalse(app.widgets("I remember the .*"))
        app.click("Card 6: face down, seen as crab")
        app.find("I remember the crab on cards 3 and 6.*")
        self.go_on(2)
        self.press("Show Me")
        app.find("Answer: Card 4.*")
        app.quit()

        app.start()
        app.find("Card 1: face down")
        self.assertFalse(app.widgets("Start the Lesson"))
        self.press("Home")
        self.press("Lessons")
        self.press("Continue the Course")
        self.press("25%")
        app.find("Not “25%”. Count the cards.*")
        self.press("11%")
        self.go_on(4)
        app.keys("Left")
        app.find("It still chooses Card 4.*")
        app.keys("Home")
        app.find("Correct! It changed its mind.*")
        self.go_on(5)
        self.press("Next Lesson")
        app.find("Mind What You Show")
        wait_for(lambda: app.stored("", "lessons-finished") == ["rules-and-memory"], "the tick")

    def test_a_finished_lesson_can_be_paged_through_to_its_task(self):
        self.app.store(lessons_finished=["rules-and-memory"])
        self.app.start()
        tour.act_on_window("open-lesson", "rules-and-memory")
        self.app.find("Step 1 of 5")
        for step in range(2, 6):
            self.go_on(step)
        self.app.find("Try It", "push button")

    def test_a_task_s_game_that_is_left_unfinished_is_kept(self):
        self.test_a_finished_lesson_can_be_paged_through_to_its_task()
        app = self.app
        self.press("Try It")
        app.click("Card 1: face down")
        app.find("Card 1: (?!face down).*")
        app.quit()
        (entry,) = app.folder.parent.glob("recent/games/memory/*")
        self.assertEqual(json.loads(entry.read_text())["moves"][0]["move"], "1")

    def test_a_teachers_lesson_by_keyboard(self):
        app = self.app
        app.command = [os.environ["THINKALOUD"], str(SAMPLE)]
        app.start()
        app.find("A <Sample> & Its Steps")
        app.find("There are 2 moves, and it plays Right.")
        app.keys("Return")
        app.find("Which move does it play.")
        app.keys("Down")
        app.find("Not Down: (?!.*Right).*it .*. Try the other.")
        app.keys("Down", "Right")  # The second does not wait for the first to be taken back.
        app.find("Correct! It is Right, ahead of Down.")
        app.keys("Return")
        app.find("Make it look further.")
        app.keys("Right")
        app.find("Correct! It changed its mind.")
        app.tab_to(app.find("Continue", "push button"))
        app.keys("Return")
        app.tab_to(app.find("90%", "push button"))
        app.keys("Return")
        app.find("Correct!")
        app.keys("Return")
        app.find("What is pruned.")
        self.press("Check")
        app.find("You found 0 of 1 pruned leaf.")
        app.keys("shift+Tab", "shift+Tab", "Down", "Right", "Down", "Right", "Return")
        app.tab_to(app.find("Check", "push button"))
        app.keys("Return")
        app.find("Correct! 1 of 4.")
        app.keys("Return")
        app.tab_to(app.find("B is better", "push button"))
        app.keys("Return")
        app.find("Correct!")
        app.keys("Return")
        app.find("for each move:\n  try: rate it")
        app.quit()
        self.assertIsNone(app.stored("", "lessons-finished"))

    def test_a_step_that_goes_under_an_open_hint_leaves_the_keys_working(self):
        self.app.store(lesson_steps={"heuristics": 1})
        app = self.app.start()
        tour.act_on_window("open-lesson", "heuristics")
        self.press("What Does This Mean.")
        tour.act(app, "lesson.back")
        app.find("Step 1 of 4")
        app.keys("alt+Left")
        app.find("Play a game, and see what its AI is thinking.")

    def test_a_broken_lesson_keeps_the_game(self):
        broken = self.app.home / "broken.lesson"
        broken.write_text(SAMPLE.read_text().replace("{runner-up}", "{winner}"))
        self.open_game()
        self.launch(broken.name)
        self.app.find("Line 17: There is no figure “winner” here.*")
        self.app.close_dialog("Line 17.*")
        self.assertEqual(self.app.board(), MIDDLE)


if __name__ == "__main__":
    unittest.main()

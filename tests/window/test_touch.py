"""One finger plays, and two do nothing."""

import unittest

from case import MIDDLE, WindowCase
from touch_screen import DOWN, MOVE, UP, TouchScreen


class Touch(WindowCase):
    def open(self, page):
        screen = TouchScreen(self.app)
        self.addCleanup(screen.close)
        self.app.store(page=page)
        return screen

    def tearDown(self):
        self.app.process.terminate()
        self.app.process.wait()
        super().tearDown()

    def test_a_pinch_turns_no_card(self):
        self.app.save_match(game="memory")
        screen = self.open("memory")
        first, second, third = screen.start_app("Card 1: .*", "Card 2: .*", "Card 3: .*")
        screen.pinch(first, second)
        screen.tap(third)
        self.wait_for_moves(["3"])

    def test_a_pinch_slides_no_tile(self):
        self.app.save_match(MIDDLE)
        screen = self.open("2048")
        first, second = screen.start_app("Row 1, column 1: .*", "Row 3, column 1: .*")
        screen.pinch(first, second, slide=100)
        for phase, point in (DOWN, first), (MOVE, second), (UP, second):
            screen.touch(phase, 1, point)
        self.wait_for_moves(["down"])


if __name__ == "__main__":
    unittest.main()

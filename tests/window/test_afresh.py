"""A shared computer: starting afresh, and bringing the work back here or elsewhere."""

import unittest

import tour
from accessibility import applications
from case import MIDDLE, WindowCase
from driver import App, wait_for


class Afresh(WindowCase):
    def confirm(self):
        """The process stays, but it is a new program with a new window."""
        app, old = self.app, self.app.root.address
        app.keys("Return")
        app.root = wait_for(
            lambda: next((a for a in applications() if a.address != old and a.children), None),
            "the app to start again",
        )
        app.wait_for_focus("Think Aloud")

    def test_the_work_is_set_aside_and_comes_back_here_and_elsewhere(self):
        self.app.store(lessons_finished=["minimax"])
        self.app.store("2048/expectimax", depth=2)
        app = self.open_game()
        app.keys("Left")
        board = app.board()
        self.assertNotEqual(board, MIDDLE)
        tour.activate("", "start-afresh")
        app.find("Whose work is here now.", "text")
        app.type("<Ada>")
        self.confirm()
        app.find_toast("Started afresh")
        self.assertIsNone(app.stored("", "lessons-finished"))
        self.assertIsNone(app.stored("2048/expectimax", "depth"))
        self.assertFalse((app.folder / "match.json").exists())
        (archive,) = (app.home / "data/thinkaloud-set-aside").iterdir()
        copy = archive.read_bytes()

        tour.activate("", "start-afresh")
        app.find("<Ada>")
        app.tab_to(app.find("Bring Back", "push button"))
        self.confirm()
        app.wait_for_board(board)
        self.assertEqual(app.stored("", "lessons-finished"), ["minimax"])
        app.quit()

        other = self.app = App()
        self.addCleanup(other.close)
        (other.home / "stick").write_bytes(copy)
        other.start()
        self.launch("stick")
        other.find("Whose work is here now.", "text")
        self.confirm()
        other.wait_for_board(board)
        self.assertEqual(other.stored("2048/expectimax", "depth"), 2)


if __name__ == "__main__":
    unittest.main()

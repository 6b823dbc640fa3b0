"""A game too long to read at once: the window waits for it, and nothing is lost meanwhile."""

import json
import unittest

from case import WindowCase, cli
from driver import wait_for, xdotool

MOVES = 4000


class LongGames(WindowCase):
    def setUp(self):
        super().setUp()
        rules = f"--set rows=8 --set columns=8 --set max-moves={MOVES}"
        folder = self.app.home / "recorded"
        cli(f"run 2048 --agent expectimax --set depth=1 {rules} --games 1 --record {folder}")
        self.path = next(folder.iterdir())
        self.moves = json.loads(self.path.read_text())["moves"]
        self.assertGreater(self.path.stat().st_size, 256 << 10)
        self.app.save_match()
        (self.app.folder / "match.json").write_bytes(self.path.read_bytes())
        self.app.store(page="2048", show_panel=False)

    def undo(self):
        board = wait_for(self.app.boards, "the game") and self.app.board()
        self.app.keys("ctrl+z")
        wait_for(lambda: self.app.board() != board, "the undo")
        return self.app.board()

    def test_it_resumes_whole_in_progress_and_from_a_file(self):
        app = self.app.start()
        board = self.undo()
        self.launch(str(self.path))
        wait_for(lambda: app.boards() and app.board() != board, "the file")
        self.assertEqual(self.undo(), board)
        app.quit()
        app.start().wait_for_board(board)
        app.quit()
        entries = [path for path in app.folder.parent.rglob("recent/**/*") if path.is_file()]
        self.assertEqual(len(entries), 1)
        for match in (app.saved_match(), json.loads(entries[0].read_text())):
            for move in match["moves"]:
                move.pop("knowledge", None)
            self.assertEqual((match["played"], match["moves"]), (MOVES - 1, self.moves))

        self.path.write_text(self.path.read_text()[:-100])
        app.start().wait_for_board(board)
        self.launch(str(self.path))
        app.find(f"Line {MOVES - 1}: The file is cut off here.* Nothing was changed.")

    def test_it_is_whole_in_a_copy_and_in_recent_work_after_a_hasty_quit(self):
        app = self.app.start()
        self.undo()
        app.keys("ctrl+s")
        copy = self.save_as("Save the Match", "copy.json")
        app.find_toast("Saved as copy.json")
        xdotool("key", "ctrl+n")
        app.quit()
        self.assertEqual(app.saved_match()["moves"], [])
        (entry,) = app.folder.parent.glob("recent/games/2048/*")
        for path in (copy, entry):
            moves = json.loads(path.read_text())["moves"]
            self.assertEqual([m["move"] for m in moves], [m["move"] for m in self.moves])


if __name__ == "__main__":
    unittest.main()

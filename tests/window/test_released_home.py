"""A home folder that the first release wrote opens whole.

tests/samples/home-v1 was made by using that release's window. The expected texts are the ones that
it showed.
"""

import shutil
import unittest

from case import SAMPLES, WindowCase
from driver import wait_for
from tour import act, act_on_window

HOME = SAMPLES / "home-v1"
SHOWN = {
    "memory": "You win!",
    "matrix": "Slot e2: 10-10-8",
    "alcatraz": "The prisoner was cornered.",
    "playground": "F, leaf node, 9",
    "lab": "4 of 180 games",
}


def list_keys(keyfile):
    return {
        (group, key, keyfile.get_value(group, key))
        for group in keyfile.get_groups()[0]
        for key in keyfile.get_keys(group)[0]
        if key != "page"
    }


class ReleasedHome(WindowCase):
    def test_all_of_it_is_shown_and_none_of_it_is_changed(self):
        app, data = self.app, self.app.folder.parent
        shutil.copytree(HOME / "thinkaloud", data)
        shutil.copy(HOME / "keyfile", app.keyfile)
        keys = list_keys(app.read_keyfile())
        app.start()
        for page, text in SHOWN.items():
            act_on_window("open", page)
            app.find(text)
        self.open_tab("Learning")
        app.find("After 1 game it scores about 5,836.")
        act_on_window("open-lesson", "minimax")
        app.find("Step 2 of 4")
        act_on_window("open", "alcatraz")
        self.open_tab("Notebook")
        app.find("2 losing moves learned")
        act_on_window("open", "2048")
        app.wait_for_board("8,0,2,0/4,2,0,0/0,0,0,0/0,0,0,0")
        app.find("Gradient is paused")
        act(app, "game.scores")
        app.find("You, no help")
        app.find("28")
        app.close_dialog("You, no help")
        self.assertEqual(app.widgets("Trouble with a saved file"), [])
        app.quit()

        for path in (HOME / "thinkaloud").rglob("*.*"):
            copy = data / path.relative_to(HOME / "thinkaloud")
            self.assertEqual(copy.read_bytes(), path.read_bytes(), copy)
        changed = {key for _, key, _ in keys - list_keys(app.read_keyfile())}
        self.assertLessEqual(changed, {"lesson-steps"})

        # The win that it had counted is not counted again.
        app.store(page="memory")
        app.start().keys("ctrl+z")
        wait_for(lambda: not app.widgets("You win!"), "the undo")
        app.keys("ctrl+y")
        app.find("You win!")
        self.assertEqual(app.stored("memory", "results"), {"forgetful": {"won": 1}})


if __name__ == "__main__":
    unittest.main()

"""Toasts come and go safely, however quickly they are replaced or dismissed."""

import re
import time
import unittest
from contextlib import suppress

from case import WindowCase
from driver import wait_for
from gi.repository import GLib
from tour import activate

COPIED = "Position copied"
ANY_COPIED = ".*[Cc]opied.*"
TROUBLE = "Trouble with a saved file"


class Toasts(WindowCase):
    def setUp(self):
        super().setUp()
        self.app.environment["MALLOC_PERTURB_"] = "204"  # A use after free then crashes.
        self.app.set_up_gtk(enable_animations=1)
        self.app.store(page="2048", show_panel=False)

    def wait_until_gone(self, text):
        self.app.wait_for_stillness()
        wait_for(lambda: self.app.process.poll() or not self.app.widgets(text), "the toast to go")
        self.assertIsNone(self.app.process.poll(), self.app.log())

    def train_a_little(self):
        app = self.open_lab("2048", 1, {})
        self.open_tab("Learning")
        self.press("Train")
        app.find("target = .*")
        self.press_by_key("Stop")
        app.find("Resume")
        return app

    def test_one_is_dismissed_as_it_replaces_another(self):
        app = self.open_game()
        app.keys("ctrl+c")
        app.find_toast(COPIED)
        app.wait_for_stillness()
        app.keys("ctrl+c", "Escape")
        self.wait_until_gone(COPIED)

    def test_a_lasting_one_comes_back_after_one_that_is_dismissed_at_once(self):
        app = self.app
        app.folder.mkdir(parents=True)
        (app.folder / "match.json").write_text("Not a match")
        app.start().find(TROUBLE)
        app.wait_for_stillness()
        app.keys("ctrl+c", "Escape")
        self.wait_until_gone(COPIED)
        app.find(TROUBLE)

        app.keys("ctrl+c")
        app.find_toast(COPIED)
        app.wait_for_stillness()
        app.keys("Escape", "Escape")  # The second meets it on its way back in.
        self.wait_until_gone(f"{COPIED}|{TROUBLE}")

    def test_the_about_dialog_s_own_is_dismissed_as_it_replaces_another(self):
        app = self.open_game()
        activate("", "about")
        version = app.find(r"\d+\.\d+\.\d+")
        app.wait_for_stillness()
        app.click(version)
        app.find_toast(ANY_COPIED)
        app.wait_for_stillness()
        app.click(version)
        app.keys("Escape", "Escape")
        self.wait_until_gone(ANY_COPIED)
        app.close_dialog("Legal")

    def test_undo_works_once_though_it_is_pressed_twice(self):
        app = self.train_a_little()
        trained = app.find("After .* it scores about .*").name
        self.press("Compare, Save, Open or Reset")
        app.keys("r")
        undo = app.find_toast("_?Undo")
        undo.click()
        app.find(re.escape(trained))
        with suppress(GLib.Error):  # On a slow machine it has gone by now.
            undo.click()
        app.wait_for_stillness()
        app.keys("Escape")
        self.wait_until_gone(".*Undo")
        app.find(re.escape(trained))

    def test_undo_does_no_harm_once_its_page_has_gone(self):
        app = self.train_a_little()
        app.wait_for_stillness()
        self.press("Play Against It")
        app.find("Pause")
        app.wait_for_stillness()
        app.keys("ctrl+n")
        undo = app.find_toast("_?Undo")
        app.keys("alt+Left")
        time.sleep(0.4)  # The page has slid out, and the toast has yet to.
        with suppress(GLib.Error):  # On a slow machine it has gone by now.
            undo.click()
        self.wait_until_gone(".*Undo")
        app.find("Play Against It")


if __name__ == "__main__":
    unittest.main()

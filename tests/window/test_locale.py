"""The real window in German. It needs the locale, which tests/with-german makes."""

import unittest
from xml.etree import ElementTree

from case import WindowCase
from driver import wait_for

GERMAN = {"LC_ALL": "de_DE.UTF-8", "LANGUAGE": "de"}


class German(WindowCase):
    def setUp(self):
        super().setUp()
        self.app.environment |= GERMAN

    def test_a_field_reads_and_shows_numbers_as_the_locale_writes_them(self):
        app = self.open_game()
        self.open_tab("Regler")
        field = app.find("Leere Felder", "text")
        wait_for(lambda: field.text == "1,5", "the default, with a comma")
        for typed, value, shown in (
            ("1,125", 1.125, "1,125"),
            ("1.000", 1000, "1000"),
            ("2.5", 2.5, "2,5"),
            ("1,5", None, "1,5"),
        ):
            self.enter("Leere Felder", typed)
            wait_for(lambda shown=shown: field.text == shown, shown)
            wait_for(
                lambda value=value: app.stored("2048/expectimax", "snake-empty") == value, typed
            )

    def test_an_experiment_is_saved_with_decimal_points(self):
        app = self.open_lab("2048", 2, {"One": "random", "Two": "random"})
        self.press("Starten")
        app.find("4 von 4 Partien")
        rows = wait_for(lambda: self.saved_experiment()["contestants"][1]["rows"], "the results")
        self.assertRegex(rows, r"\d\.\d")

    def test_a_picture_is_saved_with_decimal_points(self):
        self.app.expect_file_chooser()
        app = self.open_game()
        app.find("Tiefe 3 · .*")
        app.keys("ctrl+e")
        self.open_tab("Anteile")
        app.keys("alt+s")
        svg = ElementTree.parse(self.save_as("Bild speichern", "a.svg"))
        places = [glyph.get("x") for glyph in svg.findall(".//{*}use[@x]")]
        self.assertTrue(any(float(place) % 1 for place in places))
        app.close_dialog("Vorschau")


if __name__ == "__main__":
    unittest.main()

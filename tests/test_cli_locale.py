"""thinkaloud-cli in other languages. It needs a German locale, which tests/with-german makes."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

BOARD = "2,2,0,0/0,4,0,0/0,0,0,0/0,0,0,8"
PLAIN = {"LC_ALL": "C.UTF-8", "LANGUAGE": ""}
GERMAN = {"LC_ALL": "de_DE.UTF-8", "LANGUAGE": "de"}
SPANISH = GERMAN | {"LANGUAGE": "es"}
BATCH = "run 2048 --agent expectimax --set depth=1 --set snake-empty=2.5 --games 2"


def output(line, locale):
    command = [os.environ["THINKALOUD_CLI"], *line.split()]
    return subprocess.check_output(command, env=os.environ | locale, encoding="utf-8")


class Locale(unittest.TestCase):
    def test_text_has_the_language_and_the_numbers_of_the_locale(self):
        for locale, expected in (
            (PLAIN, "The value is 1,500.5."),
            (GERMAN, "Der Wert ist 1.500,5."),
            (SPANISH, "El valor es 1.500,5."),
        ):
            self.assertIn(expected, output("tree avg(1000,2001) --steps", locale))

    def test_json_has_the_same_numbers(self):
        def values(locale):
            line = f"explain 2048 --position {BOARD} --set snake-empty=1.250 --json"
            return [move["value"] for move in json.loads(output(line, locale))["candidates"]]

        self.assertEqual(values(GERMAN), values(PLAIN))
        self.assertEqual(json.loads(output("tree avg(1,2.5) --json", GERMAN))["value"], 1.75)

    def test_csv_has_decimal_points_and_the_same_columns(self):
        german, plain = (output(f"{BATCH} --csv -", locale) for locale in (GERMAN, PLAIN))
        times = r"\d+\.\d+(e-\d+)?"
        self.assertEqual(re.sub(times, "", german), re.sub(times, "", plain))

    def test_a_recorded_match_is_the_same_file(self):
        def record(locale):
            with tempfile.TemporaryDirectory() as folder:
                output(f"{BATCH} --record {folder}", locale)
                return [path.read_text() for path in sorted(Path(folder).iterdir())]

        german = record(GERMAN)
        self.assertEqual(len(german), 2)
        self.assertEqual(german, record(PLAIN))

    def test_a_lesson_is_translated_with_its_figures_filled_in(self):
        self.assertIn("5 ist dir sicher.", output("lesson minimax", GERMAN))
        self.assertIn("Tienes asegurado un 5.", output("lesson minimax", SPANISH))


if __name__ == "__main__":
    unittest.main()

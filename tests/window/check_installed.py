"""Uses what "meson install" left in $PREFIX. Run by build-aux/check-install."""

import os
import re
import subprocess
import unittest
from pathlib import Path

from driver import APP_ID, App, wait_for

TWO_GAMES = ["run", "2048", "--games", "2", "--set", "depth=1"]
FILES = [
    "bin/thinkaloud",
    "bin/thinkaloud-cli",
    f"share/applications/{APP_ID}.desktop",
    f"share/mime/packages/{APP_ID}.xml",
    f"share/metainfo/{APP_ID}.metainfo.xml",
    f"share/glib-2.0/schemas/{APP_ID}.gschema.xml",
    f"share/glib-2.0/schemas/{APP_ID}.agents.gschema.xml",
    "share/glib-2.0/schemas/gschemas.compiled",
    f"share/icons/hicolor/scalable/apps/{APP_ID}.svg",
    f"share/icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg",
    "share/locale/de/LC_MESSAGES/thinkaloud.mo",
    "share/locale/es/LC_MESSAGES/thinkaloud.mo",
]


def missing_from(folder, names):
    return [name for name in names if not (folder / name).is_file()]


def seeds_in(csv):
    return [line.split(",")[1] for line in csv.splitlines()]


def best_on_show(app):
    labels = [label.name for label in app.widgets(".*", "label")]
    return labels[labels.index(app.find("Best (·|with).*", "label").name) + 1]


def count_tiles(position):
    return len(re.findall(r"[1-9]\d*", position))


def make_a_move(app):
    """Presses a key that slides a tile into a gap, and waits for the board to show it."""
    before = app.board()
    rows = [[cell != "0" for cell in row.split(",")] for row in before.split("/")]
    if any(row != sorted(row) for row in rows):
        app.keys("Right")
    elif any(row != sorted(row, reverse=True) for row in rows):
        app.keys("Left")
    else:
        app.keys("Down" if any(rows[0]) else "Up")  # The few tiles fill one row.
    wait_for(lambda: app.board() != before, "the tiles to move")


def check_play_is_kept(app):
    """Sets a high score, leaves a second game unfinished, and finds both after a restart."""
    app.start()
    app.keys("Down", "Return")  # Past the first lesson, to the first game.
    app.board()
    # Twenty turns of the board score more than the second game's three moves can.
    app.keys(*["Left", "Down", "Right", "Up"] * 20, "ctrl+n")
    table = wait_for(lambda: app.stored("2048", "high-scores"), "a high score")
    (best,) = [f"{score:,.0f}" for holders in table.values() for score in holders.values()]

    wait_for(lambda: count_tiles(app.board()) == 2, "a new game")
    for _ in range(3):
        make_a_move(app)
    position = app.board()
    app.quit()
    assert app.saved_match()["moves"], "The saved game has no moves"

    app.start()
    app.wait_for_board(position)
    wait_for(lambda: best_on_show(app) == best, f"the high score {best}")
    app.quit()


class Installed(unittest.TestCase):
    def setUp(self):
        self.prefix = Path(os.environ["PREFIX"])

    def test_every_file_is_installed(self):
        self.assertEqual(missing_from(self.prefix, FILES), [])

    def test_the_command_line_plays(self):
        command = [self.prefix / "bin/thinkaloud-cli", *TWO_GAMES, "--csv", "-"]
        self.assertEqual(seeds_in(subprocess.check_output(command, text=True)), ["seed", "1", "2"])

    def test_the_window_keeps_the_game_and_the_high_score(self):
        app = App([self.prefix / "bin/thinkaloud"])
        self.addCleanup(app.close)
        check_play_is_kept(app)


if __name__ == "__main__":
    unittest.main(verbosity=2)

"""The game of docs/extending.md, in a build of the app that has it in its list of games."""

import os
import subprocess
import unittest
from pathlib import Path

from case import WindowCase
from driver import APP_ID

BUILT = Path(os.environ["THINKALOUD"]).resolve().parents[2] / "tests/window"
ROOT = Path(__file__).parents[2]
os.environ["THINKALOUD"] = str(BUILT / "thinkaloud-example")


def compile_schemas(folder):
    """The app's own, unchanged, and the generated ones for the agent."""
    schemas = (ROOT / f"data/{APP_ID}.gschema.xml").read_text()
    (folder / "game.gschema.xml").write_text(schemas)
    agents = subprocess.check_output([BUILT / "describe-example", "schema"])
    (folder / "players.gschema.xml").write_bytes(agents)
    subprocess.run(["glib-compile-schemas", "--strict", folder], check=True)


class Example(WindowCase):
    def test_noughts_is_played_explained_and_resumed(self):
        app = self.app
        compile_schemas(app.home)
        app.environment["GSETTINGS_SCHEMA_DIR"] = str(app.home)
        app.save_match("oo./x../..x", game="noughts")
        app.start().find("Noughts.*", "push button").click()
        self.choose(app.find("Noughts", "combo box"), "Down")
        app.click("Square a3: empty")
        app.find("Three in a row.")
        app.find("Square c1: nought")
        app.quit()
        app.start().find("Square c1: nought")


if __name__ == "__main__":
    unittest.main()

"""Takes the pictures in the docs. Usage: screenshots.py FOLDER"""

import sys
import time
from pathlib import Path

from driver import App, wait_for


def why(app):
    app.save_match(seed=11)
    app.store(page="2048")
    app.store("2048", player="expectimax")
    app.store("2048/expectimax", time_limit=0)
    app.start().keys(*["Return"] * 330)
    wait_for(lambda: app.saved_match()["played"] == 330, "the moves")


def tree(app):
    app.save_match("256,128,32,8/4,16,64,2/2,8,2,0/0,2,0,0")
    app.store(page="2048", style="dark")
    app.store("2048", player="minimax")
    app.start().click(app.find("Tree", "page tab"))
    app.click("Fill the Window")
    app.click("Search tree", down=0.99)
    app.keys("Down", "Right", "Return", "Right", "Return")


def playground(app):
    app.store(page="playground", window_height=560)
    app.start().keys(*["Next"] * 13)


def race(app):
    app.store(page="race", speed=80.0)
    app.start().keys("space")
    time.sleep(4)
    app.keys("space")


for scene in (why, tree, playground, race):
    window = App()
    try:
        scene(window)
        window.screenshot(Path(sys.argv[1], f"{scene.__name__}.png"))
        window.quit()
    finally:
        window.close()

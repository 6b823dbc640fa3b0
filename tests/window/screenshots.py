"""Takes the pictures in the docs. Usage: screenshots.py FOLDER"""

import sys
import time
from pathlib import Path

from case import SAMPLES
from driver import App, wait_for


def wait_for_tipping_points(app):
    wait_for(
        lambda: app.widgets("Find Out") or not app.widgets(r"What would change its mind\?"),
        "the tipping points",
    )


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
    wait_for(lambda: len(app.widgets(r"(1[5-9]|[2-9]\d)\d moves", "label")) >= 3, "150 moves")
    app.keys("space")
    time.sleep(1)  # The panel catches up with the last move.


def memory(app):
    app.save_match(game="memory", seed=3, pairs=7, first="agent")
    app.store(page="memory")
    app.store("memory", show_faces=True)
    app.start()
    for first in (1, 3):
        app.find("Your turn")
        app.click(f"Card {first}: .*")
        app.click(f"Card {first + 1}: .*")
    app.find("Your turn")
    app.click(app.find_toast("Dismiss"))


def matrix(app):
    app.save_match(game="matrix", seed=4, mode="race")
    app.store(page="matrix")
    app.store("matrix", opponent="montecarlo")
    app.start().click(app.find("Playouts", "page tab"))
    for turn, slot in enumerate(["e2", "d2", "f2", "c2", "g2", "e1", "d1", "f3", "e3"], 1):
        app.type(slot)
        wait_for(lambda moves=2 * turn: app.saved_match()["played"] == moves, "the reply")
    time.sleep(2)


def alcatraz(app):
    app.save_match("3,5,8;10;prisoner", game="alcatraz")
    sample = SAMPLES / "notebook-v1.json"
    (app.folder / "learner-standard.json").write_text(sample.read_text())
    app.store(page="alcatraz")
    app.store("alcatraz", coach=False)
    app.start().click(app.find("Notebook", "page tab"))
    app.find("Your turn")


def q_learning(app):
    app.save_match("2,5,9;3;prisoner", game="alcatraz")
    app.store(page="alcatraz")
    app.store("alcatraz", player="qlearner")
    app.store("alcatraz/qlearner", exploration=0.0)
    app.start().click(app.find("Updates", "page tab"))
    for room, move in ((6, "23"), (10, "56")):
        app.find(f"Room {room}: prisoner")
        app.type(move)
    for _ in range(6):
        app.click(app.find("Repeat the Ending", "push button"))


def lab(app):
    app.store(page="lab")
    app.start().click(app.find("Run", "push button"))
    app.find("Confirm on Fresh Seeds")


def learning(app):
    app.store(page="lab")
    app.start().click(app.find("Learning", "page tab"))
    app.click(app.find("Train", "push button"))
    app.find(r"After ([3-9]|\d\d),\d+ games.*")


def lesson(app):
    app.store(page="lessons")
    app.start().click("Looking Ahead")
    app.click(app.find("Continue", "push button"))
    app.click(app.find("90%", "push button"))
    app.find("Its plan, move 1: .*")


def workshop(app):
    app.store(page="workshop")
    app.start().find("It runs.*")
    app.keys("ctrl+End", "Return")
    for line in ("@term(weight=0.5)", "def corner(board):", "return board[-1][-1]"):
        app.type(line)
        app.keys("Return")
    app.click(app.find("Evaluation", "page tab"))
    app.find("Corner")


for scene in (
    why,
    tree,
    playground,
    race,
    memory,
    matrix,
    alcatraz,
    q_learning,
    lab,
    learning,
    lesson,
    workshop,
):
    window = App()
    try:
        scene(window)
        wait_for_tipping_points(window)
        window.screenshot(Path(sys.argv[1], f"{scene.__name__}.png"))
        window.quit()
    finally:
        window.close()

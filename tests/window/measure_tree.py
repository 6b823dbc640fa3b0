"""Explores depth-6 trees in the real window, and prints its peak memory and slowest answer."""

import re
import time
from pathlib import Path

from case import MIDDLE
from driver import App


def slowest_answer(app, seconds):
    """The main thread answers AT-SPI, so a slow answer is a window that was blocked."""
    slowest = 0
    end = time.monotonic() + seconds
    while (asked := time.monotonic()) < end:
        app.root.get("Name")
        slowest = max(slowest, time.monotonic() - asked)
        time.sleep(0.005)
    return slowest


def explore(app, agent):
    app.save_match(MIDDLE)
    app.store(page="2048")
    app.store("2048", player=agent)
    app.store(f"2048/{agent}", depth=6, time_limit=0)
    app.start().click(app.find("Tree", "page tab"))
    app.find("Start: .*")
    app.click("Fill the Window")
    app.click("Search tree", down=0.99)
    slowest = 0
    for key in ["Down"] * 22 + ["Up", "Right", "Down", "Down", "Up"] * 6:
        app.keys(key)
        slowest = max(slowest, slowest_answer(app, 0.3))
    for tab in ("Savings", "Step Through"):
        app.click(app.find(tab, "page tab"))
        slowest = max(slowest, slowest_answer(app, 4))
    peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{app.process.pid}/status").read_text())[1]
    print(f"{agent}: peak {int(peak) / 1024:.0f} MB, slowest answer {slowest * 1000:.0f} ms")
    app.quit()


for name in ("expectimax", "minimax"):
    window = App()
    try:
        explore(window, name)
    finally:
        window.close()

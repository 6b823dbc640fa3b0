"""Measures the real window from inside, with probe.c. Usage: window.py [SCENE…]

Run it through build-aux/benchmark, on a machine that is doing nothing else.
"""

import json
import os
import re
import statistics
import sys
import time
from pathlib import Path

from case import MIDDLE
from driver import App

FRAME_MILLISECONDS = 16
SECONDS = 6


class Probed(App):
    def __init__(self) -> None:
        super().__init__()
        self.environment["LD_PRELOAD"] = os.environ["THINKALOUD_PROBE_LIBRARY"]
        self.environment["THINKALOUD_PROBE"] = str(self.home / "probe")

    def events(self, since: float = 0) -> list[tuple[str, float, float, float]]:
        """Each is its name, its time in seconds, and two lengths in milliseconds."""
        with open(self.home / "probe") as log:
            rows = (line.split() for line in log if line.endswith("\n"))
            return [
                (name, int(at) / 1e6, int(length) / 1e3, int(cpu) / 1e3)
                for name, at, length, cpu in rows
                if int(at) / 1e6 >= since
            ]

    def megabytes(self, field: str) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(rf"{field}:\s*(\d+)", status)[0]) * 1024 / 1e6

    def cpu_milliseconds(self) -> float:
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6

    def watch(self, title: str, seconds: float = SECONDS) -> None:
        start = time.monotonic()
        time.sleep(seconds)
        events = self.events(start)
        names = [event[0] for event in events]
        busy = [event for event in events if event[0] == "busy"] or [("busy", 0, 0, 0)]
        used = [event[3] for event in busy]
        print(
            f"{title}: longest stall {max(event[2] for event in busy):.1f} ms,"
            f" {max(used):.1f} of CPU; median {statistics.median(used):.1f} of CPU,"
            f" {sum(length > FRAME_MILLISECONDS for length in used)} over {FRAME_MILLISECONDS} ms"
            f" in {names.count('frame')} frames, {names.count('moved') / seconds:.0f} moves/s,"
            f" peak {self.megabytes('VmHWM'):.0f} MB"
        )


def sum_up(times: list[float], used: list[float]) -> str:
    return (
        f"best {min(times):.0f} ms, median {statistics.median(times):.0f}, worst {max(times):.0f};"
        f" median {statistics.median(used):.0f} of CPU"
    )


def launch(app: Probed) -> None:
    for page in ("home", "2048"):
        times, used = [], []
        for _ in range(5):
            app.store(page=page)
            start = time.monotonic()
            app.start()
            _, at, _, cpu = next(event for event in app.events() if event[0] == "frame")
            times.append((at - start) * 1000)
            used.append(cpu)
            app.quit()
        print(f"First frame of {page}: {sum_up(times, used)}")


def idle(app: Probed) -> None:
    for page in ("home", "2048", "memory", "matrix", "alcatraz", "lab"):
        app.store(page=page)
        app.start()
        time.sleep(4)
        start, before = time.monotonic(), app.cpu_milliseconds()
        time.sleep(5)
        used = max(app.cpu_milliseconds() - before, 0)
        frames = sum(event[0] == "frame" for event in app.events(start))
        print(f"Idle on {page}: {used:.1f} ms of CPU and {frames} frames in 5 s")
        app.quit()


def weight(app: Probed) -> None:
    """From the change to the end of the first frame that shows the final answer."""
    for evaluation in ("snake", "lines"):
        app.save_match(MIDDLE)
        app.store(page="2048")
        app.store("2048/expectimax", evaluation=evaluation)
        app.start().click(app.find("Tune", "page tab"))
        app.tab_to(app.find("Empty cells", "slider"))
        start = time.monotonic()
        for key in ["Right", "Left"] * 15:
            app.keys(key)
            time.sleep(0.2)
        delays, used = [], []
        awaited: list[str] = []
        for name, at, _, cpu in app.events(start):
            if name == "retuned":
                changed, cpu_before, awaited = at, cpu, ["explained", "told", "frame"]
            elif awaited[:1] == [name]:
                awaited.pop(0)
                if not awaited:
                    delays.append((at - changed) * 1000)
                    used.append(cpu - cpu_before)
        print(f"A weight of {evaluation}, moved {len(delays)} times: {sum_up(delays, used)}")
        app.quit()


def start_playing(
    app: Probed, game: str, player: str, opponent: str = "person", **rules: int
) -> None:
    app.save_match(game=game, **rules)
    app.store(page=game, speed=100.0, restart_when_over=True)
    app.store(game, player=player, opponent=opponent)
    app.start().keys("space")


def play(app: Probed) -> None:
    for game, *players in (
        ("2048", "expectimax"),
        ("2048", "learned"),
        ("memory", "optimal", "forgetful"),
        ("matrix", "montecarlo"),
        ("alcatraz", "learner", "solver"),
    ):
        start_playing(app, game, *players)
        app.watch(f"Top speed, {game}, {players[0]}")
        app.quit()


def deep(app: Probed) -> None:
    app.store("2048/expectimax", depth=10)
    start_playing(app, "2048", "expectimax")
    app.watch("Top speed, 2048, as deep as 150 ms allows")
    app.quit()


def large(app: Probed) -> None:
    app.store("2048/expectimax", depth=1)
    start_playing(app, "2048", "expectimax", rows=10, columns=10)
    app.watch("Top speed, 2048, 10×10", 2 * SECONDS)
    app.quit()


def lab(app: Probed) -> None:
    contestants = [
        {"name": agent, "agent": agent, "settings": {}, "rows": ""}
        for agent in ("expectimax", "minimax", "random")
    ]
    experiment = {"format": "thinkaloud-experiment", "version": 1, "title": "", "game": "2048"}
    experiment |= {"rules": {}, "seed": 1, "games": 10000, "runs": 1, "contestants": contestants}
    folder = app.folder.with_name("lab")
    folder.mkdir(parents=True)
    (folder / "experiment.json").write_text(json.dumps(experiment))
    app.store(page="lab")
    app.start().click(app.find("Run", "push button"))
    app.watch("The Lab, an experiment")
    app.quit()
    app.start().click(app.find("Learning", "page tab"))
    app.click(app.find("Train", "push button"))
    app.watch("The Lab, training")
    app.quit()


def hour(app: Probed) -> None:
    """Memory rises within a game and falls at the next, so the peak is what shows a leak."""
    start_playing(app, "2048", "expectimax")
    for minutes in range(5, 65, 5):
        time.sleep(300)
        with open(app.home / "probe") as log:
            moves = sum(line.startswith("moved") for line in log)
        now, peak = app.megabytes("VmRSS"), app.megabytes("VmHWM")
        print(f"{minutes} min, {moves:,} moves: {now:.1f} MB, peak {peak:.1f}")
    app.quit()


USUAL = [launch, idle, weight, play, deep, large, lab]
SCENES = {scene.__name__: scene for scene in [*USUAL, hour]}

for scene in [SCENES[name] for name in sys.argv[1:]] or USUAL:
    window = Probed()
    try:
        scene(window)
    finally:
        window.close()

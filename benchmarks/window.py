"""Measures the real window from inside, with probe.c. Usage: window.py [SCENE…]

It prints rows for docs/performance.md. Run it through build-aux/benchmark, on a machine that is
doing nothing else.
"""

import json
import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from case import MIDDLE
from driver import App, xdotool
from tour import act, act_on_window, find_owner, leave_game, open_tab

SECONDS = 4
SCRIPT = "def choose(state):\n    return state.moves[0]\n"
PAGES = ("2048", "memory", "matrix", "alcatraz", "lessons", "playground", "lab", "workshop", "home")


class Probed(App):
    def __init__(self) -> None:
        super().__init__()
        self.environment["LD_PRELOAD"] = os.environ["THINKALOUD_PROBE_LIBRARY"]
        self.environment["THINKALOUD_PROBE"] = str(self.home / "probe")
        self.set_up_gtk(enable_animations=1)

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

    def show_tab(self, name: str) -> None:
        open_tab(self.find(name, "page tab"))

    def watch(
        self, title: str, step: Callable[[], object] = lambda: None, pause: float = 0.25
    ) -> None:
        """Takes a step after each pause. Reading the window is work for its main thread, so a
        step must not look for widgets."""
        self.settle()
        start = time.monotonic()
        while time.monotonic() < start + SECONDS:
            step()
            time.sleep(pause)
        self.report(title, start)

    def report(self, title: str, start: float) -> None:
        events = self.events(start)
        turns = [event for event in events if event[0] == "busy"]
        frames = sum(event[0] == "frame" for event in events)
        assert frames >= SECONDS, f"Hardly anything was drawn in “{title}”"
        print(
            f"| {title} | {max(turn[2] for turn in turns):.0f} ms"
            f" ({max(turn[3] for turn in turns):.0f}) | {self.megabytes('VmHWM'):.0f} MB |"
        )


def sum_up(times: list[float]) -> str:
    return f"{statistics.median(times):.0f} ms, and {max(times):.0f} at worst"


def launch(app: Probed) -> None:
    for page, title in (("home", "Home"), ("2048", "2048")):
        times = []
        for _ in range(5):
            app.store(page=page)
            start = time.monotonic()
            app.start()
            times.append(next(at - start for name, at, *_ in app.events() if name == "frame") * 1e3)
            app.quit()
        print(f"| From launch to the first frame of {title} | {sum_up(times)} |")


def pages(app: Probed) -> None:
    app.start()
    longest, used, frames = [], 0.0, 0
    for page in PAGES:
        start = time.monotonic()
        act_on_window("open", page)
        time.sleep(1.5)
        app.wait_for_stillness()
        longest.append(max(event[2] for event in app.events(start)))
        start, before = time.monotonic(), app.cpu_milliseconds()
        time.sleep(1)
        used += max(app.cpu_milliseconds() - before, 0)
        frames += sum(event[0] == "frame" for event in app.events(start))
    print(f"| The longest turn while a page opens for the first time | {sum_up(longest)} |")
    print(f"| An idle second on each of those pages | {used:.0f} ms of CPU, and {frames} frames |")
    app.quit()


def weight(app: Probed) -> None:
    """From the change to the end of the first frame that shows the final answer."""
    for evaluation in ("snake", "lines"):
        app.save_match(MIDDLE)
        app.store(page="2048")
        app.store("2048/expectimax", evaluation=evaluation)
        app.start().show_tab("Tune")
        app.tab_to(app.find("Empty cells", "slider"))
        start = time.monotonic()
        for key in ["Right", "Left"] * 8:
            xdotool("key", key)
            time.sleep(0.2)
        delays = []
        awaited: list[str] = []
        for name, at, *_ in app.events(start):
            if name == "retuned":
                changed, awaited = at, ["explained", "told", "frame"]
            elif awaited[:1] == [name]:
                awaited.pop(0)
                if not awaited:
                    delays.append((at - changed) * 1000)
        print(f"| From moving a weight of `{evaluation}` to the new answer | {sum_up(delays)} |")
        app.quit()


def start_playing(
    app: Probed, game: str, player: str, opponent: str = "person", tab: str = "", **rules: int
) -> None:
    app.save_match(game=game, **rules)
    app.store(page=game, speed=100.0, restart_when_over=True)
    app.store(game, player=player, opponent=opponent)
    app.start()
    if tab:
        app.show_tab(tab)
    act(app, "game.play")


def play(
    title: str, game: str, player: str, opponent: str = "person", tab: str = ""
) -> Callable[[Probed], None]:
    def scene(app: Probed) -> None:
        start_playing(app, game, player, opponent, tab)
        app.watch(title)
        app.quit()

    return scene


def deep(app: Probed) -> None:
    app.store("2048/expectimax", depth=10)
    start_playing(app, "2048", "expectimax")
    app.watch("2048, as deep as 150 ms allows")
    app.quit()


def large(app: Probed) -> None:
    app.store("2048/expectimax", depth=1)
    start_playing(app, "2048", "expectimax", rows=10, columns=10)
    app.watch("2048 on a 10×10 board")
    app.quit()


def growth(app: Probed) -> None:
    app.save_match(MIDDLE)
    app.store(page="2048")
    app.store("2048", player="mcts")
    app.start().show_tab("Search Tree")
    app.find("Start, .* visits")
    app.find("Start Over", "push button").click()
    app.watch(
        "A Monte Carlo tree, growing by 100 iterations a step",
        app.find(r"\+100", "push button").click,
    )
    app.quit()


def playground(app: Probed) -> None:
    app.store(page="playground")
    app.start()
    app.watch(
        "The playground, step by step",
        partial(find_owner(app, "steps.forward").do, "steps.forward"),
    )
    app.quit()


def race(app: Probed) -> None:
    app.store(page="race", speed=100.0)
    app.start().keys("space")
    app.watch("A race")
    app.quit()


def workshop(app: Probed) -> None:
    app.store(page="workshop", speed=100.0)
    app.start().find("It runs.*")
    app.find("Play", "(push|toggle) button").click()
    app.watch("The Workshop, with a script playing")
    app.quit()


def review(app: Probed) -> None:
    leave_game(app, "2048", "--agent expectimax --set depth=2", 600)
    app.store(page="2048")
    act(app.start(), "coach.review")
    page = find_owner(app, "review.next")
    app.watch("A review of 600 moves, from mistake to mistake", partial(page.do, "review.next"))
    app.quit()


def lesson(app: Probed) -> None:
    app.start()
    act_on_window("open-lesson", "alpha-beta")
    page = find_owner(app, "lesson.advance")
    app.wait_for_stillness()
    app.watch("A lesson, from step to step", partial(page.do, "lesson.advance"), pause=0.5)
    app.quit()


def ranking(app: Probed) -> None:
    folder = app.home / "class"
    folder.mkdir()
    for number in range(30):
        (folder / f"student-{number}.py").write_text(f'"""Student {number}"""\n{SCRIPT}')
    app.start()
    subprocess.run([*app.command, folder], env=app.environment, check=True)
    act(app, "ranking.run")
    app.find("Run This Code\\?")
    app.widgets("_?Run", "push button")[-1].click()
    time.sleep(1)  # The dialog fades.
    start = time.monotonic()
    while any(event[0] == "frame" for event in app.events(time.monotonic() - 2)):
        time.sleep(1)
    app.report("Ranking 30 scripts, up to the finished table", start)
    app.find(r"1\. Student .*")
    app.quit()


def experiment(app: Probed) -> None:
    contestants = [
        {"name": agent, "agent": agent, "settings": {}, "rows": ""}
        for agent in ("expectimax", "minimax", "random")
    ]
    saved = {"format": "thinkaloud-experiment", "version": 1, "title": "", "game": "2048"}
    saved |= {"rules": {}, "seed": 1, "games": 10000, "runs": 1, "contestants": contestants}
    folder = app.folder.with_name("lab")
    folder.mkdir(parents=True)
    (folder / "experiment.json").write_text(json.dumps(saved))
    app.store(page="lab")
    act(app.start(), "lab.run")
    app.watch("The Lab, an experiment")
    app.quit()


def training(app: Probed) -> None:
    app.store(page="lab")
    app.start().show_tab("Learning")
    app.find("Train", "push button").click()
    app.watch("The Lab, training")
    app.quit()


def long_games(app: Probed) -> None:
    """Games on 10×10, from the launch until a new game replaces them."""
    for moves in (100000, 500000):
        rules = f"--set rows=10 --set columns=10 --set max-moves={moves}"
        leave_game(app, "2048", f"--agent expectimax --set depth=1 {rules}", moves)
        app.store(page="2048")
        app.store("2048/minimax", depth=1)
        start = time.monotonic()
        find_owner(app.start(), "coach.review")
        title = f"A game of {moves:,} moves on 10×10"
        first_frame = next(at for name, at, _, _ in app.events(start) if name == "frame")
        app.report(f"{title}, resumed in {app.cpu_milliseconds() / 1000:.1f} s", first_frame)
        app.watch(f"{title}, undoing", partial(xdotool, "key", "ctrl+z"))
        if moves == 100000:
            review_at_depth_1(app)
            act_on_window("back")
        app.watch(f"{title}, replaced by new games", partial(xdotool, "key", "ctrl+n"))
        app.quit()


def review_at_depth_1(app: Probed) -> None:
    act(app, "coach.review")
    app.click(app.find("Judge|Expectimax", "combo box"))
    start, before = time.monotonic(), app.cpu_milliseconds()
    app.keys("Down", "Down", "Return")
    app.find("Minimax rates .*")
    app.find(".* in 100,000 moves")
    seconds = (app.cpu_milliseconds() - before) / 1000
    app.report(f"Its review at depth 1, in {seconds:.1f} s", start)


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


USUAL: dict[str, Callable[[Probed], None]] = {
    "expectimax": play("2048, `expectimax`", "2048", "expectimax"),
    "evaluation": play("2048, with the Evaluation tab", "2048", "expectimax", tab="Evaluation"),
    "tree": play("2048, with the Tree tab", "2048", "expectimax", tab="Tree"),
    "deep": deep,
    "large": large,
    "learned": play("2048, `learned`", "2048", "learned"),
    "memory": play("Memory", "memory", "optimal", "forgetful"),
    "matrix": play("Matrix, `montecarlo`", "matrix", "montecarlo"),
    "alcatraz": play("Alcatraz, `learner`", "alcatraz", "learner", "solver"),
    "qlearner": play(
        "Alcatraz, `qlearner`, with the Updates tab",
        "alcatraz",
        "qlearner",
        "solver",
        tab="Updates",
    ),
} | {
    scene.__name__: scene
    for scene in (race, workshop, growth, playground, review, lesson, ranking, experiment, training)
}
USUAL |= {"launch": launch, "pages": pages, "weight": weight}
SCENES = USUAL | {"long_games": long_games, "hour": hour}

if unknown := set(sys.argv[1:]) - set(SCENES):
    sys.exit(f"There is no scene called {min(unknown)}: choose from {', '.join(SCENES)}")
for chosen in sys.argv[1:] or USUAL:
    window = Probed()
    try:
        SCENES[chosen](window)
    finally:
        window.close()

"""A walk past every page, tab and dialog. It goes by actions and not by names, so it works in any
language."""

import json
import shutil
import subprocess
from functools import partial

from accessibility import CONTROLS, SELECTED, call, walk
from case import SAMPLES, cli, store_experiment
from driver import APP_ID, wait_for
from gi.repository import Gio, GLib

DIALOGS = {
    "help": "F1",
    "new-game": "ctrl+shift+n",
    "set-up": "ctrl+u",
    "export": "ctrl+e",
    "preferences": "ctrl+comma",
    "shortcuts": "ctrl+question",
}
# One of each kind of stage, with the step to open it at.
LESSONS = {
    "heuristics": 1,
    "rules-and-memory": 0,
    "alpha-beta": 0,
    "better-or-lucky": 0,
    "write-minimax": 1,
}
HOMEWORK = "Lesson-Format: 2\nTitle: Homework\n[write]\nText: Why does pruning work?"
LONG_BYTES = 300_000
SUMMARY = {"minimax": 3}


def act_on_window(name, *parameters):
    activate("/window/1", name, parameters)


def activate(part, name, parameters=()):
    path = f"/{APP_ID.replace('.', '/')}{part}"
    arguments = GLib.Variant("(sava{sv})", (name, [GLib.Variant("s", p) for p in parameters], {}))
    call(
        Gio.bus_get_sync(Gio.BusType.SESSION),
        APP_ID,
        path,
        "org.gtk.Actions",
        "Activate",
        arguments,
    )


def find_owner(app, action):
    """Waits until a widget offers this action."""

    def find():
        return next(
            (w for w, _, _ in walk(app.root, unopened=CONTROLS) if action in w.actions), None
        )

    return wait_for(find, f"the action {action}")


def act(app, action):
    find_owner(app, action).do(action)


def list_tabs(app):
    return [widget for widget, _, role in walk(app.root, unopened=CONTROLS) if role == "page tab"]


def wait_for_tabs(app, count):
    return wait_for(lambda: len(tabs := list_tabs(app)) == count and tabs, f"{count} tabs")


def open_tab(tab):
    tab.click()
    wait_for(lambda: tab.has_state(SELECTED), "the tab to open")


def visit_tabs(app, page):
    """The tab that is open, the others, and any that those bring along."""
    yield page
    seen = set()
    while True:
        tabs = list_tabs(app)
        seen |= {tab.address for tab in tabs if tab.has_state(SELECTED)}
        waiting = [tab for tab in reversed(tabs) if tab.address not in seen]
        if not waiting:
            return
        seen.add(waiting[0].address)
        open_tab(waiting[0])
        yield f"{page}-{len(seen)}"


def leave_game(app, game, options, moves):
    """Leaves a game between agents to be resumed after so many moves, or None for all."""
    folder = app.home / f"recorded-{game}"
    cli(f"run {game} --games 1 --record {folder} {options}")
    app.save_match(game=game)
    next(folder.iterdir()).rename(app.folder / "match.json")
    match = app.saved_match()
    played = match["moves"][:moves]
    app.write_match(match | {"played": len(played), "moves": played})


def prepare(app):
    leave_game(app, "2048", "--agent expectimax --set depth=1", 60)
    leave_game(app, "memory", "--set pairs=7", 6)
    leave_game(app, "matrix", "--set mode=race --agent greedy --opponent greedy", 16)
    for folder, name, sample in (
        ("practice", "mistakes", "practice-v1"),
        ("scores", "2048", "scores-v2"),
    ):
        app.folder.with_name(folder).mkdir()
        shutil.copy(SAMPLES / f"{sample}.json", app.folder.with_name(folder) / f"{name}.json")
    # So many games that the run cannot end before the tour stops it.
    depths = {f"Depth {depth}": ("expectimax", {"depth": depth}) for depth in (1, 2, 3)}
    store_experiment(app, "Does depth help?", "2048", 20000, depths)
    app.store("matrix", opponent="montecarlo")
    app.store("2048/expectimax", depth=2)
    app.store(lesson_steps=LESSONS | SUMMARY)


def games(app):
    for game in ("memory", "matrix", "alcatraz", "2048"):
        act_on_window("open", game)
        if game == "alcatraz":
            app.type("14")
        yield from visit_tabs(app, game)


def coach(app):
    act_on_window("open", "2048")
    act(app, "coach.compare")
    app.keys("Left")
    yield "compare"
    act(app, "coach.review")
    find_owner(app, "review.retry")
    yield "review"
    act_on_window("practice")
    page = find_owner(app, "practice.show")
    yield "practice"
    page.do("practice.show")
    yield "practice-answered"


def visit_dialog(app, name, open_it):
    alone = app.count_windows()
    open_it()
    wait_for(lambda: app.count_windows() > alone, name)
    yield name
    wait_for(lambda: app.count_windows() == alone or app.keys("Escape"), "it")


def dialogs(app):
    act_on_window("open", "matrix")
    for name, key in DIALOGS.items():
        yield from visit_dialog(app, name, partial(app.keys, key))
    act_on_window("open", "2048")
    yield from visit_dialog(app, "scores", partial(act, app, "game.scores"))
    yield from visit_dialog(app, "recent", partial(act_on_window, "recent"))
    yield from visit_dialog(app, "players", partial(act_on_window, "players"))
    yield from visit_dialog(app, "afresh", partial(activate, "", "start-afresh"))
    yield from visit_dialog(app, "about", partial(activate, "", "about"))


def tree_search(app):
    """The lesson's first step has the agent's pages."""
    act_on_window("open-lesson", "tree-search")
    app.find(r"\w+ 60 \w+ 60", "label")  # The tree has grown.
    page = find_owner(app, "steps.play")
    yield "tree-search"
    for phase in ("select", "expand", "play-out", "back-up"):
        page.do("steps.forward")
        yield f"tree-search-{phase}"
    open_tab(wait_for_tabs(app, 4)[2])
    yield "tree-search-estimates"


def collect_hand_ins(app):
    """Returns a folder with those of a small class."""
    folder = app.home / "hand-ins"
    folder.mkdir()
    sample = json.loads((SAMPLES / "hand-in-v1.json").read_text())
    for number in range(1, 9):
        (folder / f"{number}.json").write_text(json.dumps(sample | {"name": f"Student {number}"}))
    return folder


def lessons(app):
    act_on_window("open", "lessons")
    yield "lessons"
    for lesson in LESSONS:
        act_on_window("open-lesson", lesson)
        page = find_owner(app, "lesson.show")
        yield lesson
        page.do("lesson.show")
        yield f"{lesson}-answered"
    act_on_window("open-lesson", *SUMMARY)
    find_owner(app, "lesson.back")
    yield "summary"
    act(app, "lesson.try")
    yield "try-it"
    act_on_window("back")
    homework = app.home / "homework.lesson"
    homework.write_text(HOMEWORK)
    for path, name in ((homework, "homework"), (collect_hand_ins(app), "hand-ins")):
        subprocess.run([*app.command, path], env=app.environment, check=True)
        app.settle()
        yield name


def others(app):
    act_on_window("open", "home")
    yield "home"
    act_on_window("open", "playground")
    yield from visit_tabs(app, "playground")
    yield from visit_dialog(app, "playground-exam", partial(act, app, "playground.exam"))
    act_on_window("open", "race")
    yield "race"
    # The page that waits for a long game stands still only once the game has been refused.
    cut_off = app.home / "long.json"
    cut_off.write_text((SAMPLES / "match-v1.json").read_text().rstrip()[:-1] + " " * LONG_BYTES)
    subprocess.run([*app.command, cut_off], env=app.environment, check=True)
    app.find(r".+long\.json.+", "label")
    yield "loading-refused"


def lab(app):
    act_on_window("open", "lab")
    yield "lab-set-up"
    for action in ("add", "sweep", "rules"):
        yield from visit_dialog(app, f"lab-{action}", partial(act, app, f"setup.{action}"))
    act(app, "lab.run")
    app.find(r"[1-9][\d,.]* \w+ [\d,.]+ \w+( · .*)?", "label")  # Some games have ended.
    act(app, "lab.stop")
    yield from visit_tabs(app, "lab")


def store_captures(app, count):
    """The person's, against the learner."""
    results = {"guards/learner": {"won": count, "lost": 7}}
    scores = json.loads((SAMPLES / "scores-v1.json").read_text()) | {"results": repr(results)}
    folder = app.folder.with_name("scores")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "alcatraz.json").write_text(json.dumps(scores))


def workshop(app):
    act_on_window("open", "workshop")
    yield from visit_tabs(app, "workshop")
    yield from visit_dialog(app, "reference", partial(act, app, "workshop.reference"))
    folder = app.home / "class"
    folder.mkdir()
    (folder / "ada.py").write_text("def choose(state):\n    return state.moves[0]\n")
    subprocess.run([*app.command, folder], env=app.environment, check=True)
    find_owner(app, "ranking.run")
    yield "ranking"
    yield from visit_dialog(app, "consent", partial(act, app, "ranking.run"))


def restarted(app):
    """Starts the app again, on a game that has ended and with agents that have learned."""
    app.quit()
    leave_game(app, "memory", "--set pairs=7 --agent random", None)
    leave_game(app, "2048", "--agent gradient", 30)
    app.store("2048", player="gradient")
    app.store(games_introduced=["2048", "memory", "alcatraz"])
    app.save_match(game="alcatraz")
    (app.folder / "learner-standard.json").write_text((SAMPLES / "notebook-v1.json").read_text())
    shutil.copy(SAMPLES / "q-table-v1.json", app.folder / "qlearner-standard.json")
    store_captures(app, 40)
    app.start()
    for game, page, count in (("memory", "slips", 3), ("2048", "gradient", 5)):
        act_on_window("open", game)
        open_tab(wait_for_tabs(app, count)[-2])
        yield page
    act_on_window("open", "matrix")
    yield "goal"
    act_on_window("open", "alcatraz")
    yield from visit_dialog(app, "ending", partial(act, app, "challenge.ending"))
    open_tab(wait_for_tabs(app, 4)[1])
    yield "notebook"
    yield from visit_dialog(app, "replay", partial(app.click, app.find(".*→.*", "list item")))
    app.quit()
    app.store("alcatraz", player="qlearner")
    app.start()
    open_tab(wait_for_tabs(app, 4)[1])
    yield "updates"


PARTS = (others, games, coach, dialogs, lessons, tree_search, lab, workshop, restarted)

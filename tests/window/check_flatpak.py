"""Uses the installed Flatpak. Run by build-aux/check-flatpak, which gives it a scratch home."""

import configparser
import gzip
import json
import os
import re
import shutil
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from case import SAMPLES
from check_installed import FILES, TWO_GAMES, check_play_is_kept, missing_from, seeds_in
from driver import APP_ID, App, wait_for

BUNDLE = Path(os.environ["BUNDLE"])  # Without it this stops here, and a real home is left alone.
HOME = Path.home()
DATA = HOME / ".var/app" / APP_ID
EXPORTS = Path(os.environ["FLATPAK_USER_DIR"]) / "exports"
FILES_IN_APP = EXPORTS.parent / "app" / APP_ID / "current/active/files"
COMMAND_LINE = ["--command=thinkaloud-cli", APP_ID, *TWO_GAMES]


def info(*options):
    return subprocess.check_output(["flatpak", "info", *options, APP_ID], text=True).strip()


def is_running():
    return APP_ID in subprocess.check_output(["flatpak", "ps"], text=True)


def differs_from_drawing(picture, size):
    """From 0 to 1, so that the pictures in flatpak/ cannot fall behind the app's icon."""
    drawing = EXPORTS / f"share/icons/hicolor/scalable/apps/{APP_ID}.svg"
    side = size.partition("x")[0]
    fresh = subprocess.check_output(["rsvg-convert", "-w", side, "-h", side, drawing])
    command = ["compare", "-metric", "RMSE", picture, "png:-", "null:"]
    report = subprocess.run(command, input=fresh, check=False, capture_output=True).stderr
    return float(re.search(rb"\((.*)\)", report)[1])


def run(*arguments, shares=(), cwd=HOME, wrapper=()):
    options = [f"--filesystem={share}" for share in shares]
    command = [*wrapper, "flatpak", "run", *options, *COMMAND_LINE, *arguments]
    return subprocess.run(command, cwd=cwd, check=False, capture_output=True, text=True)


class Package(unittest.TestCase):
    def test_it_may_use_the_display_and_nothing_else(self):
        permissions = configparser.ConfigParser()
        permissions.read_string(info("--show-permissions"))
        self.assertEqual(permissions.sections(), ["Context"])
        granted = {
            kind: set(names.strip(";").split(";")) for kind, names in permissions.items("Context")
        }
        granted["sockets"].discard("x11")  # Some versions list it along with fallback-x11.
        self.assertEqual(
            granted, {"shared": {"ipc"}, "sockets": {"wayland", "fallback-x11"}, "devices": {"dri"}}
        )

    def test_the_desktop_can_find_it(self):
        wanted = [name for name in FILES if name.endswith((".desktop", ".svg"))]
        self.assertEqual(missing_from(EXPORTS, wanted), [])

    def test_the_translations_are_in_the_app_itself(self):
        self.assertEqual(
            missing_from(FILES_IN_APP, [name for name in FILES if name.endswith(".mo")]), []
        )

    def test_flatpak_knows_its_name(self):
        self.assertRegex(info(), "^Think Aloud - ")

    def test_a_software_centre_has_an_icon_and_one_language_at_a_time(self):
        folder = FILES_IN_APP / "share/app-info"
        catalog = gzip.decompress((folder / f"xmls/{APP_ID}.xml.gz").read_bytes())
        (component,) = ElementTree.fromstring(catalog)
        sizes = []
        for icon in component.findall("icon[@type='cached']"):
            sizes.append(f"{icon.get('width')}x{icon.get('height')}")
            picture = folder / "icons/flatpak" / sizes[-1] / icon.text
            self.assertIn(picture.read_bytes(), BUNDLE.read_bytes())
            self.assertLess(differs_from_drawing(picture, sizes[-1]), 0.05)
        self.assertEqual(sizes, ["64x64", "128x128"])
        openings = [each[0].text.split()[0] for each in component.findall("description")]
        self.assertEqual(openings, ["Play", "Spiele", "Juega"])
        self.assertEqual(len(component.findall("description/p")), 3)


class Window(unittest.TestCase):
    def tearDown(self):
        """The app outlives the flatpak command that started it."""
        if is_running():
            subprocess.run(["flatpak", "kill", APP_ID], check=False)
        wait_for(lambda: not is_running(), "the app to end")
        shutil.rmtree(DATA)

    def test_it_keeps_the_game_and_the_high_score(self):
        app = App(["flatpak", "run", APP_ID])
        self.addCleanup(app.close)
        app.folder = DATA / "data/thinkaloud/2048"
        app.keyfile = DATA / "config/glib-2.0/settings/keyfile"
        # The sandbox must find a place for the settings by itself, as it does for a user.
        del app.environment["GSETTINGS_BACKEND"]
        check_play_is_kept(app)

    def copy_match(self, parent):
        parent.mkdir(parents=True, exist_ok=True)
        folder = tempfile.TemporaryDirectory(dir=parent, prefix="class 7 ")
        self.addCleanup(folder.cleanup)
        return shutil.copy(SAMPLES / "match-v1.json", Path(folder.name, "Zoë.thinkaloud-match"))

    def test_a_double_clicked_file_opens(self):
        """As a file manager does it: GIO finds the app for the type, and runs its desktop file.
        The sandbox can see this file, since the portal that forwards others needs FUSE."""
        entry = (EXPORTS / f"share/applications/{APP_ID}.desktop").read_text()
        self.assertRegex(entry, r"Exec=.* --file-forwarding .* @@ %f @@")
        app = App(["gio", "open", self.copy_match(DATA)])
        self.addCleanup(app.close)
        app.environment["XDG_DATA_DIRS"] = f"{EXPORTS}/share:/usr/share"
        app.assert_running = lambda: None  # gio ends as soon as it has started the app.
        app.start().find("Zoë.thinkaloud-match")

    def test_a_file_that_was_not_handed_over_is_explained(self):
        app = App(["flatpak", "run", APP_ID, self.copy_match(HOME)])
        self.addCleanup(app.close)
        app.wait_for_focus = lambda title: None  # The message has it.
        app.start().find(".* is outside the Flatpak sandbox: drop it .* --file-forwarding .*")


class CommandLine(unittest.TestCase):
    def make_folder(self, parent, prefix="results-"):
        folder = tempfile.TemporaryDirectory(dir=parent, prefix=prefix)
        self.addCleanup(folder.cleanup)
        return Path(folder.name)

    def assert_refused(self, path, **how):
        """Returns the value of --filesystem that the refusal suggests."""
        for option in "--csv", "--record":
            result = run(option, path, **how)
            self.assertEqual((result.returncode, result.stdout), (1, ""), result.stderr)
            line = re.fullmatch(
                r".* would vanish .* --filesystem=(.*) --command.*\n", result.stderr
            )
            self.assertTrue(line, result.stderr)
        return line[1]

    def assert_written(self, folder, written_as=None, **how):
        name = written_as or folder
        result = run("--csv", f"{name}/scores.csv", "--record", f"{name}/games", **how)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(seeds_in((folder / "scores.csv").read_text()), ["seed", "1", "2"])
        self.assertEqual(len(list(folder.glob("games/*.json"))), 2)

    def test_standard_output_needs_no_share(self):
        result = run("--csv", "-")
        self.assertEqual((result.returncode, seeds_in(result.stdout)), (0, ["seed", "1", "2"]))

    def test_folders_that_are_not_shared_are_refused(self):
        runtime = f"/run/user/{os.getuid()}"
        private = ["/", "/tmp", "/var/tmp", "/dev", "/dev/shm", f"/run/flatpak/app/{APP_ID}"]
        for folder in [HOME, HOME / "not/made", runtime, *private]:
            with self.subTest(folder):
                self.assert_refused(Path(folder, "out"))

    def test_the_current_folder_is_refused_until_it_is_shared(self):
        folder = self.make_folder(HOME)
        self.assertEqual(self.assert_refused("out", cwd=folder), '"$PWD"')
        self.assert_written(folder, ".", cwd=folder, shares=[folder])

    def test_the_suggested_share_works(self):
        folder = self.make_folder(HOME, "my results ") / "not made"
        share = self.assert_refused(folder / "out").strip("'")
        self.assert_written(folder, shares=[share])

    def test_a_file_that_is_not_shared_is_read_with_the_suggested_share(self):
        folder = self.make_folder(HOME, "my games ")
        for command, sample in ("review", "match-v1.json"), ("lesson", "lesson-v1.lesson"):
            line = [
                "--command=thinkaloud-cli",
                APP_ID,
                command,
                shutil.copy(SAMPLES / sample, folder),
            ]
            refusal = subprocess.run(
                ["flatpak", "run", *line], check=False, capture_output=True, text=True
            )
            share = re.search(
                r"outside the Flatpak .* --filesystem='(.*)' --command", refusal.stderr
            )
            self.assertTrue(share, refusal.stderr)
            subprocess.check_output(["flatpak", "run", f"--filesystem={share[1]}", *line])

    def test_a_relative_output_says_where_it_went(self):
        folder = self.make_folder(HOME)
        result = run("--csv", f"{folder.name}/out", cwd=self.make_folder("/tmp"), shares=["home"])
        self.assertIn(f"Writing to {folder}/out.", result.stderr)
        self.assertTrue((folder / "out").exists())
        self.assertNotIn("Writing to", run("--csv", "out", cwd=folder, shares=[folder]).stderr)

    def test_shared_folders_are_written(self):
        for parent in HOME, "/tmp", "/var/tmp":
            with self.subTest(parent):
                folder = self.make_folder(parent)
                self.assert_written(folder, shares=[folder])

    def test_wide_shares_are_written(self):
        for share, parent in ("home", HOME), ("/tmp", "/tmp"):
            with self.subTest(share):
                self.assert_written(self.make_folder(parent), shares=[share])

    def test_a_shared_folder_in_memory_is_written(self):
        # On many systems, the host's /tmp is one.
        folder = self.make_folder(HOME)
        script = 'mount -t tmpfs tmpfs "$0" && "$@" >&2 && cat "$0/out"'
        wrapper = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, folder]
        result = run("--csv", folder / "out", shares=[folder], wrapper=wrapper)
        self.assertEqual(seeds_in(result.stdout), ["seed", "1", "2"], result.stderr)

    def test_the_apps_own_data_is_written(self):
        DATA.mkdir(parents=True, exist_ok=True)
        self.assert_written(self.make_folder(DATA))

    def test_ways_out_of_a_shared_folder_are_refused(self):
        folder = self.make_folder(HOME)
        (folder / "link").symlink_to(HOME / "out")
        for path in f"{folder}-too", folder / "../out", folder / "new/../../out", folder / "link":
            with self.subTest(path):
                self.assert_refused(path, shares=[folder])

    def test_what_flatpak_hides_in_a_shared_home_is_refused(self):
        self.assert_refused(HOME / ".var/app/out", shares=["home"])


class Scripts(unittest.TestCase):
    def start(self, source, *options):
        """The app can see the script's folder, and has the network. The script has neither."""
        folder = tempfile.TemporaryDirectory(dir=HOME)
        self.addCleanup(folder.cleanup)
        script = Path(folder.name, "script.py")
        script.write_text(source.replace("FOLDER", folder.name))
        flatpak = ["flatpak", "run", f"--filesystem={folder.name}", *options, *COMMAND_LINE[:2]]
        explain = ["explain", "2048", "--position", "2,2/0,0", "--agent", script, "--json"]
        pipe = subprocess.PIPE
        return subprocess.Popen([*flatpak, *explain], stdout=pipe, stderr=pipe, text=True)

    def assert_all_end(self):
        wait_for(lambda: not is_running(), "the script's sandbox to end")

    def test_a_heuristic_plays_with_no_further_permission(self):
        source = "from thinkaloud import term\n@term\ndef right(board): return board[0][1]\n"
        answer, complaint = self.start(source + "DEPTH = 1").communicate()
        self.assertEqual(json.loads(answer or "{}").get("move"), "right", complaint)
        self.assert_all_end()

    def test_a_script_reaches_less_than_the_app(self):
        server = socket.create_server(("127.0.0.1", 0))
        self.addCleanup(server.close)
        source = (
            "import os, socket\ndef choose(state):\n"
            f"    print(os.path.exists('FOLDER'), os.path.exists('{DATA}/data'))\n"
            f"    print(socket.socket().connect_ex({server.getsockname()}) == 0)\n"
            "    return 'left'\n"
        )
        answer, complaint = self.start(source, "--share=network").communicate()
        self.assertEqual(json.loads(answer or "{}").get("summary"), "False False False", complaint)

    def test_an_endless_loop_is_stopped_at_its_line(self):
        _, complaint = self.start("def choose(state):\n    while True: pass").communicate()
        self.assertIn("Line 2: Stopped after 5 s", complaint)
        self.assert_all_end()

    def test_a_script_that_ignores_its_timers_ends_too(self):
        source = (
            "import os, signal, time\ndef choose(state):\n"
            "    signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())\n"
            "    os.write(3, b'?' * 99)\n    time.sleep(200)\n"
        )
        self.assertIn("makes no sense", self.start(source).communicate()[1])
        self.assert_all_end()


if __name__ == "__main__":
    unittest.main(verbosity=2)

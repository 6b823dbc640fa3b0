"""What the app asks of the desktop: to stay awake, and to write its settings."""

import signal
import subprocess
import sys
import time
import unittest
from pathlib import Path

import tour
from case import WindowCase
from driver import wait_for, xdotool

SUSPEND, IDLE = 4, 8


class Desktop(WindowCase):
    def start_portal(self):
        """Returns a function that lists what is inhibited now."""
        state = self.app.home / "inhibited"
        script = Path(__file__).with_name("inhibit_portal.py")
        portal = subprocess.Popen([sys.executable, script, state])
        self.addCleanup(portal.wait)
        self.addCleanup(portal.kill)
        wait_for(state.exists, "the portal")
        if "GDK_DEBUG" not in self.app.environment:  # Newer GTK trusts only an installed portal.
            self.app.environment["GDK_DEBUG"] = "portals"
        return lambda: sorted(map(int, state.read_text().split()))

    def test_it_stays_awake_while_it_presents_or_works(self):
        inhibited = self.start_portal()

        def expect(*flags):
            wait_for(lambda: inhibited() == list(flags), f"the flags {flags} to be inhibited")

        app = self.open_lab("2048", 10000, {"A": "expectimax", "B": "random"})
        for flags in ([SUSPEND], []):
            tour.act(app, "lab.run")
            expect(*flags)
        self.open_tab("Learning")
        for button, flags in ("Train", [SUSPEND]), ("Stop", []):
            self.press_by_key(button)
            expect(*flags)
        app.keys("F5")
        expect(IDLE)
        app.keys("F5")
        expect()

    def test_a_resize_and_a_slider_are_written_in_batches_and_kept_at_logout(self):
        app = self.open_game()
        window = xdotool("getactivewindow")
        app.tab_to(app.find("Speed", "slider"))
        written = set()
        began = time.monotonic()
        for step in range(40):
            xdotool("windowsize", window, 1000 - 3 * step, 700)
            app.keys("Right")
            written.add(app.keyfile.read_text())
        # One write in half a second at most, however slow the machine is.
        self.assertLessEqual(len(written), 2 + 2 * (time.monotonic() - began))
        xdotool("windowsize", "--sync", window, 800, 700)
        app.keys("End")
        app.process.send_signal(signal.SIGTERM)
        app.process.wait()
        self.assertEqual((app.stored("", "window-width"), app.stored("", "speed")), (800, 100))


if __name__ == "__main__":
    unittest.main()

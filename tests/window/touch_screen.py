"""Fingers for the app. Xvfb has no touch screen, so this plays the browser's part for Broadway,
GTK's backend for the web, over a socket in the app's scratch home."""

import contextlib
import os
import socket
import struct
import subprocess
import threading
from pathlib import Path

from driver import wait_for

TOUCH_EVENT = 5
DOWN, MOVE, UP = range(3)
WINDOW = 1
HANDSHAKE = (
    "GET /socket HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\n"
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Protocol: broadway\r\n\r\n"
)


class TouchScreen:
    def __init__(self, app):
        self.app = app
        self.address = app.home / "broadway"
        self.socket = socket.socket(socket.AF_UNIX)
        self.milliseconds = 0
        display = Path(os.environ["XDG_RUNTIME_DIR"], "broadway1.socket")
        display.unlink(missing_ok=True)
        command = ["gtk4-broadwayd", "--unixsocket", self.address, ":0"]
        self.server = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        wait_for(lambda: self.address.exists() and display.exists(), "Broadway")

    def start_app(self, *names):
        """Returns the middle of each named widget. Broadway has no accessibility, so they are
        looked up on X first, in a window without a shadow."""
        app = self.app
        (app.home / "config/gtk-4.0/gtk.css").write_text("window { box-shadow: none; }")
        app.start()
        places = [app.find(name).extents for name in names]
        app.quit()
        app.environment |= {"GDK_BACKEND": "broadway", "BROADWAY_DISPLAY": ":0"}
        del app.environment["GSK_RENDERER"]
        with open(app.home / "log", "w") as log:
            app.process = subprocess.Popen(app.command, env=app.environment, stderr=log)
        wait_for(lambda: app.settle() is not None, "the app")
        self.connect()
        return [(x + width // 2, y + height // 2) for x, y, width, height in places]

    def connect(self):
        def discard_drawing():
            with contextlib.suppress(OSError):
                while self.socket.recv(1 << 16):
                    pass

        self.socket.connect(str(self.address))
        self.socket.sendall(HANDSHAKE.encode())
        self.socket.recv(1)
        threading.Thread(target=discard_drawing, daemon=True).start()

    def touch(self, phase, finger, point):
        self.milliseconds += 20
        fields = (TOUCH_EVENT, 0, self.milliseconds, phase, WINDOW, finger, finger == 1)
        event = struct.pack(">12i", *fields, *point, *point, 0)
        self.socket.sendall(bytes([0x82, 0x80 | len(event), 0, 0, 0, 0]) + event)

    def tap(self, point):
        self.touch(DOWN, 1, point)
        self.touch(UP, 1, point)

    def pinch(self, first, second, slide=1):
        """The second finger lifts first, and the other then slides a little before it lifts."""
        end = (first[0] + slide, first[1])
        for step in (DOWN, 1, first), (DOWN, 2, second), (UP, 2, second), (MOVE, 1, first):
            self.touch(*step)
        self.touch(MOVE, 1, end)
        self.touch(UP, 1, end)

    def close(self):
        self.server.kill()
        self.server.wait()
        self.socket.close()

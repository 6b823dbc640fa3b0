"""The widgets of running apps, as a screen reader sees them through AT-SPI.

These are plain D-Bus calls. pyatspi keeps a cache that goes stale, and can crash when an app quits.
"""

from functools import cache

from gi.repository import Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"
ROOT = "/org/a11y/atspi/accessible/root"
# By number, since GTK's own names for them change between releases.
ROLES = {
    11: "combo box",
    27: "image",
    29: "label",
    32: "list item",
    37: "page tab",
    39: "panel",
    43: "push button",
    49: "scroll pane",
    51: "slider",
    61: "text",
    62: "toggle button",
    75: "application",
}
FOCUSED = 12
SELECTED = 23
WINDOW_COORDINATES = 1
TIMEOUT_MILLISECONDS = 20000


def call(bus, destination, path, interface, method, arguments=None):
    flags = Gio.DBusCallFlags.NONE
    reply = bus.call_sync(
        destination, path, interface, method, arguments, None, flags, TIMEOUT_MILLISECONDS
    )
    return reply.unpack()[0]


@cache
def accessibility_bus():
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    address = call(session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress")
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
    )


class Widget:
    """Asks the app afresh every time. A widget that has gone raises GLib.Error."""

    def __init__(self, owner, path):
        self.address = (owner, path)

    def call(self, method, arguments=None, interface=ACCESSIBLE):
        return call(accessibility_bus(), *self.address, interface, method, arguments)

    def get(self, name):
        arguments = GLib.Variant("(ss)", (ACCESSIBLE, name))
        return self.call("Get", arguments, "org.freedesktop.DBus.Properties")

    @property
    def name(self):
        return self.get("Name")

    @property
    def role(self):
        return ROLES.get(self.call("GetRole"), "other")

    @property
    def parent(self):
        return Widget(*self.get("Parent"))

    @property
    def children(self):
        # Not GetChildren, which in GTK 4.8 leaves out a stack's pages, and so their names.
        indexes = [GLib.Variant("(i)", (index,)) for index in range(self.get("ChildCount"))]
        return [Widget(*self.call("GetChildAtIndex", index)) for index in indexes]

    @property
    def extents(self):
        """x, y, width and height."""
        arguments = GLib.Variant("(u)", (WINDOW_COORDINATES,))
        return self.call("GetExtents", arguments, "org.a11y.atspi.Component")

    def has_state(self, state):
        return bool(self.call("GetState")[0] >> state & 1)


def applications():
    return Widget("org.a11y.atspi.Registry", ROOT).children


def walk(widget, closed_tabs=None):
    """Every widget on screen. GTK leaves hidden ones out, but not the pages of closed tabs."""
    closed_tabs = set() if closed_tabs is None else closed_tabs
    try:
        role = widget.role
        if role == "page tab" and not widget.has_state(SELECTED):
            closed_tabs.add(widget.name)
        if role in ("panel", "scroll pane") and widget.name in closed_tabs:
            return
        name, children = widget.name, widget.children
    except GLib.Error:
        return  # It went away while it was being read.
    yield widget, name, role
    for child in children:
        yield from walk(child, closed_tabs)

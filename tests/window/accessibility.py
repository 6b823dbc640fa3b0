"""The widgets of running apps, as a screen reader sees them through AT-SPI.

These are plain D-Bus calls. pyatspi keeps a cache that goes stale, and can crash when an app quits.
"""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from gi.repository import Gio, GLib

TEXT = "org.a11y.atspi.Text"
ACCESSIBLE = "org.a11y.atspi.Accessible"
ACTION = "org.a11y.atspi.Action"
ROOT = "/org/a11y/atspi/accessible/root"
CACHE = "/org/a11y/atspi/cache"
# By number, since GTK's own names for them change between releases.
ROLES = {
    11: "combo box",
    16: "dialog",
    27: "image",
    29: "label",
    32: "list item",
    37: "page tab",
    39: "panel",
    43: "push button",
    49: "scroll pane",
    51: "slider",
    55: "table",
    56: "table cell",
    61: "text",
    62: "toggle button",
    75: "application",
    91: "tree item",
}
CONTROLS = set(ROLES.values()) - {"panel", "scroll pane", "application", "dialog"}
FOCUSABLE = 11
FOCUSED = 12
SELECTED = 23
SENSITIVE = 24
WINDOW_COORDINATES = 1
TIMEOUT_MILLISECONDS = 60000


def call(bus, destination, path, interface, method, arguments=None):
    flags = Gio.DBusCallFlags.NONE
    reply = bus.call_sync(
        destination, path, interface, method, arguments, None, flags, TIMEOUT_MILLISECONDS
    )
    return next(iter(reply.unpack()), None)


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

    def get(self, name, interface=ACCESSIBLE):
        arguments = GLib.Variant("(ss)", (interface, name))
        return self.call("Get", arguments, "org.freedesktop.DBus.Properties")

    @property
    def name(self):
        return self.get("Name")

    @property
    def description(self):
        return self.get("Description")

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

    @property
    def text(self):
        span = GLib.Variant("(ii)", (0, self.get("CharacterCount", TEXT)))
        return self.call("GetText", span, TEXT)

    def has_state(self, state):
        return bool(self.call("GetState")[0] >> state & 1)

    @property
    def actions(self):
        """The names of those that are enabled."""
        if ACTION not in self.call("GetInterfaces"):
            return []
        return [name for name, _, _ in self.call("GetActions", interface=ACTION)]

    def do(self, action):
        self.call("DoAction", GLib.Variant("(i)", (self.actions.index(action),)), ACTION)

    def click(self):
        self.call("DoAction", GLib.Variant("(i)", (0,)), ACTION)


class Listener:
    """Collects what a screen reader is told to say: announcements, or on GTK before 4.14, new
    descriptions."""

    def __init__(self):
        self.heard = []
        bus = accessibility_bus()
        for event in ("object:announcement", "object:property-change:accessible-description"):
            registry = "org.a11y.atspi.Registry"
            arguments = GLib.Variant("(sass)", (event, [], ""))
            call(bus, registry, "/org/a11y/atspi/registry", registry, "RegisterEvent", arguments)
        self.subscription = bus.signal_subscribe(
            None, "org.a11y.atspi.Event.Object", None, None, None, 0, self.on_event
        )

    def on_event(self, bus, sender, path, interface, signal, arguments):
        detail, _, _, text, _ = arguments.unpack()
        if (signal == "Announcement" or detail == "accessible-description") and text:
            self.heard.append(text.strip())

    def listen(self):
        """All that it has heard so far."""
        while GLib.MainContext.default().iteration(False):
            pass
        return self.heard

    def close(self):
        accessibility_bus().signal_unsubscribe(self.subscription)


def applications():
    return Widget("org.a11y.atspi.Registry", ROOT).children


class Reading(NamedTuple):
    name: str
    role: str
    child_count: int


class Snapshot:
    """The widgets of an app at one moment, from a single call. Asking each takes fifty times as
    long. GTK lists only those that have been asked about before, so the rest are asked directly."""

    def __init__(self, owner):
        self.owner, self.items, self.children = owner, {}, defaultdict(list)
        reply = accessibility_bus().call_sync(
            owner, CACHE, "org.a11y.atspi.Cache", "GetItems", None, None, 0, TIMEOUT_MILLISECONDS
        )
        items = reply.get_child_value(0)
        for item in map(items.get_child_value, range(items.n_children())):
            path, parent = (item.get_child_value(i).get_child_value(1).get_string() for i in (0, 2))
            self.items[path] = item
            self.children[parent].append((item.get_child_value(3).get_int32(), path))

    def read(self, widget):
        item = self.items.get(widget.address[1])
        if item is None or widget.address[1] == ROOT:
            return Reading(widget.name, widget.role, widget.get("ChildCount"))
        return Reading(
            item.get_child_value(6).get_string(),
            ROLES.get(item.get_child_value(7).get_uint32(), "other"),
            item.get_child_value(4).get_int32(),
        )

    def has_state(self, widget, state):
        if (item := self.items.get(widget.address[1])) is None:
            return widget.has_state(state)
        return bool(item.get_child_value(9).get_child_value(0).get_uint32() >> state & 1)

    def list_children(self, widget, count):
        known = sorted(child for child in self.children[widget.address[1]] if child[0] >= 0)
        if [place for place, _ in known] != list(range(count)):
            return widget.children
        return [Widget(self.owner, path) for _, path in known]


def walk(top, unopened=(), snapshot=None):
    """Every widget on screen, with its name and role. GTK leaves hidden ones out, but not the pages
    of closed tabs. It does not look inside the `unopened` roles."""
    snapshot, closed_tabs, waiting = snapshot or Snapshot(top.address[0]), set(), [top]
    while waiting:
        widget = waiting.pop()
        try:
            name, role, count = snapshot.read(widget)
            if role == "page tab" and not snapshot.has_state(widget, SELECTED):
                closed_tabs.add(name)
            if role in ("panel", "scroll pane") and name in closed_tabs:
                continue
            if role not in unopened:
                waiting += reversed(snapshot.list_children(widget, count))
        except GLib.Error:
            continue  # It went away while it was being read.
        yield widget, name, role


def walk_from_top(widget):
    """Last children first, since they are drawn over the others."""
    yield widget
    for child in reversed(widget.children):
        yield from walk_from_top(child)

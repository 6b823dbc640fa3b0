"""The widgets of running apps, as a screen reader sees them through AT-SPI.

These are plain D-Bus calls. pyatspi keeps a cache that goes stale, and can crash when an app quits.
"""

from functools import cache
from typing import NamedTuple

from gi.repository import Gio, GLib

TEXT = "org.a11y.atspi.Text"
ACCESSIBLE = "org.a11y.atspi.Accessible"
ACTION = "org.a11y.atspi.Action"
PROPERTIES = "org.freedesktop.DBus.Properties"
ALL_OF_IT = GLib.Variant("(s)", (ACCESSIBLE,))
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


def call_raw(bus, destination, path, interface, method, arguments=None):
    flags = Gio.DBusCallFlags.NONE
    return bus.call_sync(
        destination, path, interface, method, arguments, None, flags, TIMEOUT_MILLISECONDS
    )


def call(*arguments):
    reply = call_raw(*arguments)
    return reply.get_child_value(0).unpack() if reply.n_children() else None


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
        return self.call("Get", arguments, PROPERTIES)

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


def unpack_list(reply):
    """One level only, since PyGObject is slow to unpack the rest."""
    items = reply.get_child_value(0)
    return map(items.get_child_value, range(items.n_children()))


def read_path(reference):
    return reference.get_child_value(1).get_string()


class Reading(NamedTuple):
    name: str
    child_count: int
    parent: str


class Snapshot:
    """The names, roles and states of an app's widgets, from a single call, which is far quicker
    than asking each. GTK lists only those that it was asked about before; the rest are asked."""

    def __init__(self, owner):
        items = call_raw(accessibility_bus(), owner, CACHE, "org.a11y.atspi.Cache", "GetItems")
        self.items = {read_path(item.get_child_value(0)): item for item in unpack_list(items)}
        self.readings = {}

    def read(self, widget):
        path = widget.address[1]
        if path not in self.readings:
            self.readings[path] = self.ask(widget) or self.look_up(path)
        return self.readings[path]

    def ask(self, widget):
        """None if the snapshot has the answer."""
        if widget.address[1] == ROOT:
            return Reading(widget.name, widget.get("ChildCount"), None)
        if widget.address[1] in self.items:
            return None
        found = call_raw(accessibility_bus(), *widget.address, PROPERTIES, "GetAll", ALL_OF_IT)
        get = found.get_child_value(0).lookup_value
        return Reading(
            get("Name").get_string(), get("ChildCount").get_int32(), read_path(get("Parent"))
        )

    def look_up(self, path):
        get = self.items[path].get_child_value
        return Reading(get(6).get_string(), get(4).get_int32(), read_path(get(2)))

    def read_role(self, widget):
        if (item := self.items.get(widget.address[1])) is None or widget.address[1] == ROOT:
            return widget.role
        return ROLES.get(item.get_child_value(7).get_uint32(), "other")

    def has_state(self, widget, state):
        if (item := self.items.get(widget.address[1])) is None:
            return widget.has_state(state)
        return bool(item.get_child_value(9).get_child_value(0).get_uint32() >> state & 1)

    def list_children(self, widget, count):
        """In one call, unless that passes over the pages of a stack."""
        owner, parent = widget.address
        if count == 0:
            return []
        listed = call_raw(accessibility_bus(), owner, parent, ACCESSIBLE, "GetChildren")
        children = [Widget(owner, read_path(child)) for child in unpack_list(listed)]
        if len(children) == count and all(self.read(child).parent == parent for child in children):
            return children
        return widget.children


def walk(top, unopened=(), snapshot=None):
    """Every widget on screen, with its name and role. GTK leaves hidden ones out, but not the pages
    of closed tabs. It does not look inside the `unopened` roles."""
    snapshot, closed_tabs, waiting = snapshot or Snapshot(top.address[0]), set(), [top]
    while waiting:
        widget = waiting.pop()
        try:
            name, count, _ = snapshot.read(widget)
            role = snapshot.read_role(widget)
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

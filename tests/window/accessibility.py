"""The widgets of running apps, as a screen reader sees them through AT-SPI.

These are plain D-Bus calls. pyatspi keeps a cache that goes stale, and can crash when an app quits.
"""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from gi.repository import Gio, GLib

TEXT = "org.a11y.atspi.Text"
ACCESSIBLE = "org.a11y.atspi.Accessible"
ACTION = "org.a11y.atspi.Action"
EVENTS = "org.a11y.atspi.Event.Object"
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


def register_for(event):
    """Newer GTK sends events only if someone has."""
    registry = "org.a11y.atspi.Registry"
    where = registry, "/org/a11y/atspi/registry", registry
    call(accessibility_bus(), *where, "RegisterEvent", GLib.Variant("(sass)", (event, [], "")))


def take_in_events():
    while GLib.MainContext.default().iteration(False):
        pass


class Listener:
    """Collects what a screen reader is told to say: announcements, or on GTK before 4.14, new
    descriptions."""

    def __init__(self):
        self.heard = []
        register_for("object:announcement")
        register_for("object:property-change:accessible-description")
        self.subscription = accessibility_bus().signal_subscribe(
            None, EVENTS, None, None, None, 0, self.on_event
        )

    def on_event(self, bus, sender, path, interface, signal, arguments):
        detail, _, _, text, _ = arguments.unpack()
        if (signal == "Announcement" or detail == "accessible-description") and text:
            self.heard.append(text.strip())

    def listen(self):
        """All that it has heard so far."""
        take_in_events()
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
    role: str
    index: int = -1
    states: int | None = None


@lru_cache(maxsize=2000)
def read_item(serialised):
    """One widget of a snapshot, with its path. Most are as they were the time before."""
    kind = GLib.VariantType("((so)(so)(so)iiassusau)")
    get = GLib.Variant.new_from_bytes(kind, GLib.Bytes(serialised), True).get_child_value
    return read_path(get(0)), Reading(
        name=get(6).get_string(),
        child_count=get(4).get_int32(),
        parent=read_path(get(2)),
        role=ROLES.get(get(7).get_uint32(), "other"),
        index=get(3).get_int32(),
        states=get(9).get_child_value(0).get_uint32(),
    )


class Families:
    """The children that each widget had when it was last asked. Asking is most of the cost of
    reading a window, so an answer is kept until the app says that it changed, or a snapshot shows
    that it did. Neither is enough alone: GTK is silent about widgets that nobody asked about."""

    def __init__(self):
        self.known = {}
        register_for("object:children-changed")
        accessibility_bus().signal_subscribe(
            None, EVENTS, "ChildrenChanged", None, None, 0, self.forget
        )

    def forget(self, bus, sender, path, interface, signal, arguments):
        self.known.pop((sender, path), None)


families = cache(Families)


class Snapshot:
    """The names, roles and states of an app's widgets, from a single call, which is far quicker
    than asking each. GTK lists only those that it was asked about before; the rest are asked."""

    def __init__(self, owner):
        self.families = families().known
        items = call_raw(accessibility_bus(), owner, CACHE, "org.a11y.atspi.Cache", "GetItems")
        take_in_events()
        self.readings = dict(
            read_item(item.get_data_as_bytes().get_data()) for item in unpack_list(items)
        )
        self.readings.pop(ROOT, None)
        self.places = defaultdict(dict)
        for path, reading in self.readings.items():
            self.places[reading.parent][path] = reading.index

    def read(self, widget):
        path = widget.address[1]
        if path not in self.readings:
            self.readings[path] = self.ask(widget)
        return self.readings[path]

    @staticmethod
    def ask(widget):
        if widget.address[1] == ROOT:
            return Reading(widget.name, widget.get("ChildCount"), None, "application")
        found = call_raw(accessibility_bus(), *widget.address, PROPERTIES, "GetAll", ALL_OF_IT)
        get = found.get_child_value(0).lookup_value
        name, count = get("Name").get_string(), get("ChildCount").get_int32()
        return Reading(name, count, read_path(get("Parent")), widget.role)

    def has_state(self, widget, state):
        states = self.read(widget).states
        return widget.has_state(state) if states is None else bool(states >> state & 1)

    def list_children(self, widget, count):
        if count == 0:
            return []
        places = self.places[widget.address[1]]
        places_then, children = self.families.get(widget.address, (None, []))
        if places_then != places or len(children) != count:
            children = self.ask_for_children(widget, count)
            if all(child.address[1] in places for child in children):
                self.families[widget.address] = places, children
            else:
                self.families.pop(widget.address, None)
        return children

    def ask_for_children(self, widget, count):
        """In one call, unless that passes over the pages of a stack."""
        owner, parent = widget.address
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
            name, count, _, role, _, _ = snapshot.read(widget)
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

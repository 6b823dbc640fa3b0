"""Stands in for the desktop's Inhibit portal, and keeps the flags in force in the file named."""

import sys
from itertools import count

from gi.repository import Gio, GLib

PORTAL, REQUEST = Gio.DBusNodeInfo.new_for_xml("""<node>
  <interface name="org.freedesktop.portal.Inhibit">
    <method name="Inhibit">
      <arg type="s"/><arg type="u"/><arg type="a{sv}"/><arg type="o" direction="out"/>
    </method>
    <method name="CreateMonitor">
      <arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>
    </method>
  </interface>
  <interface name="org.freedesktop.portal.Request"><method name="Close"/></interface>
</node>""").interfaces
PATH = "/org/freedesktop/portal/desktop"

in_force = {}
numbers = count()


def write_state(*_):
    GLib.file_set_contents(sys.argv[1], " ".join(map(str, in_force.values())).encode())


def answer(bus, sender, path, interface, method, arguments, call):
    if method == "Inhibit":
        request = f"{PATH}/request/{next(numbers)}"
        in_force[request] = arguments[1]
        bus.register_object(request, REQUEST, answer)
        call.return_value(GLib.Variant("(o)", (request,)))
    elif method == "CreateMonitor":  # Newer GTK asks to hear of a logout.
        call.return_value(GLib.Variant("(o)", (f"{PATH}/request/monitor",)))
    else:
        del in_force[path]
        call.return_value(None)
    write_state()


session = Gio.bus_get_sync(Gio.BusType.SESSION)
session.register_object(PATH, PORTAL, answer)
Gio.bus_own_name_on_connection(session, "org.freedesktop.portal.Desktop", 0, write_state, None)
GLib.MainLoop().run()

"""A walk past every page, tab and dialog. CI also takes it under the sanitizers and on Wayland."""

import re
import unittest
from itertools import islice

import tour
from accessibility import FOCUSABLE, SENSITIVE, Snapshot, walk
from case import WindowCase
from driver import wait_for

# GTK falls back on a type's name, and old releases leave a mnemonic's underscore in.
NO_NAME = re.compile(r"\s*|(Gtk|Adw|Ta)[A-Z0-9]\w+|.*_\w.*")


def takes_focus(snapshot, widget, role):
    """A list or a scrolled pane hands it on to what is inside, if it can."""
    if role == "application" or not (
        all(snapshot.has_state(widget, state) for state in (FOCUSABLE, SENSITIVE))
    ):
        return False
    inside = islice(walk(widget, snapshot=snapshot), 1, None)
    return not any(snapshot.has_state(inner, FOCUSABLE) for inner, _, _ in inside)


def shows_a_choice(widget, role):
    """GTK draws the choice in a closed drop-down with a list's item, which Tab passes over."""
    while "button" not in role and widget.role != "application":
        if widget.role == "combo box" or widget.name == "GtkListView":
            return role != "combo box"
        widget = widget.parent
    return False


class Names(WindowCase):
    def find_nameless(self):
        self.app.settle()
        snapshot = Snapshot(self.app.root.address[0])
        for widget, name, role in walk(self.app.root, snapshot=snapshot):
            if (
                NO_NAME.fullmatch(name)
                and takes_focus(snapshot, widget, role)
                and not shows_a_choice(widget, role)
            ):
                inside = [text[:30] for _, text, _ in walk(widget) if text]
                yield f"{role} “{name}” in “{widget.parent.name}” with {inside[:3]}"

    def find_lasting_faults(self, page):
        """A page that is still filling itself in can be misread, so a fault must be met again."""

        def read():
            return wait_for(lambda: [set(self.find_nameless())], page)[0]

        faults = read()
        return faults and faults & read()

    def test_all_that_takes_the_focus_has_a_name(self):
        tour.prepare(self.app)
        self.app.start()
        pages = (page for part in tour.PARTS for page in part(self.app))
        faults = {}
        for page in (page for page in pages if page != "about"):  # That one is libadwaita's.
            faults |= dict.fromkeys(self.find_lasting_faults(page), page)
        self.assertFalse(faults, "".join(f"\n{page}: {fault}" for fault, page in faults.items()))


if __name__ == "__main__":
    unittest.main()

"""Takes a picture of every page in each hard condition, and puts them on contact sheets.

Usage: survey.py FOLDER [CONDITION or PART…]
"""

import subprocess
import sys
import time
from pathlib import Path

import tour
from driver import WAYLAND_SCALE, App, xdotool

BORDER = 10  # What GTK draws around a window when there is no compositor.
LAPTOP = (1080, 720)
PHONE = (360, 600)
THINKING_SECONDS = 0.4  # Or a picture would show a panel before its agent has answered.
SLOWER_PAGES = {"lab-2": 3}  # In seconds. It first measures the players that its chart marks.
GERMAN = {"LC_ALL": "de_DE.UTF-8", "LANGUAGE": "de"}
CONDITIONS = {
    "wide": {"size": LAPTOP},
    "narrow": {"size": PHONE, "style": "dark"},
    "projector": {"size": (1920, 1080), "present": True},
    "large-text": {"size": (1366, 768), "text_scale": 2},
    "high-contrast": {"size": LAPTOP, "environment": {"ADW_DEBUG_HIGH_CONTRAST": "1"}},
    "right-to-left": {"size": LAPTOP, "environment": {"GTK_DEBUG": "invert-text-dir"}},
    "german": {"size": LAPTOP, "environment": GERMAN},
    "german-narrow": {"size": PHONE, "environment": GERMAN},
    "spanish-narrow": {"size": PHONE, "environment": GERMAN | {"LANGUAGE": "es"}},
}
# From Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
COLOUR_BLINDNESS = {
    "protanopia": "0.152 1.053 -0.205 0.115 0.786 0.099 -0.004 -0.048 1.052",
    "deuteranopia": "0.367 0.861 -0.228 0.280 0.673 0.047 -0.012 0.043 0.969",
    "tritanopia": "1.256 -0.077 -0.179 -0.078 0.931 0.148 0.005 0.691 0.304",
}


def start(app, size, style="light", text_scale=1, present=False, environment=None):
    tour.prepare(app)
    app.environment |= environment or {}
    app.scale_text(text_scale)
    app.store(style=style, window_width=size[0] + BORDER, window_height=size[1] + BORDER)
    app.start()
    if present:
        tour.act_on_window("present")


def take_pictures(folder, parts, size, **condition):
    """Yields their files, and tells of each page that pushes the window wider or taller."""
    app = App()
    try:
        start(app, size, **condition)
        process = app.process
        for page in (page for part in parts for page in part(app)):
            if condition.get("present") and app.process is not process:  # The tour restarted it.
                process = app.process
                tour.act_on_window("present")
            time.sleep(SLOWER_PAGES.get(page, THINKING_SECONDS))
            app.screenshot(folder / f"{page}.png")
            width, height = app.window_size()
            if not WAYLAND_SCALE and (width > size[0] + BORDER or height > size[1] + BORDER):
                print(f"{folder.name}: {page} needs {width - BORDER}×{height - BORDER}", flush=True)
                xdotool("getactivewindow", "windowsize", size[0] + BORDER, size[1] + BORDER)
            yield folder / f"{page}.png"
        app.quit()
    finally:
        app.close()


def make_sheets(stem, pictures, size):
    """Returns their files."""
    tile, cell = ("5x2", "370x610>") if size == PHONE else ("3x3", "660x450>")
    layout = ["-tile", tile, "-geometry", f"{cell}+4+4", "-background", "gray", "-depth", "8"]
    # Shrunk as they are read, since at full size they pass ImageMagick's limit on memory.
    small = [f"{picture}[{cell}]" for picture in pictures]
    subprocess.run(["montage", "-label", "%t", *small, *layout, f"{stem}-%d.png"], check=True)
    return sorted(stem.parent.glob(f"{stem.name}-[0-9].png"))


def simulate_colour_blindness(sheet):
    for name, matrix in COLOUR_BLINDNESS.items():
        recolour = ["-colorspace", "RGB", "-color-matrix", matrix, "-colorspace", "sRGB"]
        target = sheet.with_name(sheet.name.replace("wide", name))
        subprocess.run(["convert", sheet, *recolour, target], check=True)


def main(folder, *words):
    parts = {part.__name__: part for part in tour.PARTS}
    if unknown := set(words) - set(CONDITIONS) - set(parts):
        sys.exit(f"There is no “{unknown.pop()}”. Choose from: {' '.join([*CONDITIONS, *parts])}")
    chosen_parts = [parts[word] for word in words if word in parts] or tour.PARTS
    for name in [word for word in words if word in CONDITIONS] or CONDITIONS:
        stem = Path(folder, name)
        stem.mkdir(parents=True, exist_ok=True)
        for old in stem.parent.glob(f"{name}-[0-9].png"):
            old.unlink()
        pictures = list(take_pictures(stem, chosen_parts, **CONDITIONS[name]))
        for sheet in make_sheets(stem, pictures, CONDITIONS[name]["size"]):
            if name == "wide":
                simulate_colour_blindness(sheet)


main(*sys.argv[1:])

"""Writes what a software centre shows of the bundle: its AppStream catalogue and icons.

flatpak-builder's own step needs a tool that new SDKs lack in its old releases, and another on the
host in its new ones. This needs only Python, which every SDK has for Meson.
Usage: make_catalog.py PREFIX APP-ID
"""

import configparser
import gzip
import shutil
import sys
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, parse, tostring

LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
ICON_SIZES = (64, 128)


def keep_language(source: Element, language: str | None) -> Element:
    """A copy with only the paragraphs and list items in that language; None is English."""
    copy = Element(source.tag)
    copy.text = source.text
    for child in source:
        if child.tag in ("ul", "ol") or child.get(LANGUAGE) == language:
            copy.append(keep_language(child, language))
    return copy


def split_description(component: Element) -> None:
    """Metainfo translates each paragraph in place. A catalogue has a description per language."""
    (mixed,) = component.findall("description")
    component.remove(mixed)
    component.append(keep_language(mixed, None))
    for language in sorted({part.attrib[LANGUAGE] for part in mixed.iter() if part.get(LANGUAGE)}):
        description = keep_language(mixed, language)
        description.set(LANGUAGE, language)
        component.append(description)


def add_list(parent: Element, tag: str, items: str) -> None:
    for item in items.strip(";").split(";"):
        SubElement(parent, tag).text = item


def add_desktop_entry(component: Element, path: Path) -> None:
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(path, encoding="utf-8")
    entry = parser["Desktop Entry"]
    add_list(SubElement(component, "categories"), "category", entry["Categories"])
    add_list(SubElement(component, "keywords"), "keyword", entry["Keywords"])
    add_list(component.findall("provides")[0], "mediatype", entry["MimeType"])


def add_icons(component: Element, folder: Path, app_id: str) -> None:
    for size in ICON_SIZES:
        target = folder / f"{size}x{size}" / f"{app_id}.png"
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(Path(__file__).with_name(f"icon-{size}.png"), target)
        icon = SubElement(component, "icon", type="cached", width=str(size), height=str(size))
        icon.text = target.name


def main() -> None:
    share, app_id = Path(sys.argv[1], "share"), sys.argv[2]
    component = parse(share / "metainfo" / f"{app_id}.metainfo.xml").getroot()
    split_description(component)
    add_desktop_entry(component, share / "applications" / f"{app_id}.desktop")
    add_icons(component, share / "app-info/icons/flatpak", app_id)
    catalog = Element("components", version="0.14", origin="flatpak")
    catalog.append(component)
    target = share / "app-info/xmls" / f"{app_id}.xml.gz"
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(gzip.compress(tostring(catalog, "utf-8", xml_declaration=True), mtime=0))


if __name__ == "__main__":
    main()

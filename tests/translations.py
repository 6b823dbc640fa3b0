"""Checks that the template is current and every translation whole. --update merges them first."""

import gettext
import io
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TEMPLATE = "po/thinkaloud.pot"
# With no line numbers and no date, the files change only when a message does.
LAYOUT = ["--add-location=file", "--no-wrap"]
KEYWORDS = ["-k_", "-kN_", "-kC_:1c,2", "-kNC_:1c,2"]
# What a translation must have as often as its original.
KEPT = {
    "{figures}": r"\{[^{}]*\}",
    "*stars*": r"\*",
    "mnemonic": r"_(?=\w)",
    "options": r"--[a-z-]*[a-z]",
}


def run(*command):
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout


def extract():
    options = ["--from-code=UTF-8", "--add-comments=Translators", "--package-name=thinkaloud"]
    text = run("xgettext", *options, *KEYWORDS, *LAYOUT, "-f", "po/POTFILES", "-o", "-")
    return re.sub(rb'"POT-Creation-Date: .*\n', b"", text)


def update(catalogues):
    (ROOT / TEMPLATE).write_bytes(extract())
    for path in catalogues:
        run("msgmerge", "--quiet", *LAYOUT, "-o", path, path, TEMPLATE)
        run("msgattrib", "--no-obsolete", *LAYOUT, "-o", path, path)


def find_faults(path):
    try:
        run("msgcmp", path, TEMPLATE)  # This names each missing, empty or fuzzy entry.
        compiled = run("msgfmt", "--check", "-o", "-", path)
    except subprocess.CalledProcessError as error:
        yield f"{path} does not pass {error.cmd[0]}"
        return
    for key, translation in gettext.GNUTranslations(io.BytesIO(compiled))._catalog.items():
        original = key[0] if isinstance(key, tuple) else key
        for name, pattern in KEPT.items():
            if original and sorted(re.findall(pattern, original)) != sorted(
                re.findall(pattern, translation)
            ):
                yield f"{path}: “{translation}” must keep the {name} of “{original}”"


def main():
    languages = re.findall(r"^\w\S*", (ROOT / "po/LINGUAS").read_text(), re.MULTILINE)
    catalogues = [f"po/{language}.po" for language in languages]
    if sys.argv[1:] == ["--update"]:
        update(catalogues)
    faults = [fault for path in catalogues for fault in find_faults(path)]
    if extract() != (ROOT / TEMPLATE).read_bytes():
        faults.append(f"{TEMPLATE} is out of date: run build-aux/update-translations")
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()

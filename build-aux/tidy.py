"""Runs clang-tidy on C files, except those that it has found clean before in just this state.

Most of its time goes on GTK's and GLib's headers. So files that have nothing to do with each other
are first checked end to end, as one. Only if that finds something are they checked one by one.

Usage: tidy.py BUILD-FOLDER MEMORY-FOLDER FILE…
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import NamedTuple

TIDY = ["clang-tidy", "--quiet", f"--config-file={Path('.clang-tidy').resolve()}"]
MOST_IN_A_BATCH = 16
# Not the precompiled header, which would hide a missing include, nor the folder of one program.
KEPT_FLAG = re.compile(r"-(I(?!.*\.p$)|D|W|std=|isystem|m|pthread)")
# clang-format puts each of these at a fixed place in its line.
FUNCTION_OR_MACRO = re.compile(r"^(?:#define |(?=[a-z]\w* \())(\w+)", re.MULTILINE)
OTHER_NAME = re.compile(
    r"^(?:static [^=(\n]*?|\} |typedef .*?|struct |(?=\w)[^=(\n]*? )(\w+)(?:\[.*\])*(?: [={]|;)"
    r"|^  ([A-Z][A-Z0-9_]+)(?: =.*|,.*)?$",
    re.MULTILINE,
)


class Source(NamedTuple):
    path: str
    flags: list[str]
    key: str | None  # A hash of all that its result depends on, if it was built.


class Batch:
    """Files that define no name twice, and do not use each other's functions or macros."""

    def __init__(self, flags: list[str]) -> None:
        self.flags = flags
        self.sources: list[Source] = []
        self.defined: set[str] = set()
        self.offered: set[str] = set()
        self.used: set[str] = set()

    def take(self, source: Source) -> bool:
        defined, offered, used = list_names(source.path)
        is_full = len(self.sources) == MOST_IN_A_BATCH
        clashes = defined & self.defined or offered & self.used or used & self.offered
        if is_full or clashes or source.flags != self.flags:
            return False
        self.sources.append(source)
        self.defined |= defined
        self.offered |= offered
        self.used |= used
        return True


@cache
def list_names(path: str) -> tuple[set[str], set[str], set[str]]:
    """All that a file defines, those of them that would reach into another file, and its words."""
    text = Path(path).read_text()
    called = set(FUNCTION_OR_MACRO.findall(text))
    others = {"".join(groups) for groups in OTHER_NAME.findall(text)}
    offered = {name for name in called if name.startswith("ta_") or name.isupper()}
    return called | others, offered, set(re.findall(r"\w+", text))


@cache
def hash_file(path: str) -> str:
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()


def list_inputs(build: str) -> dict[str, list[str]]:
    """For each object file, all that the compiler read to make it."""
    listing = subprocess.check_output(["ninja", "-C", build, "-t", "deps"], text=True)
    blocks = (block.splitlines() for block in listing.split("\n\n") if "(VALID)" in block)
    return {head.split(":")[0]: [line.strip() for line in lines] for head, *lines in blocks}


def list_sources(build: str) -> dict[str, Source]:
    version = subprocess.check_output([TIDY[0], "--version"], text=True).split("\n")[0]
    tool = [version, hash_file(".clang-tidy"), hash_file(__file__)]
    inputs = list_inputs(build)
    sources: dict[str, Source] = {}
    for entry in json.loads(Path(build, "compile_commands.json").read_text()):
        words = shlex.split(entry["command"].replace("-iquote ", "-I"))
        flags = [word for word in words if KEPT_FLAG.match(word)]
        read = [path for path in inputs.get(entry["output"], []) if not path.endswith(".gch")]
        contents = [hash_file(os.path.join(build, path)) for path in read]
        state = json.dumps([tool, flags, contents]).replace(os.getcwd(), "")
        key = hashlib.sha256(state.encode()).hexdigest() if read else None
        path = os.path.normpath(os.path.join(build, entry["file"]))
        sources.setdefault(path, Source(path, flags, key))
    return sources


def make_batches(sources: list[Source]) -> list[Batch]:
    batches: list[Batch] = []
    for source in sources:
        if not any(batch.take(source) for batch in batches):
            batches.append(Batch(source.flags))
            batches[-1].take(source)
    return batches


def find_faults(build: str, path: str, flags: list[str]) -> str | None:
    command = [*TIDY, os.path.relpath(path, build), "--", *flags]
    command.append("-Wno-unknown-warning-option")
    result = subprocess.run(command, cwd=build, check=False, capture_output=True, text=True)
    return result.stdout + result.stderr if result.returncode != 0 else None


def is_clean_as_one(build: str, batch: Batch) -> bool:
    with tempfile.NamedTemporaryFile("w", suffix=".c", dir=build) as joined:
        joined.writelines(Path(source.path).read_text() for source in batch.sources)
        joined.flush()
        return find_faults(build, joined.name, [*batch.flags, "-Wno-shadow"]) is None


def main(build: str, memory: str, *files: str) -> int:
    known = list_sources(build)
    Path(memory).mkdir(parents=True, exist_ok=True)
    sources = [known[file] for file in files]
    unknown = [each for each in sources if not (each.key and Path(memory, each.key).exists())]

    def count_faulty(batch: Batch) -> int:
        is_clean = len(batch.sources) > 1 and is_clean_as_one(build, batch)
        faulty = 0
        for source in batch.sources:
            if not is_clean and (faults := find_faults(build, source.path, source.flags)):
                print(faults, flush=True)
                faulty += 1
            elif source.key:
                Path(memory, source.key).touch()
        return faulty

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        faulty = sum(pool.map(count_faulty, make_batches(unknown)))
    print(f"clang-tidy: {len(files) - len(unknown)} known to be clean, {len(unknown)} checked")
    return int(faulty > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

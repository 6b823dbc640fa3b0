"""Runs clang-tidy on C files, except those that it has found clean before in just this state.

Usage: tidy.py BUILD-FOLDER MEMORY-FOLDER FILE…
"""

import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

TIDY = ["clang-tidy", "--quiet", "--extra-arg=-Wno-unknown-warning-option"]


@cache
def hash_file(path: str) -> str:
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()


def list_inputs(build: str) -> dict[str, list[str]]:
    """For each object file, all that the compiler read to make it."""
    listing = subprocess.check_output(["ninja", "-C", build, "-t", "deps"], text=True)
    blocks = (block.splitlines() for block in listing.split("\n\n") if "(VALID)" in block)
    return {head.split(":")[0]: [line.strip() for line in lines] for head, *lines in blocks}


def make_keys(build: str) -> dict[str, str]:
    """For each source file that was built, a hash of all that its result depends on."""
    tool = [*TIDY, subprocess.check_output([TIDY[0], "--version"], text=True).split("\n")[0]]
    inputs = list_inputs(build)
    keys = {}
    for entry in json.loads(Path(build, "compile_commands.json").read_text()):
        if read := inputs.get(entry["output"]):
            command = entry["command"].replace(os.getcwd(), "").removeprefix("ccache ")
            contents = [hash_file(os.path.join(build, path)) for path in read]
            state = json.dumps([tool, hash_file(".clang-tidy"), command, contents])
            source = os.path.normpath(os.path.join(build, entry["file"]))
            keys[source] = hashlib.sha256(state.encode()).hexdigest()
    return keys


def main(build: str, memory: str, *files: str) -> int:
    keys = make_keys(build)
    Path(memory).mkdir(parents=True, exist_ok=True)
    unknown = [file for file in files if file not in keys or not Path(memory, keys[file]).exists()]

    def is_clean(file: str) -> bool:
        result = subprocess.run([*TIDY, "-p", build, file], check=False, capture_output=True)
        if result.returncode != 0:
            print(result.stdout.decode(), result.stderr.decode(), flush=True)
        elif file in keys:
            Path(memory, keys[file]).touch()
        return result.returncode == 0

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        faulty = list(pool.map(is_clean, unknown)).count(False)
    print(f"clang-tidy: {len(files) - len(unknown)} known to be clean, {len(unknown)} checked")
    return int(faulty > 0)


sys.exit(main(*sys.argv[1:]))

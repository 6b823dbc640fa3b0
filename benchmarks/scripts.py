"""What a script costs, in processor time. Usage: scripts.py THINKALOUD-CLI [GAMES]"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

Line = tuple[int, ...]
Board = tuple[Line, ...]

CLI = sys.argv[1]
GAMES = sys.argv[2] if len(sys.argv) > 2 else "200"
TOP = Path(__file__).parent.parent
ROUNDS = 3

HEURISTIC = """
@term(weight=3)
def empty(board):
    return sum(tile == 0 for row in board for tile in row)

@term(weight=-0.5)
def jumps(board):
    return sum(abs(a - b) for row in board for a, b in zip(row, row[1:]))

@term(weight=1)
def corner(board):
    return board[0][0]
"""

terms: list[tuple[Callable[[Board], float], float]] = []
exec(HEURISTIC, {"term": lambda weight: lambda function: terms.append((function, weight))})


def ask(*arguments: object) -> Any:
    command = [CLI, *map(str, arguments), "--json", "--threads", "1"]
    return json.loads(subprocess.check_output(command))


@cache
def slide(line: Line) -> Line:
    tiles, slid = [tile for tile in line if tile], []
    while tiles:
        tile = tiles.pop(0)
        slid.append(tile + tiles.pop(0) if tiles and tiles[0] == tile else tile)
    return (*slid, *[0] * (len(line) - len(slid)))


def list_moves(board: Board) -> dict[str, Board]:
    columns = tuple(zip(*board, strict=True))
    moves = {
        "up": tuple(zip(*map(slide, columns), strict=True)),
        "down": tuple(zip(*[slide(column[::-1])[::-1] for column in columns], strict=True)),
        "left": tuple(map(slide, board)),
        "right": tuple(slide(row[::-1])[::-1] for row in board),
    }
    return {move: after for move, after in moves.items() if after != board}


def choose_plainly(board: Board, depth: int, leaves: list[Board]) -> str:
    """Expectimax as a careful student would write it, with a cache for rows and for boards."""

    @cache
    def average(after: Board, depth: int) -> float:
        if depth == 0:
            leaves.append(after)
            return sum(weight * function(after) for function, weight in terms)
        values = [
            odds * best((*after[:y], (*row[:x], new, *row[x + 1 :]), *after[y + 1 :]), depth)
            for y, row in enumerate(after)
            for x, tile in enumerate(row)
            if tile == 0
            for new, odds in ((2, 0.9), (4, 0.1))
        ]
        return 2 * sum(values) / len(values)

    def best(board: Board, depth: int) -> float:
        return max((average(each, depth - 1) for each in list_moves(board).values()), default=-1e5)

    moves = list_moves(board)
    return max(moves, key=lambda move: average(moves[move], depth - 1))


def measure(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def compare_leaves(folder: Path, depth: int, count: int) -> None:
    text = (TOP / "tests/cases/2048-positions.txt").read_text()
    positions = [line for line in text.splitlines() if not line.startswith("#")][:count]
    boards = [tuple(tuple(map(int, row.split(","))) for row in p.split("/")) for p in positions]
    (folder / "positions.txt").write_text("\n".join(positions))
    (folder / "three.py").write_text("from thinkaloud import term\n" + HEURISTIC)
    leaves: list[Board] = []
    moves: list[str] = []
    plain = measure(lambda: moves.extend(choose_plainly(each, depth, leaves) for each in boards))
    bench = ["bench", "2048", "--agent", folder / "three.py", "--set", f"depth={depth}"]
    own, ours = [], []
    for _ in range(ROUNDS):
        own.append(measure(lambda: [list(map(function, leaves)) for function, _ in terms]))
        result = ask(*bench, "--positions", folder / "positions.txt")
        ours.append(result["cpu_seconds"])
    same = sum(a == b for a, b in zip(moves, result["moves"], strict=True))
    print(f"Depth {depth}, {len(leaves)} different leaves; the same move on {same} of {count}")
    for name, seconds in ("Its functions", min(own)), ("A script", min(ours)), ("Plain", plain):
        print(f"  {name:14}{seconds / len(leaves) * 1e6:6.1f} µs a leaf{seconds / min(own):6.2f} ×")


def compare_lines(folder: Path) -> None:
    preset = {"format": "thinkaloud-preset", "version": 1, "game": "2048", "name": "Built-in"}
    preset |= {"agent": "expectimax", "settings": {"evaluation": "lines"}}
    (folder / "lines.json").write_text(json.dumps(preset))
    files = folder / "lines.json", TOP / "src/games/2048/examples/6-lines.py"
    ranking = ask("rank", "2048", *files, "--set", "depth=2", "--games", GAMES)["ranking"]
    fastest = min(entry["milliseconds_a_move"] for entry in ranking)
    print(f"{GAMES} games at depth 2")
    for entry in ranking:
        each = entry["milliseconds_a_move"]
        print(
            f"  {entry['name']:14}{each * 1000:6.1f} µs a move{each / fastest:6.2f} ×"
            f"   mean {entry['mean']:.0f}"
        )


with tempfile.TemporaryDirectory() as scratch:
    compare_leaves(Path(scratch), 2, 200)
    compare_leaves(Path(scratch), 3, 40)
    compare_lines(Path(scratch))

"""A board of Matrix as a script sees it."""

from __future__ import annotations

from collections import namedtuple
from operator import itemgetter

SIDE = 9
CELLS = SIDE * SIDE

Board = namedtuple("Board", "rows piece points")


def read_board(packed: bytes) -> Board:
    rows = tuple([tuple(packed[first : first + SIDE]) for first in range(0, CELLS, SIDE)])
    piece = tuple(packed[CELLS : CELLS + 3])
    return Board(rows, piece if piece[0] else None, int.from_bytes(packed[CELLS + 3 :], "big"))


def read_boards(packed: bytes, size: int) -> list[Board]:
    return [read_board(packed[first : first + size]) for first in range(0, len(packed), size)]


def group_cells(down: int, across: int) -> list[list[int]]:
    """The lines on which down × row + across × column stays the same."""
    lines: dict[int, list[int]] = {}
    for cell in range(CELLS):
        lines.setdefault(down * (cell // SIDE) + across * (cell % SIDE), []).append(cell)
    return [line for line in lines.values() if len(line) >= 3]


LINES = [
    itemgetter(*line) for way in [(1, 0), (0, 1), (1, -1), (1, 1)] for line in group_cells(*way)
]


def list_lines(board: Board) -> list[tuple[int, ...]]:
    cells = sum(board.rows, ())
    return [line(cells) for line in LINES]

"""A board of 2048 as a script sees it: a tuple of rows of tile values, with 0 for an empty cell."""

from __future__ import annotations

from itertools import chain
from struct import iter_unpack

Line = tuple[int, ...]
Board = tuple[Line, ...]


class Rows(dict[bytes, Line]):
    """Turns ranks into tile values. The same rows come again and again, so it keeps them."""

    def __init__(self, base: int) -> None:
        self.base = base

    def __missing__(self, ranks: bytes) -> Line:
        if len(self) > 200_000:
            self.clear()
        self[ranks] = row = tuple([self.base**rank if rank else 0 for rank in ranks])
        return row


ROWS = {base: Rows(base) for base in range(2, 11)}


def read_boards(packed: bytes, size: int) -> list[Board]:
    height, width, base = packed[:3]
    ranks = chain.from_iterable(iter_unpack("3x" + f"{width}s" * height, packed))
    return list(zip(*[map(ROWS[base].__getitem__, ranks)] * height))  # noqa: B905


def list_lines(board: Board) -> Board:
    return (*board, *zip(*board))  # noqa: B905

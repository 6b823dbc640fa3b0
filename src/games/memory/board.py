"""A table of Memory as a script sees it."""

from __future__ import annotations

from collections import namedtuple

TAKEN = 255

Board = namedtuple("Board", "cards up my_pairs their_pairs")


def read_board(packed: bytes) -> Board:
    up, my_pairs, their_pairs = packed[:3]
    cards = {
        str(number): chr(ord("A") + face - 1) if face else None
        for number, face in enumerate(packed[3:], start=1)
        if face != TAKEN
    }
    return Board(cards, str(up) if up else None, my_pairs, their_pairs)


def read_boards(packed: bytes, size: int) -> list[Board]:
    return [read_board(packed[first : first + size]) for first in range(0, len(packed), size)]

"""A position of Alcatraz as a script sees it."""

from __future__ import annotations

from collections import namedtuple

Board = namedtuple("Board", "prisoner guards free_rooms column guard_columns clock me")


def read_board(packed: bytes) -> Board:
    prisoner, column, clock, seat = packed[:4]
    free_rooms = tuple([room for room, is_free in enumerate(packed[10:]) if is_free])
    me = ("prisoner", "guards")[seat]
    return Board(prisoner, tuple(packed[4:7]), free_rooms, column, tuple(packed[7:10]), clock, me)


def read_boards(packed: bytes, size: int) -> list[Board]:
    return [read_board(packed[first : first + size]) for first in range(0, len(packed), size)]

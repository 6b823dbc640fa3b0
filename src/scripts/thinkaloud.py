"""What a script can import. docs/python.md is the reference.

No rule of any game is written here. A State asks the engine what can happen next.
"""

from __future__ import annotations

from struct import Struct

# Importing these would double the time that a script takes to start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any

    from host import Engine

    Function = Callable[..., Any]

__all__ = ["State", "once", "term"]

_TURNS = ("me", "opponent", "chance")
_RESULTS = (None, "draw", "win", "loss")
_COUNTS = Struct("=III")
_FACTS = Struct("=ddBB")
_TAKES_ANY_NUMBER = 4  # inspect.CO_VARARGS

_terms: list[tuple[Function, float, str]] = []
_kept: dict[str, Any] = {}


def _find_code(function: Any) -> CodeType:
    """The code that the author wrote, beneath decorators such as functools.cache."""
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    return function.__code__


def _check_parameters(function: Any, subject: str) -> None:
    code = getattr(function, "__code__", None)
    if code is None or code.co_flags & _TAKES_ANY_NUMBER or hasattr(function, "__self__"):
        return
    if code.co_argcount == 0 or code.co_argcount - len(function.__defaults__ or ()) > 1:
        raise TypeError(f"{function.__name__}() must take one parameter, the {subject}")


def term(function: Function | None = None, *, weight: float = 1, each: str = "board") -> Function:
    """Makes a function a term of the heuristic. It gets a board, or with each="line" a line."""
    if function is not None and not callable(function):
        raise TypeError(f"write @term(weight={function!r})")
    if not isinstance(weight, (int, float)) or not abs(weight) <= 1e9:
        raise ValueError(f"weight must be a number from -1e9 to 1e9, not {weight!r}")
    if each not in ("board", "line"):
        raise ValueError(f'each must be "board" or "line", not {each!r}')

    def declare(function: Function) -> Function:
        _check_parameters(function, each)
        _terms.append((function, float(weight), each))
        return function

    if function is None:
        return declare
    return declare(function)


def once(function: Function) -> Function:
    """Keeps the result of a function without parameters from one decision to the next."""

    def recall() -> Any:
        if function.__qualname__ not in _kept:
            _kept[function.__qualname__] = function()
        return _kept[function.__qualname__]

    return recall


class _Branches:
    """The states that follow one state, as the engine lists them in scripts/states.c."""

    __slots__ = ("boards", "engine", "facts", "first", "names", "packed", "size")

    def __init__(self, engine: Engine, message: bytes) -> None:
        self.engine = engine
        self.first, count, self.size = _COUNTS.unpack_from(message)
        boards_at = _COUNTS.size + count * _FACTS.size
        names_at = boards_at + count * self.size
        self.facts: list[Any] = list(_FACTS.iter_unpack(message[_COUNTS.size : boards_at]))
        self.packed = message[boards_at:names_at]
        self.names = message[names_at:].decode().split("\0")[:count]
        self.boards: list[Any] = []


class State:
    """A position of the game, as this player may see it."""

    __slots__ = ("_branches", "_index", "_siblings", "_visited")

    def __init__(self, siblings: _Branches, index: int) -> None:
        self._siblings = siblings
        self._index = index
        self._branches: _Branches | None = None
        self._visited = False

    def _visit(self) -> tuple[float, float, int, int]:
        """Notes that the script has looked at this state, and returns what is known of it."""
        siblings = self._siblings
        if not self._visited:
            self._visited = True
            siblings.engine.visits.append(siblings.first + self._index)
        return siblings.facts[self._index]

    def _open(self) -> _Branches:
        if self._branches is None:
            engine = self._siblings.engine
            self._branches = _Branches(engine, engine.ask(b"B", self._siblings.first + self._index))
        return self._branches

    @property
    def board(self) -> Any:
        """The position as plain data."""
        siblings = self._siblings
        self._visit()
        if not siblings.boards:
            siblings.boards = siblings.engine.read_boards(siblings.packed, siblings.size)
        return siblings.boards[self._index]

    @property
    def position(self) -> str:
        """The position in notation."""
        self._visit()
        return self._siblings.engine.ask(b"P", self._siblings.first + self._index).decode()

    @property
    def gained(self) -> float:
        """The points of the move that led here."""
        points = self._visit()[1]
        return int(points) if points < 2**53 else points

    @property
    def turn(self) -> str:
        """Who is next: "me", "opponent" or "chance"."""
        return _TURNS[self._visit()[2]]

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._visit()[3] != 0

    @property
    def result(self) -> str | None:
        """At the end of the game "win", "loss" or "draw", for this player."""
        return _RESULTS[self._visit()[3]]

    @property
    def moves(self) -> list[str]:
        """The legal moves. There are none on chance's turn, or at the end of the game."""
        return [] if self.over or self.turn == "chance" else self._open().names.copy()

    def after(self, move: str) -> State:
        """The state after a move, before chance acts."""
        if self.turn == "chance":
            raise ValueError("it is chance's turn here: use outcomes(), not after()")
        branches = self._open()
        if str(move) not in branches.names:
            legal = ", ".join(branches.names) or "none, as the game is over"
            raise ValueError(f"{move!r} is illegal here: the legal moves are {legal}")
        state = State(branches, branches.names.index(str(move)))
        state._visit()
        return state

    def outcomes(self) -> list[tuple[float, State]]:
        """On chance's turn, all that can happen, as pairs of probability and state."""
        if self.turn != "chance":
            raise ValueError("it is not chance's turn here: use after(), not outcomes()")
        branches = self._open()
        return [(facts[0], State(branches, index)) for index, facts in enumerate(branches.facts)]

    def __deepcopy__(self, memo: Any) -> State:
        """A state never changes, and what a copy looked at would be missing from the tree."""
        return self

    def __repr__(self) -> str:
        return f"<State {self.position}>"

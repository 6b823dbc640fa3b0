"""My Snake

The built-in evaluation "snake", with the terms of SamuelZ12/2048-ai.
"""
from functools import cache
from thinkaloud import term

def rank(tile):
    return max(tile.bit_length() - 1, 0)

@cache
def slopes(line):
    """How far the ranks rise along a line, and how far they fall."""
    steps = [rank(b) - rank(a) for a, b in zip(line, line[1:]) if a and b]
    return sum(step for step in steps if step > 0), sum(-step for step in steps if step < 0)

@term(weight=1.5)
def empty(board):
    """Rewards empty cells, which leave room to move."""
    return sum(row.count(0) for row in board)

@term(weight=0.5, each="line")
def smoothness(line):
    """Rewards neighbours of similar size, which can merge sooner."""
    return -sum(slopes(line))

@term(weight=1)
def monotonicity(board):
    """Rewards tiles that grow in one direction, instead of going up and down."""
    total = 0
    for lines in board, zip(*board):
        rises, falls = zip(*map(slopes, lines))
        total -= min(sum(rises), sum(falls))
    return total

@term(weight=2)
def corner(board):
    """Rewards keeping the largest tile in a corner, out of the way."""
    top = max(map(max, board))
    return rank(top) if top in (board[0][0], board[0][-1], board[-1][0], board[-1][-1]) else 0

@term(weight=10)
def order(board):
    """Rewards large tiles early on a path that winds through the rows."""
    path = [tile for y, row in enumerate(board) for tile in (row[::-1] if y % 2 else row)]
    return sum(tile / 2**place for place, tile in enumerate(path))

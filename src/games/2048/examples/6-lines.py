"""My Lines

The built-in evaluation "lines", with the terms of nneonneo/2048-ai.
"""
from itertools import groupby
from thinkaloud import term

def rank(tile):
    return max(tile.bit_length() - 1, 0)

@term(weight=270, each="line")
def empty(line):
    """Rewards empty cells."""
    return line.count(0)

@term(weight=700, each="line")
def merges(line):
    """Rewards equal tiles that are in line and ready to merge."""
    runs = [len(list(run)) for _, run in groupby(tile for tile in line if tile)]
    return sum(length for length in runs if length > 1)

@term(weight=47, each="line")
def monotonicity(line):
    """Rewards lines that only rise or only fall, above all those with large tiles."""
    steps = [rank(b) ** 4 - rank(a) ** 4 for a, b in zip(line, line[1:])]
    return -min(sum(step for step in steps if step > 0), sum(-step for step in steps if step < 0))

@term(weight=11, each="line")
def size(line):
    """Charges for every tile, and more for large ones, so merging them pays."""
    return -sum(rank(tile) ** 3.5 for tile in line)

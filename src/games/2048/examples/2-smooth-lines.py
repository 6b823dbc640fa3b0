"""Smooth Lines"""
from thinkaloud import term

@term(weight=20, each="line")
def empty(line):
    """Rewards empty cells, which leave room to move."""
    return line.count(0)

@term(weight=-1, each="line")
def jumps(line):
    """Adds up how much neighbours differ. Similar tiles can merge sooner."""
    tiles = [tile for tile in line if tile]
    return sum(abs(a - b) for a, b in zip(tiles, tiles[1:]))

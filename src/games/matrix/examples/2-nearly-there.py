"""Nearly There"""
from thinkaloud import term

@term(weight=1)
def points(board):
    """The points of the runs that have scored."""
    return board.points

@term(weight=0.5, each="line")
def nearly(line):
    """Rewards three cells in line that hold two equal numbers and a gap."""
    windows = [sorted(line[i : i + 3]) for i in range(len(line) - 2)]
    return sum(high for gap, low, high in windows if gap == 0 and low == high)

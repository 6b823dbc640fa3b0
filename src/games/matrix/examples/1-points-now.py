"""Points Now"""
from thinkaloud import term

@term(weight=1)
def points(board):
    return board.points

"""Room to Breathe"""
from thinkaloud import term

@term(weight=3)
def empty(board):
    return sum(row.count(0) for row in board)

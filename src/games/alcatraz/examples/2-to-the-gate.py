"""To the Gate

The weights say what is good for the prisoner. The guards want the opposite.
"""
from thinkaloud import term

@term(weight=1)
def freedom(board):
    """The empty rooms next to the prisoner."""
    return len(board.free_rooms)

@term(weight=-2)
def distance(board):
    """The columns between the prisoner and the gate."""
    return board.column

@term(weight=-3)
def blockers(board):
    """The guards who are nearer the gate than he is."""
    return sum(column < board.column for column in board.guard_columns)

"""Elbow Room"""
from thinkaloud import term

@term(weight=1)
def freedom(board):
    return len(board.free_rooms)

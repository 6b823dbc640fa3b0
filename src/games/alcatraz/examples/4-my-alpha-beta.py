"""My Alpha-Beta"""
from math import inf

DEPTH = 2

def rate(state):
    if state.over:
        return 100 if state.result == "win" else -100
    rooms = len(state.board.free_rooms) - state.board.column
    return rooms if state.board.me == "prisoner" else -rooms

def alphabeta(state, plies, alpha, beta):
    if state.over or plies == 0:
        return rate(state)
    best = -inf if state.turn == "me" else inf
    for move in state.moves:
        value = alphabeta(state.after(move), plies - 1, alpha, beta)
        if state.turn == "me":
            best = max(best, value)
            alpha = max(alpha, best)
        else:
            best = min(best, value)
            beta = min(beta, best)
        if alpha >= beta:
            break
    return best

def choose(state):
    return {move: alphabeta(state.after(move), 2 * DEPTH - 1, -inf, inf) for move in state.moves}

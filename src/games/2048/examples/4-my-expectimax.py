"""My Expectimax"""

DEPTH = 2

def value(state, depth):
    if state.over:
        return -100
    if depth == 0:
        return sum(row.count(0) for row in state.board)
    if state.turn == "chance":
        return sum(odds * value(new, depth) for odds, new in state.outcomes())
    return max(value(state.after(move), depth - 1) for move in state.moves)

def choose(state):
    return {move: value(state.after(move), DEPTH - 1) for move in state.moves}

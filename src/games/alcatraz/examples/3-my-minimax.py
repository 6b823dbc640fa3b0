"""My Minimax"""

DEPTH = 2

def rate(state):
    if state.over:
        return 100 if state.result == "win" else -100
    rooms = len(state.board.free_rooms) - state.board.column
    return rooms if state.board.me == "prisoner" else -rooms

def minimax(state, plies):
    if state.over or plies == 0:
        return rate(state)
    values = [minimax(state.after(move), plies - 1) for move in state.moves]
    return max(values) if state.turn == "me" else min(values)

def choose(state):
    return {move: minimax(state.after(move), 2 * DEPTH - 1) for move in state.moves}

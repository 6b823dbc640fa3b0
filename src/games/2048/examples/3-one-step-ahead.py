"""One Step Ahead"""

def choose(state):
    points = {move: state.after(move).gained for move in state.moves}
    print("The most that I can score now is", max(points.values()))
    return points

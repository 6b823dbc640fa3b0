"""Best Slot"""
import random

def choose(state):
    points = {slot: state.after(slot).gained for slot in state.moves}
    if max(points.values()) == 0:
        print("No slot scores, so I pick any.")
        return random.choice(state.moves)
    return points

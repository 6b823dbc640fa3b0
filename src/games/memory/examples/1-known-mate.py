"""Known Mate"""

def choose(state):
    cards, up = state.board.cards, state.board.up
    mates = [card for card in state.moves if up and cards[card] == cards[up]]
    return (mates or [card for card in state.moves if not cards[card]] or state.moves)[0]

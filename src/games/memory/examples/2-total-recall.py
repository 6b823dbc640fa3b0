"""Total Recall"""
import random

def choose(state):
    cards, up = state.board.cards, state.board.up
    faces = list(cards.values())
    for card in state.moves:
        if cards[card] and faces.count(cards[card]) == 2 and cards.get(up) in (None, cards[card]):
            print(f"I know where the mate of card {card} is.")
            return card
    print("I know no pair, so I try a new card.")
    return random.choice([card for card in state.moves if not cards[card]] or state.moves)
